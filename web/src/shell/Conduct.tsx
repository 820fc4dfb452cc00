import { me, shutOut, turnedAway } from "../api/session";
import { useCode } from "../api/useCode";
import type { Me } from "../model/types";

const load = () => import("../features/conduct/Told");

/** What moderators have to say. Its code is fetched for those to whom they have. */
export function Conduct() {
  // A gateway of the last release sends no messages.
  const { messages = [] }: Partial<Me> = me.value ?? {};
  const code = useCode((shutOut.value ?? turnedAway.value) !== null || messages.length > 0, load);
  return code && <code.Told />;
}
