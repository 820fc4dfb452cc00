import type { Contestant, Game } from "../../model/types";
import { team } from "../players/people";

/** What follows if a player drops out now: their team plays on, or the game is void, or lost. */
export type Stake = "team" | "void" | "loss";

export function stakeOf(game: Game, { id, colour }: Contestant): Stake {
  const side = team(game, colour);
  if (side.filter(({ out }) => !out).length > 1) return "team";
  if (game.terms.source === "event") return "loss";
  const nobodyCame = game.absent.includes(id) && side.every(({ out }) => !out || out === "void");
  return game.too_early || nobodyCame ? "void" : "loss";
}
