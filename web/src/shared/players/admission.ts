/** What keeps the viewer from a free seat. The server has the last word. */

import { serverClock } from "../../model/clock";
import { me } from "../../api/session";
import type { Room } from "../../model/types";
import { text } from "../../text";

/** An empty room admits anyone, unless it is for correspondence. */
export function needsAccount({ settings, members }: Room): boolean {
  const barsGuests = settings.days !== null || (!settings.allow_guests && members.length > 0);
  return barsGuests && Boolean(me.value?.guest);
}

export function isBarred({ removals, members }: Room): boolean {
  const until = removals.find(({ player }) => player === me.value?.id)?.until ?? 0;
  return members.length > 0 && until > (serverClock.now() ?? Date.now());
}

export function objection(room: Room): string | null {
  if (isBarred(room)) return text.lobby.removed;
  if (needsAccount(room)) return text.lobby.accountsOnly;
  const [needed, own] = [room.settings.min_level, me.value?.reversi.level];
  if (!needed || !own || own >= needed || room.members.length === 0) return null;
  return text.lobby.levelTooLow(needed, own);
}

/** The room's limits on who may sit, for a list. */
export function limits({ settings: { allow_guests, min_level } }: Room): string[] {
  return [
    ...(allow_guests ? [] : [text.settings.accountsOnly]),
    ...(min_level ? [text.settings.fromLevel(min_level)] : []),
  ];
}
