import { useLayoutEffect } from "preact/hooks";

import { text } from "../text";

/** Names the tab. A layout effect, as other effects wait for a frame that a hidden tab never draws. */
export function useTitle(page: string | null): void {
  useLayoutEffect(() => {
    document.title = text.site.title(page);
  }, [page]);
}
