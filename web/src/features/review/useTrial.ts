import { useEffect, useState } from "preact/hooks";

import type { MoveReview, Value } from "../../model/types";
import { play, type Ply, type Position, positionAfter, replay } from "../../model/reversi";
import { unusualStart } from "../../shared/study/link";
import { checkMove, REPLY_MS } from "../../shared/study/narration";
import { useValues, type Weighed } from "../../shared/study/useValues";
import { playMove } from "../../shared/ui/sound";

interface State {
  move: MoveReview;
  /** Both sides' moves in its place. */
  line: string[];
  /** The player's latest, with the values that it was chosen among, if those had come. */
  tried: { square: string; values: readonly Value[] | undefined } | null;
  revealed: boolean;
}

/** A second go at one move of a game, which the engine answers for as long as the player goes on. */
export interface Trial extends State {
  plies: Ply[];
  position: Position;
  isOwnTurn: boolean;
  weighed: Weighed;
  pick: (square: string) => void;
  restart: (revealed: boolean) => void;
}

export function useTrial(
  start: Position,
  moves: string[],
): [Trial | null, (move: MoveReview | null) => void] {
  const [state, setState] = useState<State | null>(null);
  const begin = (move: MoveReview | null, revealed = false) =>
    setState(move && { move, line: [], tried: null, revealed });
  const earlier = moves.slice(0, (state?.move.number ?? 1) - 1);
  const before = positionAfter(earlier, start);
  const plies = replay(state?.line ?? [], before);
  const position = plies.at(-1)?.position ?? before;
  const isOwnTurn = position.toMove === state?.move.colour;
  const path = state?.line.length && position.toMove ? [...earlier, ...state.line].join("") : null;
  const weighed = useValues(unusualStart(start), path);

  const reply = isOwnTurn ? undefined : weighed.analysis?.values[0]?.square;
  const flips = reply ? play(position, reply).flips : 0;
  useEffect(() => {
    if (!state || !reply) return;
    const timer = setTimeout(() => {
      playMove(flips);
      setState({ ...state, line: [...state.line, reply] });
    }, REPLY_MS / 2);
    return () => clearTimeout(timer);
  }, [state, reply, flips]);

  if (!state) return [null, begin];
  const pick = (square: string) => {
    if (!isOwnTurn || !checkMove(position, square)) return;
    playMove(play(position, square).flips);
    const values = state.line.length > 0 ? weighed.analysis?.values : state.move.values;
    setState({ ...state, line: [...state.line, square], tried: { square, values } });
  };
  const restart = (revealed: boolean) => begin(state.move, revealed);
  return [{ ...state, plies, position, isOwnTurn, weighed, pick, restart }, begin];
}
