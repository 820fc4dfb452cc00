import { useEffect } from "preact/hooks";

/**
 * When whatever has the focus is taken off the page, the focus goes to the first of these that is
 * there. A browser would drop it, and send the keyboard back to the top.
 */
export function useKeptFocus(selectors: readonly string[]): void {
  useEffect(() => {
    let focused = document.activeElement;
    const note = () => (focused = document.activeElement);
    const removals = new MutationObserver(() => {
      if (focused?.isConnected !== false || document.activeElement !== document.body) return;
      const heir = selectors.map((each) => document.querySelector<HTMLElement>(each)).find(Boolean);
      if (heir && !heir.hasAttribute("tabindex")) heir.tabIndex = -1;
      heir?.focus({ preventScroll: true });
    });
    addEventListener("focusin", note);
    removals.observe(document.body, { childList: true, subtree: true });
    return () => {
      removeEventListener("focusin", note);
      removals.disconnect();
    };
  }, [selectors]);
}
