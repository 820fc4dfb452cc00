import { locate, SQUARES } from "../../model/reversi";

const STEPS: Record<string, [dx: number, dy: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-7, 0],
  End: [7, 0],
  PageUp: [0, -7],
  PageDown: [0, 7],
};

/** Where a key takes the focus, stopping at the edge. Undefined if the key is not the board's. */
export function squareAfterKey(square: string, key: string): string | undefined {
  const step = STEPS[key];
  if (!step) return undefined;
  const { x, y } = locate(square);
  const within = (n: number) => Math.min(7, Math.max(0, n));
  return SQUARES[within(y + step[1]) * 8 + within(x + step[0])];
}
