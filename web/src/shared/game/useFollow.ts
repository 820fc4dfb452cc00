import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A ref for a list that keeps its current item in view as `current` changes. */
export function useFollow<List extends HTMLElement>(current: unknown): RefObject<List> {
  const list = useRef<List>(null);
  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return;
    // An observer reports once at the start, and again when the phone is turned or an item grows.
    const follow = new ResizeObserver(() => centreCurrent(element));
    for (const each of [element, ...element.children]) follow.observe(each);
    return () => follow.disconnect();
  }, [current]);
  return list;
}

// Unlike scrollIntoView, this never moves the page.
function centreCurrent(list: HTMLElement): void {
  const current = list.querySelector<HTMLElement>("[aria-current=true]");
  list.scrollTo(
    current ? current.offsetLeft + (current.offsetWidth - list.clientWidth) / 2 : 0,
    current ? current.offsetTop + (current.offsetHeight - list.clientHeight) / 2 : 0,
  );
}
