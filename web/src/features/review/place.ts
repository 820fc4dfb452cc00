import { startOf } from "../../model/reversi";
import type { FinishedGame } from "../../model/types";
import { sideName } from "../../shared/players/people";
import { writeControl } from "../../shared/study/control";
import type { Place } from "../../shared/study/link";
import { timesOf } from "./times";

/** A game of this site for the analysis board, with all that its own export would say. */
export function placeOf(game: FinishedGame): Place {
  const { winner, reason } = game.result;
  const played = game.moves.join("");
  // Tournaments count a game that was given up as 64-0.
  const score = winner === "black" ? 64 : -64;
  return {
    lines: [played],
    played,
    start: startOf(game),
    given: game.given,
    times: timesOf(game),
    time_control: writeControl(game.terms),
    black: sideName(game, "black"),
    white: sideName(game, "white"),
    date: new Date(game.started_at).toISOString().slice(0, 10).replaceAll("-", "."),
    result:
      reason === "board" || reason === "void"
        ? null
        : { winner, reason: reason === "unknown" ? "unstated" : reason, score },
  };
}
