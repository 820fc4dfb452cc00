/** What a page keeps in its history entry: Back and a reload find it, and a new visit doesn't. */

const state = () => (history.state ?? {}) as Record<string, unknown>;

export function recall(name: string): unknown {
  return state()[name];
}

export function keep(name: string, value: unknown): void {
  history.replaceState({ ...state(), [name]: value }, "");
}
