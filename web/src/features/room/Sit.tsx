import { EntryButtons } from "../../shared/entry/entry";
import { text } from "../../text";
import { Button } from "../../shared/ui/Button";
import { isBarred, needsAccount, objection } from "../../shared/players/admission";
import type { Visit } from "./visit";

/** The way to a free seat. */
export function Sit({ visit: { room, act } }: { visit: Visit }) {
  if (isBarred(room)) return null;
  if (needsAccount(room)) return <EntryButtons />;
  // The level may have risen in another tab, so the server still has the last word.
  return (
    <Button
      kind={objection(room) ? "plain" : "primary"}
      icon="plus"
      onPress={() => act({ type: "join" })}
    >
      {text.lobby.sit}
    </Button>
  );
}
