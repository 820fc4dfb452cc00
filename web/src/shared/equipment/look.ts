import { effect, signal } from "@preact/signals";

import { me } from "../../api/session";
import { preference } from "../../model/preference";
import { type ItemId, ITEMS, type Look, orDefault, SLOTS } from "./items";

/** The player's equipment. The browser remembers it, so the first paint is already right. */
export const look = {
  surface: preference<ItemId>("surface", ITEMS.surface),
  stones: preference<ItemId>("stones", ITEMS.stones),
};

/** Choices that are on their way to the server, which no older word of its own may undo. */
export const unsaved = signal<Partial<Look>>({});

export function applyLook(): void {
  for (const slot of SLOTS) {
    effect(() => {
      const id = unsaved.value[slot] ?? me.value?.equipped[slot];
      if (id) look[slot].value = orDefault(slot, id);
    });
    effect(() => {
      document.documentElement.dataset[slot] = look[slot].value;
    });
  }
}
