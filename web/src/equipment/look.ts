import { effect } from "@preact/signals";

import { me } from "../api/session";
import { preference } from "../ui/preference";
import { type ItemId, ITEMS, orDefault, SLOTS } from "./items";

/** The player's equipment. The browser remembers it, so the first paint is already right. */
export const look = {
  surface: preference<ItemId>("surface", ITEMS.surface),
  stones: preference<ItemId>("stones", ITEMS.stones),
};

export function applyLook(): void {
  for (const slot of SLOTS) {
    effect(() => {
      if (me.value) look[slot].value = orDefault(slot, me.value.equipped[slot]);
    });
    effect(() => {
      document.documentElement.dataset[slot] = look[slot].value;
    });
  }
}
