import type { Colour, Contestant, FinishedGame } from "../../model/types";
import { team } from "../../shared/players/people";

type Recorded = Pick<FinishedGame, "players" | "movers" | "given">;

/** Who stands for a side after `shown` moves: whoever placed its last disc, or else its first. */
export function faceAt(game: Recorded, colour: Colour, shown: number): Contestant | undefined {
  const played = Math.max(0, shown - game.given);
  const movers = (game.movers ?? []).slice(0, played).map((index) => game.players[index]);
  return movers.reverse().find((player) => player?.colour === colour) ?? team(game, colour)[0];
}
