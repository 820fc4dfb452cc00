import { text } from "../../text";

/** What this version of the site can draw. The first of each slot is its default. */
export const ITEMS = {
  surface: ["felt", "kaya", "ocean", "terracotta", "marble", "twilight"],
  stones: ["classic", "flat", "shell", "glass", "gilded", "jade"],
} as const;
export const SLOTS = ["surface", "stones"] as const;

export type Slot = keyof typeof ITEMS;
export type ItemId = (typeof ITEMS)[Slot][number];
export type Look = Record<Slot, ItemId>;

export interface Drawable {
  slot: Slot;
  id: ItemId;
}

/** Those of the server's ids that the site knows. */
export function drawable(ids: string[]): Drawable[] {
  const all = SLOTS.flatMap((slot) => ITEMS[slot].map((id) => ({ slot, id })));
  return all.filter(({ id }) => ids.includes(id));
}

export function orDefault(slot: Slot, id: string): ItemId {
  return ITEMS[slot].find((known) => known === id) ?? ITEMS[slot][0];
}

export function fullName({ slot, id }: Drawable): string {
  return text.equipment.full[slot](text.equipment.names[id]);
}
