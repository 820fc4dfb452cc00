import type { Colour, FinishedGame } from "../../model/types";
import { sideName } from "../../shared/players/people";
import { opponent } from "../../model/reversi";
import { text } from "../../text";

const words = text.profile;

type Ended = Pick<FinishedGame, "mode" | "players" | "discs" | "result">;

/** How a game went for the side `own`. On one screen both sides are, so there is no such thing. */
export function outcomeOf({ mode, result: { winner } }: Ended, own: Colour) {
  if (!winner) return "draw";
  if (mode === "local") return undefined;
  return winner === own ? "win" : "loss";
}

/** Who won and how, in a few words. */
export function resultLine(game: Ended, own: Colour): string {
  const { winner, reason } = game.result;
  const outcome = outcomeOf(game, own);
  const side = outcome ? own : (winner ?? own);
  const how =
    reason === "board" || reason === "void"
      ? words.score(game.discs[side], game.discs[opponent(side)])
      : words.offTheBoard[reason];
  return `${outcome ? words.outcome[outcome] : words.wonBy(sideName(game, side))} ${how}`;
}
