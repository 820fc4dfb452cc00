/** A tournament as the API shows it, and the questions that pages ask of one. */

import type { Colour, Schemas } from "./types";

export type Tournament = Schemas["Tournament"];
export type Listed = Schemas["ListedTournament"];
export type Summary = Omit<Listed, "directing" | "your_status" | "your_name">;
export type Entrant = Tournament["standings"][number];
export type Board = Tournament["rounds"][number][number];
export type Pairing = NonNullable<Tournament["next_round"]>["pairings"][number];
export type Act = Tournament["log"][number];
export type System = Schemas["NewTournament"]["system"];
export type Rules = Required<Omit<Schemas["Changes"], "command_id" | "name">>;

export const ALL_DISCS = 64;

export const isArena = ({ system }: Summary) => system === "arena";
export const isOver = ({ state }: Summary) => state === "closing" || state === "finished";
export const isOpenBoard = (board: Board) => board.black_discs === null && !board.uncounted;

/** Its games start without notice, and whoever stays away loses them. */
export function callsToBoard(event: Summary): boolean {
  return !event.over_the_board && !event.terms.days && !isOver(event);
}

export function colourOf({ black, white }: Pairing, entrant: string | undefined): Colour | null {
  return entrant === black ? "black" : entrant === white ? "white" : null;
}

export function discsOf({ black_discs }: Board, colour: Colour): number | null {
  return black_discs === null || colour === "black" ? black_discs : ALL_DISCS - black_discs;
}

export function resultFor(discs: number): "win" | "draw" | "loss" {
  return discs > ALL_DISCS / 2 ? "win" : discs < ALL_DISCS / 2 ? "loss" : "draw";
}
