/** Says so whenever who is playing changes under the player, or could. */

import "../../shared/entry/account.css";

import { useEffect, useState } from "preact/hooks";

import { api } from "../../api/calls";
import { explain } from "../../api/http";
import {
  changeIdentity,
  ended,
  lastPlayer,
  me,
  refreshMe,
  replaced,
  shutOut,
  turnedAway,
} from "../../api/session";
import type { Me, Person } from "../../model/types";
import { nameOf } from "../../shared/players/people";
import { text } from "../../text";
import { Button } from "../../shared/ui/Button";
import { Dialog } from "../../shared/ui/Dialog";
import { toast } from "../../shared/ui/Messages";
import { withStorage } from "../../model/preference";
import { openEntry } from "../../shared/entry/entry";
import { entryDialog } from "../../shared/entry/overlay";

const words = text.session;
/** The site's data may only be missing for a moment. */
const ASK_AGAIN_MS = 5000;
const OFFERED = "outflank.offered";

export function SessionNotice() {
  const change = replaced.value;
  useEffect(() => {
    if (!change) return;
    const say = () => toast(words.replaced(nameOf(change.before), nameOf(change.after)));
    if (document.hidden) addEventListener("visibilitychange", say, { once: true });
    else say();
    return () => removeEventListener("visibilitychange", say);
  }, [change]);
  // One of the account's dialogs may be the way out, or hold a code that must be saved first.
  if (entryDialog.value) return entryDialog.value;
  if (turnedAway.value) return null;
  if (ended.value) return shutOut.value ? null : <Ended player={lastPlayer()} />;
  return me.value && <Offer player={me.value} />;
}

/** Goes back to one of `me.earlier`, or with none on to a new guest. */
export async function goOnAs(earlier?: Person): Promise<void> {
  try {
    const player = await changeIdentity(async () => {
      const chosen = await api.session({ player: earlier?.id });
      if (earlier) noteOffered(chosen);
      return chosen;
    });
    toast(words.playingAs(nameOf(player)));
  } catch (error) {
    toast(explain(error), "problem");
  }
}

function Ended({ player }: { player: Person | null }) {
  useEffect(() => {
    const timer = setInterval(() => document.hidden || void refreshMe(), ASK_AGAIN_MS);
    return () => clearInterval(timer);
  }, []);
  const detail = player?.guest ? words.guestEnded : words.accountEnded;
  return (
    <Dialog title={words.endedTitle} insistent>
      <p>{player ? detail(nameOf(player)) : words.unknown}</p>
      {player && !player.guest ? (
        location.pathname.startsWith("/r/") && <p class="muted">{words.gameWaits}</p>
      ) : (
        <p class="muted">{words.kept}</p>
      )}
      <div class="session-choices">
        <Button kind={player?.guest ? "plain" : "primary"} onPress={() => openEntry("signIn")}>
          {text.entry.signIn}
        </Button>
        <Button kind={player?.guest ? "primary" : "plain"} onPress={() => goOnAs()}>
          {words.newGuest}
        </Button>
      </div>
    </Dialog>
  );
}

/** Made once for each earlier player. After that the menu has it. */
function Offer({ player }: { player: Me }) {
  const [declined, setDeclined] = useState<string[]>([]);
  const offered = withStorage((storage) => storage.getItem(OFFERED)?.split(" ")) ?? declined;
  const earlier = player.earlier.find(({ id }) => !offered.includes(id));
  if (!earlier) return null;
  const stay = () => setDeclined(noteOffered(player));
  return (
    <Dialog title={words.backTitle} steady onClose={stay}>
      <p class="muted">{words.backDetail(nameOf(earlier))}</p>
      <div class="session-choices">
        <Button kind="primary" onPress={() => goOnAs(earlier)}>
          {words.goOnAs(nameOf(earlier))}
        </Button>
        <Button onPress={stay}>{words.stayAs(nameOf(player))}</Button>
      </div>
    </Dialog>
  );
}

function noteOffered({ earlier }: Me): string[] {
  const ids = earlier.map(({ id }) => id);
  withStorage((storage) => storage.setItem(OFFERED, ids.join(" ")));
  return ids;
}
