import { api } from "../../api/calls";
import { explain } from "../../api/http";
import { changeIdentity, me } from "../../api/session";
import { isLive, stillPlaying } from "../players/people";
import { text } from "../../text";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { toast } from "../ui/Messages";
import { EntryDialog } from "./EntryDialog";
import { closeEntry, entryDialog } from "./overlay";

export { entryDialog };

export type Step = "signUp" | "signIn" | "recover";

export function openEntry(step: Step): void {
  entryDialog.value = <EntryDialog first={step} onClose={closeEntry} />;
}

/** Asks first if that would leave an opponent waiting for a forfeit. */
export async function signOut(everywhere: boolean): Promise<void> {
  const { rooms } = await api.myRooms().catch(() => ({ rooms: [] }));
  const isAwaited = rooms.some(
    (room) => isLive(room) && room.game && stillPlaying(room.game, me.value?.id ?? ""),
  );
  if (!isAwaited) return endSession(everywhere);
  entryDialog.value = (
    <Confirm
      question={text.entry.signOutInGame}
      onYes={() => endSession(everywhere)}
      onClose={closeEntry}
    />
  );
}

async function endSession(everywhere: boolean): Promise<void> {
  try {
    await changeIdentity(() => api.signOut(everywhere));
    toast(text.entry.signedOut);
  } catch (error) {
    toast(explain(error), "problem");
  }
}

export function EntryButtons({ onChosen }: { onChosen?: () => void }) {
  const open = (step: Step) => {
    onChosen?.();
    openEntry(step);
  };
  return (
    <>
      <Button kind="primary" onPress={() => open("signUp")}>
        {text.entry.signUp}
      </Button>
      <Button onPress={() => open("signIn")}>{text.entry.signIn}</Button>
    </>
  );
}
