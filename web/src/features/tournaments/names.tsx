/** How entrants and their scores are written. */

import { ALL_DISCS, type Entrant } from "../../model/tournament";
import type { Person } from "../../model/types";
import { nameOf as personsName } from "../../shared/players/people";
import { PlayerName } from "../../shared/players/PlayerName";

function personOf({ player, name, guest, bot, deleted }: Entrant): Person {
  return { id: player ?? "", name, guest, bot, deleted };
}

export const nameOf = (entrant: Entrant | undefined) => personsName(entrant && personOf(entrant));

export function Name({ of, linked = false }: { of: Entrant | undefined; linked?: boolean }) {
  return of ? <PlayerName player={personOf(of)} linked={linked && of.player !== null} /> : null;
}

/** As in 2½. */
export function pointsOf(points: number): string {
  return points % 1 ? `${Math.floor(points) || ""}½` : String(points);
}

export const scoreOf = (blackDiscs: number) => `${blackDiscs}–${ALL_DISCS - blackDiscs}`;
