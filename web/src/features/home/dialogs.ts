/** Someone who comes by a room's link needs neither, so they are fetched with the home page. */

export { ComputerDialog } from "../../shared/setup/ComputerDialog";
export { LocalDialog } from "../../shared/setup/LocalDialog";
