import { ended } from "../../api/session";
import { text } from "../../text";
import { TroubleBanner, useOnline } from "../../shared/ui/TroubleBanner";
import { isBetweenPeople } from "../../shared/players/people";
import type { Visit } from "./visit";

interface Props {
  visit: Visit;
  /** The viewer's move that is waiting for the connection. */
  unsent?: string | null;
}

/** Why the room stands still. It blames the site or the player's network only where that is known. */
export function Trouble(props: Props) {
  const { connection } = props.visit;
  // A session that has ended is no trouble with the connection, and has a dialog of its own.
  return connection === "open" || connection === "connecting" || ended.value ? null : (
    <Banner {...props} />
  );
}

function Banner({ visit, unsent }: Props) {
  const [title, detail] = wording(visit, useOnline(), unsent);
  return <TroubleBanner connection={visit.connection} title={title} detail={detail} />;
}

function wording(
  { room, connection, reason }: Visit,
  online: boolean,
  unsent: Props["unsent"],
): [string, string] {
  const words = text.trouble;
  const live = isBetweenPeople(room) && room.game && !room.game.result;
  if (connection === "paused") return [words.ours, live ? words.clocksStopped : words.nothingLost];
  const stuck = unsent ? words.unsent(unsent, Boolean(room.game?.deadline)) : null;
  if (!online) return [words.offline, stuck ?? (live ? words.clocksRun : words.nothingLost)];
  return [words.reconnecting, reason ?? stuck ?? words.eitherSide];
}
