import { useLayoutEffect } from "preact/hooks";

import { keep, recall } from "./entryState";

const REST_MS = 150;

/** For a page that is drawn too late for the browser to scroll it after Back or a reload. */
export function useScrollPlace(isDrawn: boolean): void {
  useLayoutEffect(() => {
    if (!isDrawn) return;
    const [page, top] = [location.pathname, recall("scrolled")];
    if (typeof top === "number") scrollTo({ top });
    let timer: number | undefined;
    const note = () => location.pathname === page && keep("scrolled", scrollY);
    const noteAtRest = () => {
      clearTimeout(timer);
      timer = window.setTimeout(note, REST_MS);
    };
    const listening = new AbortController();
    addEventListener("scroll", noteAtRest, { signal: listening.signal });
    addEventListener("click", note, { capture: true, signal: listening.signal });
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [isDrawn]);
}
