import { signal, type Signal } from "@preact/signals";

/** A signal that this browser remembers. A stored value that is not among `choices` is ignored. */
export function preference<T extends string | boolean>(
  name: string,
  choices: readonly [fallback: T, ...others: T[]],
): Signal<T> {
  const key = `outflank.${name}`;
  const read = () => {
    const stored = withStorage((storage) => storage.getItem(key));
    return choices.find((choice) => String(choice) === stored) ?? choices[0];
  };
  const value = signal(read());
  value.subscribe((chosen) => {
    if (chosen !== read()) withStorage((storage) => storage.setItem(key, String(chosen)));
  });
  addEventListener("storage", (event) => {
    if (event.key === key) value.value = read();
  });
  return value;
}

// Storage throws where the player has blocked it. The choice then lasts for this visit.
export function withStorage<T>(access: (storage: Storage) => T): T | null {
  try {
    return access(localStorage);
  } catch {
    return null;
  }
}
