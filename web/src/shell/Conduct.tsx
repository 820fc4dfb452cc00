import { me, shutOut } from "../api/session";
import { useCode } from "../api/useCode";

const load = () => import("../features/conduct/Told");

/** What moderators have to say. Its code is fetched for those to whom they have. */
export function Conduct() {
  // A gateway of the last release sends no messages.
  const code = useCode(Boolean(shutOut.value ?? me.value?.messages?.length), load);
  return code && <code.Told />;
}
