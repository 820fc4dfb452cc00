import { useState } from "preact/hooks";

let made = 0;

/** Unique in the document. Preact's own can repeat for a part that is mounted later. */
export function useId(): string {
  return useState(() => `id-${++made}`)[0];
}
