import type { Room } from "../../model/types";
import { announce, toast } from "../../shared/ui/Messages";
import { preference } from "../../model/preference";
import { playSound, type Sound } from "../../shared/ui/sound";
import { news } from "./news";
import { isBetweenPeople, remarkLine } from "../../shared/players/people";

export const chatMuted = preference("chat-muted", [false, true]);

export function isHeard({ player }: Room["remarks"][number], viewer: string): boolean {
  return !chatMuted.value || player.id === viewer;
}

/** Long enough for the disc's own sound to be heard first. */
const SOUND_DELAY_S = 0.35;

/** Passes on what is new in a room: aloud, on screen and to screen readers. */
export function tell(before: Room | null, after: Room, viewer: string): void {
  let sound: Sound | undefined;

  const newest = before ? (before.remarks.at(-1)?.number ?? -1) : Infinity;
  for (const remark of after.remarks) {
    if (remark.number <= newest || !isHeard(remark, viewer)) continue;
    toast(remarkLine(after, remark), "remark");
    sound = "remark";
  }

  if (after.game?.active_player === viewer && after.game.turn !== before?.game?.turn) {
    // Alone at the board, the other side's disc is sign enough.
    if (!document.hasFocus()) sound = "attention";
    else if (isBetweenPeople(after)) sound = "turn";
  }

  for (const item of news(before, after, viewer)) {
    if (item.toast) toast(item.words);
    else announce(item.words);
    sound = item.sound ?? sound;
  }
  if (sound) playSound(sound, SOUND_DELAY_S);
}
