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

/** The way to a free seat. */
export function Sit({ visit: { room, act } }: { visit: Visit }) {
  if (needsAccount(room)) return <EntryButtons />;
  return (
    <Button kind="primary" icon="plus" onPress={() => act({ type: "join" })}>
      {text.lobby.sit}
    </Button>
  );
}
