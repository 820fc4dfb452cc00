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

/** What Back does for each open dialog, the topmost last. One that stays open returns false. */
let dialogs: (() => boolean)[] = [];
let leaving = entry().above;

addEventListener("popstate", () => {
  const { above, beneath } = entry();
  const steppedDown = beneath !== undefined && beneath === leaving;
  leaving = above;
  if (!steppedDown) return;
  const close = dialogs.at(-1);
  if (!close) {
    history.back();
    return;
  }
  // At once: the dialog is unmounted later, and another Back may come first.
  if (close()) dialogs.pop();
  if (dialogs.length > 0) history.forward();
});

/** Has Back call `close`, until the function that it returns is called. */
export function catchBack(close: () => boolean): () => void {
  if (entry().above === undefined) {
    leaving = Date.now();
    history.replaceState({ ...entry(), beneath: leaving }, "");
    history.pushState({ ...entry(), beneath: undefined, above: leaving }, "");
  }
  dialogs.push(close);
  return () => {
    dialogs = dialogs.filter((each) => each !== close);
  };
}
