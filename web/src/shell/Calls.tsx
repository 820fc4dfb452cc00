import { mayBeCalled } from "../api/entered";
import { ended, me } from "../api/session";
import { useCode } from "../api/useCode";

const load = () => import("../shared/tournaments/Usher");

/** Calls to a tournament's board. Their code is fetched for those who have entered one. */
export function Calls() {
  const viewer = !ended.value && me.value?.id;
  const code = useCode(mayBeCalled.value, load);
  return code && viewer ? <code.Usher key={viewer} viewer={viewer} /> : null;
}
