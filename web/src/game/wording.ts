/** The sentences that describe a game, shared by the screen and the screen reader. */

import type { Game, Result, Room } from "../api/types";
import { COMPUTER, contestant, isWinner, nameOf, sideName, team } from "../room/people";
import { opponent, type Ply } from "../rules/reversi";
import { text } from "../text";

/** Whose turn it is, or who won. */
export function headline(room: Room, game: Game, viewer: string): string {
  if (game.result) return winner(room, game, game.result, viewer);
  if (!game.to_move) return text.game.counting;
  if (game.active_player === COMPUTER) return text.game.thinking;
  if (game.active_player === viewer && room.mode !== "local") return text.game.yourTurn;
  const mover = contestant(game, game.active_player);
  return text.game.turnOf(mover ? nameOf(mover) : text.colour[game.to_move]);
}

function winner(room: Room, game: Game, result: Result, viewer: string): string {
  const words = text.outcome;
  if (result.reason === "void") return words.void;
  if (!result.winner) return words.draw;
  const winners = team(game, result.winner);
  if (room.mode !== "local" && isWinner(game, viewer)) {
    return winners.length > 1 ? words.yourTeamWins : words.youWin;
  }
  if (winners[0]?.id === COMPUTER) return words.computerWins;
  return words.wins(sideName(game, result.winner));
}

/** How the game came to its result. */
export function verdict(game: Game, { winner, reason }: Result): string {
  if (reason === "void") return text.outcome.voidDetail;
  if (!winner) return text.outcome.level;
  if (reason !== "board") return text.outcome.forfeit[reason](sideName(game, opponent(winner)));
  return text.outcome.margin(winner, Math.abs(game.discs.black - game.discs.white));
}

/** What was unusual about the move at `index`: that time ran out, or that it forced a pass. */
export function moveNotes(game: Game, ply: Ply, index: number): string[] {
  return [
    game.automatic.includes(index + 1) && text.game.playedAutomatically(ply.colour, ply.square),
    ply.passed && text.game.passed(opponent(ply.colour)),
  ].filter((note) => note !== false);
}
