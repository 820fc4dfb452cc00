import { useLayoutEffect, useRef } from "preact/hooks";

import type { Colour } from "../../model/types";
import { locate } from "../../model/reversi";

const TURN_MS = 420;
/** How much later each disc along a line starts to turn. */
const RIPPLE_MS = 65;

interface Props {
  square: string;
  colour: Colour;
  /** The move that discs turn away from. */
  origin: string | undefined;
}

/** A disc on the board. It turns over when its colour changes. */
export function Disc({ square, colour, origin }: Props) {
  const ref = useRef<HTMLSpanElement>(null);
  const shown = useRef(colour);
  useLayoutEffect(() => {
    if (shown.current !== colour && ref.current) turnOver(ref.current, square, origin ?? square);
    shown.current = colour;
  }, [colour, square, origin]);
  const { x, y } = locate(square);
  return <span ref={ref} class="disc" data-colour={colour} style={{ "--diagonal": x + y }} />;
}

function turnOver(disc: HTMLElement, square: string, origin: string): void {
  if (document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const [to, from] = [locate(square), locate(origin)];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  // The axis lies across the line from the move, so that the disc rolls away from it.
  const axis = dx || dy ? `${-dy}, ${dx}, 0` : "0, 1, 0";
  const pose = (degrees: number, scale: number) => ({
    transform: `scale(${scale}) perspective(40cqw) rotate3d(${axis}, ${degrees}deg)`,
  });

  for (const earlier of disc.getAnimations()) earlier.cancel();
  disc.style.setProperty("--axis", axis);
  disc.toggleAttribute("data-turning", true);
  disc.animate([pose(-180, 1), pose(-90, 1.2), pose(0, 1)], {
    duration: TURN_MS,
    delay: Math.max(Math.abs(dx), Math.abs(dy)) * RIPPLE_MS,
    easing: "ease-in-out",
    fill: "backwards",
  }).onfinish = () => disc.toggleAttribute("data-turning", false);
}
