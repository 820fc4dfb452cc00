import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

import { useId } from "../../../shared/ui/id";

const TURN_MS = 8000;

interface Props<Item> {
  title: string;
  /** Its stylesheet lays as many rows and columns as fit, and any others at no size. */
  kind: "standings" | "tables" | "seats" | "boards" | "entrants";
  items: Item[];
  isHeld: boolean;
  children: (shown: Item[]) => ComponentChildren;
}

const tracksIn = (template: string) =>
  template.split(" ").filter((it) => parseFloat(it) > 0).length;

/** A panel that shows as many items as fit, and turns to the rest by itself. */
export function Turning<Item>({ title, kind, items, isHeld, children }: Props<Item>) {
  const id = useId();
  const list = useRef<HTMLUListElement>(null);
  const [fit, setFit] = useState(1);
  const [turns, setTurns] = useState(0);
  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return;
    const measure = () => {
      const { gridTemplateRows, gridTemplateColumns } = getComputedStyle(element);
      setFit(Math.max(1, tracksIn(gridTemplateRows) * tracksIn(gridTemplateColumns)));
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, [kind, items.length]);

  const pages = Math.max(1, Math.ceil(items.length / fit));
  const isTurning = pages > 1 && !isHeld;
  useEffect(() => {
    const timer = isTurning ? setInterval(() => setTurns((n) => n + 1), TURN_MS) : undefined;
    return () => clearInterval(timer);
  }, [isTurning]);
  const page = turns % pages;

  return (
    <section class="projector-panel card" aria-labelledby={id} data-kind={kind}>
      <div>
        <h2 id={id}>{title}</h2>
        {pages > 1 && <span class="muted">{`${page + 1} / ${pages}`}</span>}
      </div>
      <ul ref={list} style={{ "--count": Math.max(1, items.length) }}>
        {children(items.slice(page * fit, (page + 1) * fit))}
      </ul>
    </section>
  );
}
