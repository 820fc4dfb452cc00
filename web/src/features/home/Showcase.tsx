import { useEffect, useState } from "preact/hooks";

import { Diagram } from "../../shared/board/Board";
import { replay } from "../../model/reversi";

const PLIES = replay(
  "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7 d7 g6 d8 c5 c6 c7 c8 b6 b5 b4 a3 a4 b3 a2 e3 f7 a5 a6 g5 c2".split(
    " ",
  ),
);
/** Motion that starts by itself is over within five seconds. */
const MOVES_SHOWN = 4;
const MOVE_MS = 1000;

/** A board on which a few moves play out. */
export function Showcase() {
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const [left, setLeft] = useState(still ? 0 : MOVES_SHOWN);
  useEffect(() => {
    if (left === 0) return;
    const timer = setTimeout(() => setLeft(left - 1), MOVE_MS);
    return () => clearTimeout(timer);
  }, [left]);
  const ply = PLIES.at(-1 - left);
  return (
    <div class="showcase">{ply && <Diagram cells={ply.position.board} last={ply.square} />}</div>
  );
}
