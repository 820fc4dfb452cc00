import { me } from "../../api/session";
import { useAnswer } from "../../api/useAnswer";

const load = () => import("./Notifications");

/** Turns web push on and off for an account in this browser. Its code is fetched when it is shown. */
export function PushSwitch() {
  const { answer } = useAnswer(load);
  const player = me.value;
  return answer && player && !player.guest ? <answer.Notifications key={player.id} /> : null;
}
