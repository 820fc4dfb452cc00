import { type ReadonlySignal, signal } from "@preact/signals";

import { withStorage } from "../../model/preference";

interface StoredSet {
  all: ReadonlySignal<Set<string>>;
  /** Looks at the storage itself, where another tab may have added it. */
  has: (id: string) => boolean;
  add: (id: string) => void;
}

/** Ids that this browser remembers. They have no spaces. */
export function storedSet(name: string): StoredSet {
  const key = `outflank.${name}`;
  const stored = () => withStorage((storage) => storage.getItem(key))?.split(" ") ?? [];
  const all = signal(new Set(stored()));
  return {
    all,
    has: (id) => all.value.has(id) || stored().includes(id),
    add(id) {
      all.value = new Set([...stored(), ...all.value, id]);
      withStorage((storage) => storage.setItem(key, [...all.value].join(" ")));
    },
  };
}
