/** The sentences that describe a game, shared by the screen and the screen reader. */

import type { Contestant, Game, Result, Reward, Room } from "../../model/types";
import { drawable, fullName } from "../equipment/items";
import {
  COMPUTER,
  contestant,
  isWinner,
  type Lineup,
  nameOf,
  sideName,
  team,
} from "../players/people";
import { opponent, type Ply } from "../../model/reversi";
import { text } from "../../text";
import { stakeOf } from "./stake";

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
  if (!result.winner || room.mode === "local" || !isWinner(game, viewer))
    return victor(game, result);
  return team(game, result.winner).length > 1 ? text.outcome.yourTeamWins : text.outcome.youWin;
}

/** Who won, as an onlooker would say it. */
export function victor(game: Lineup, { winner, reason }: Result): string {
  const words = text.outcome;
  if (reason === "void") return words.void;
  if (!winner) return words.draw;
  const [first] = team(game, winner);
  if (first?.id === COMPUTER && !first.bot) return words.computerWins;
  return words.wins(sideName(game, winner));
}

/** How the game came to its result. A `viewer` who forfeited it is addressed. */
export function verdict(
  game: Pick<Game, "players" | "discs"> & Partial<Pick<Game, "terms">>,
  { winner, reason }: Result,
  viewer?: string,
): string {
  const words = text.outcome;
  if (reason === "void") return game.terms?.source === "event" ? words.calledOff : words.voidDetail;
  if (!winner) return words.level;
  if (reason === "board")
    return words.margin(winner, Math.abs(game.discs.black - game.discs.white));
  // On one screen the viewer holds both sides, and a name says more.
  const own = game.players.every(({ id, colour }) => (id === viewer) === (colour !== winner));
  return own ? words.ownForfeit[reason] : words.forfeit[reason](sideName(game, opponent(winner)));
}

/** What was unusual about the move at `index`: that time ran out, or that it forced a pass. */
export function moveNotes(game: Pick<Game, "automatic">, ply: Ply, index: number): string[] {
  return [
    game.automatic.includes(index + 1) && text.game.playedAutomatically(ply.colour, ply.square),
    ply.passed && text.game.passed(opponent(ply.colour)),
  ].filter((note) => note !== false);
}

/** Says so when running out of time would put the mover out, rather than have a move played. */
export function forfeitWarning({ settings }: Room, game: Game, viewer: string): string | null {
  if (game.deadline === null || game.clocks) return null;
  const mine = game.active_player === viewer;
  const mover = contestant(game, game.active_player);
  if (!mover) return null;
  const stake = stakeOf(game, mover);
  // Under no timer, a deadline is a countdown that a waiting player started.
  if (settings.turn_seconds === null) {
    return (mine ? text.game.moveInTime : text.game.movesInTime)[stake];
  }
  return mine && game.after_timeout && settings.forfeit_on_timeouts
    ? text.game.secondTimeout[stake]
    : null;
}

export function takebackLine(
  game: Game,
  { asked_by, asked_of, moves }: NonNullable<Game["takeback"]>,
  viewer: string,
): string {
  const name = (id: string) => nameOf(contestant(game, id));
  return asked_by === viewer
    ? text.game.takebackWaiting(name(asked_of))
    : text.game.takebackAsked(name(asked_by), moves);
}

export function whyNoExperience(room: Room, game: Game, player: Contestant): string {
  const reasons = text.earned.none;
  if (room.mode === "local") return reasons.local;
  if (game.assisted) return reasons.assisted;
  if (player.reward?.withheld) return text.earned.withheld[player.reward.withheld];
  const isChosen = (game.given > 0 || game.start !== null) && !game.terms.xot;
  if (isChosen) return text.earned.withheld.chosen_position;
  return player.out ? reasons.out : reasons.short;
}

export function levelsReached({ reversi_level, account_level }: Reward): string[] {
  return [
    ...(reversi_level ? [text.earned.reversiLevel(reversi_level)] : []),
    ...(account_level ? [text.earned.accountLevel(account_level)] : []),
  ];
}

export function rewardSummary(room: Room, game: Game, player: Contestant, reward: Reward): string {
  const { rating, experience } = reward;
  const unlocked = [
    ...levelsReached(reward),
    ...reward.achievements.map((id) => text.achievement[id].name),
    ...drawable(reward.equipment).map(fullName),
  ];
  return [
    rating && text.earned.ratingIs(rating.after, rating.after - rating.before),
    experience > 0 ? text.earned.gained(experience) : whyNoExperience(room, game, player),
    experience > 0 && reward.withheld && text.earned.withheld[reward.withheld],
    unlocked.length > 0 && text.earned.unlocked(unlocked),
  ]
    .filter(Boolean)
    .join(" ");
}
