/**
 * Makes Back close a dialog, by giving it a history entry of its own, above the page's.
 *
 * A dialog that closes in another way leaves its entry behind, since going back to remove it would
 * race with the navigation that often follows. The next dialog uses it again, or Back passes over it.
 */

interface Entry {
  /** Both hold the same number, for a dialog's entry and for the page's beneath it. */
  above?: number;
  beneath?: number;
}

const entry = () => (history.state ?? {}) as Entry;

/** What Back does for each open dialog, the topmost last. It can't close one that has null. */
let dialogs: { close: (() => void) | null }[] = [];
let leaving = entry().above;

addEventListener("popstate", () => {
  const { above, beneath } = entry();
  const steppedDown = beneath !== undefined && beneath === leaving;
  leaving = above;
  const top = dialogs.at(-1);
  if (top?.close === null) {
    // Browsers may skip an entry that was added without a gesture, so that is the last resort.
    if (above === undefined) addEntry();
    else if (steppedDown) history.forward();
  } else if (steppedDown && top) {
    top.close();
    // At once: the dialog is unmounted later, and another Back may come first.
    dialogs.pop();
    if (dialogs.length > 0) history.forward();
  } else if (steppedDown) history.back();
});

/** Has Back call `close`, or with null do nothing, until the function that it returns is called. */
export function catchBack(close: (() => void) | null): () => void {
  const dialog = { close };
  if (entry().above === undefined) addEntry();
  // A spare one, for a second Back that comes before the first has been undone.
  if (close === null) addEntry();
  dialogs.push(dialog);
  return () => {
    dialogs = dialogs.filter((each) => each !== dialog);
  };
}

/** Steps off a closed dialog's entry, so that the page's own can be replaced. */
export function toPageEntry(): Promise<unknown> {
  if (entry().above === undefined) return Promise.resolve();
  leaving = undefined;
  history.back();
  return new Promise((done) => addEventListener("popstate", done, { once: true }));
}

function addEntry(): void {
  leaving = Math.random();
  history.replaceState({ ...entry(), beneath: leaving }, "");
  history.pushState({ ...entry(), beneath: undefined, above: leaving }, "");
}
