import { useLayoutEffect } from "preact/hooks";

import { text } from "../../text";

/** Names the tab. A layout effect, since a hidden tab runs other effects late. */
export function useTitle(page: string | null): void {
  useLayoutEffect(() => {
    document.title = text.site.title(page);
  }, [page]);
}
