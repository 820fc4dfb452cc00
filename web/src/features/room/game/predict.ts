import type { Game } from "../../../model/types";
import { team } from "../../../shared/players/people";
import { countDiscs, play } from "../../../model/reversi";

/**
 * The game as it will be if the server accepts a move. It has no legal moves, since the next move
 * needs the server's next turn token, and no result or deadline, which are the server's to give.
 * The mover's clock stops `at` that moment.
 */
export function predict(game: Game, square: string, at?: number | null): Game {
  const { position } = play({ board: game.board, toMove: game.to_move }, square);
  const next = position.toMove ? team(game, position.toMove).filter(({ out }) => !out) : [];
  return {
    ...game,
    moves: [...game.moves, square],
    board: position.board,
    discs: countDiscs(position.board),
    to_move: position.toMove,
    active_player:
      next.find(({ id }) => next.length === 1 || game.up_next.includes(id))?.id ?? null,
    up_next: game.up_next.filter((id) => next.every((player) => player.id !== id)),
    legal: [],
    clocks: stopped(game, at),
    deadline: null,
    can_hurry_at: null,
    takeback: null,
  };
}

function stopped(
  { clocks, to_move, deadline, too_early }: Game,
  at?: number | null,
): Game["clocks"] {
  if (!clocks || !to_move || !deadline || !at || too_early) return clocks;
  return { ...clocks, [to_move]: Math.max(0, Math.min(clocks[to_move], deadline - at)) };
}
