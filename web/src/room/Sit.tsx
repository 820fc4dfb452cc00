import { EntryButtons } from "../account/entry";
import { me } from "../api/session";
import type { Room } from "../api/types";
import { text } from "../text";
import { Button } from "../ui/Button";
import type { Visit } from "./visit";

/** Whether the room's guest setting keeps the viewer from a seat. An empty room admits anyone. */
export function needsAccount({ settings, members }: Room): boolean {
  return !settings.allow_guests && members.length > 0 && Boolean(me.value?.guest);
}

/** Why the room's minimum level keeps the viewer from a seat, if it does. */
export function levelObjection({ settings: { min_level }, members }: Room): string | null {
  const own = me.value?.reversi.level;
  if (!min_level || !own || own >= min_level || members.length === 0) return null;
  return text.lobby.levelTooLow(min_level, own);
}

/** The way to a free seat. */
export function Sit({ visit: { room, act } }: { visit: Visit }) {
  if (needsAccount(room)) return <EntryButtons />;
  // The level may have risen in another tab, so the server still has the last word.
  return (
    <Button
      kind={levelObjection(room) ? "plain" : "primary"}
      icon="plus"
      onPress={() => act({ type: "join" })}
    >
      {text.lobby.sit}
    </Button>
  );
}
