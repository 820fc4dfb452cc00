/** Who is who in a room. A room looks the same to everyone, so "me" is worked out here. */

import { serverClock } from "../../model/clock";
import type { Colour, Contestant, Game, Member, Person, Room, ShownLevel } from "../../model/types";
import { text } from "../../text";

export const COMPUTER = "computer";
/** The blocks that Unicode keeps for right-to-left scripts, and the marks that set a direction. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\p{Bidi_C}]/u;

/** A game, running or long finished, as far as its players go. */
export type Lineup = Pick<Game, "players">;

export function isBetweenPeople({ mode }: Room): boolean {
  return mode === "online" || mode === "ranked";
}

/** Whether someone is waiting for the viewer's moves, so that staying away forfeits. */
export function isLive(room: Room): boolean {
  return isBetweenPeople(room) && !room.game?.terms.days;
}

/** Otherwise its players were brought together, and there is no lobby. */
export function hasHost({ mode, game }: Room): boolean {
  return mode === "online" && (game?.terms.source ?? "room") === "room";
}

export function runningGame({ game }: Room): Game | null {
  return game?.result ? null : game;
}

export function seatOf(room: Room, id: string | null | undefined): Member | undefined {
  return room.members.find((member) => member.id === id);
}

export function hostName(room: Room): string | undefined {
  const host = seatOf(room, room.host);
  return host && nameOf(host);
}

export function hasFreeSeat(room: Room): boolean {
  return hasHost(room) && room.members.length < room.settings.player_limit;
}

/** The members whom a new game would wait for. */
export function present({ members }: Room): Member[] {
  const now = serverClock.now() ?? 0;
  return members.filter(({ gone_at }) => gone_at === null || gone_at > now);
}

export function hasTwoSides(room: Room): boolean {
  return new Set(present(room).map((member) => member.team)).size === 2;
}

/** A player's place in a game. On one screen, that is the side to move. */
export function contestant(game: Game, id: string | null): Contestant | undefined {
  const places = game.players.filter((player) => player.id === id);
  return places.find((player) => player.colour === game.to_move) ?? places[0];
}

/** The same, for as long as they still take turns. */
export function stillPlaying(game: Game, id: string): Contestant | undefined {
  const player = contestant(game, id);
  return game.result || player?.out ? undefined : player;
}

/** On one screen, whoever holds the device has always won. */
export function isWinner(game: Game, id: string): boolean {
  const winner = game.result?.winner;
  return game.players.some((player) => player.id === id && player.colour === winner && !player.out);
}

/** Whether a rating in this game is shown with a question mark. */
export function isProvisional(game: Lineup): boolean {
  return game.players.some(({ rating }) => rating?.provisional);
}

export function team(game: Lineup, colour: Colour): Contestant[] {
  return game.players.filter((player) => player.colour === colour);
}

/** Who stands for a side: whoever is to move, or else the viewer, or else its first player. */
export function faceOf(game: Game, colour: Colour, viewer?: string): Contestant | undefined {
  const all = team(game, colour);
  const playing = all.filter((player) => !player.out);
  const find = (id: string | null | undefined) => playing.find((player) => player.id === id);
  return find(game.active_player) ?? find(viewer) ?? playing[0] ?? all[0];
}

export function plainName({ id, name, guest, bot, deleted }: Person): string {
  if (id === COMPUTER) return bot ? text.game.houseBot : text.game.computer;
  if (deleted) return text.player.deleted;
  return guest ? text.player.guestName(name) : name;
}

/** A name for use in a sentence, where a bot's label has to be words too. */
export function nameOf(player: Person | undefined): string {
  if (!player) return "";
  const plain = plainName(player);
  // These marks do in plain text what <bdi> does in a page.
  const name = RIGHT_TO_LEFT.test(plain) ? `\u2068${plain}\u2069` : plain;
  return player.bot ? text.player.asBot(name) : name;
}

/** A remark's line. Its speaker may have left the room since. */
export function remarkLine(room: Room, { player, phrase }: Room["remarks"][number]): string {
  const speaker = seatOf(room, player.id) ?? { ...player, guest: true, bot: false, deleted: false };
  return text.room.said(nameOf(speaker), text.phrase[phrase]);
}

/** A side in a sentence: its one player's name, or a team's colour. */
export function sideName(game: Lineup, colour: Colour): string {
  const players = team(game, colour);
  return players.length === 1 ? nameOf(players[0]) : text.colour[colour];
}

/** What is said of a player to everyone alike. */
export function playerFacts(
  game: Lineup,
  player: Contestant | undefined,
  level: ShownLevel | null,
): string[] {
  if (!player) return [];
  const size = team(game, player.colour).filter(({ out }) => !out).length;
  return [
    player.rating && text.rating.value(player.rating.value, player.rating.provisional),
    player.id === COMPUTER && level && text.level[level],
    size > 1 && text.game.teamOf(size),
  ].filter((fact) => typeof fact === "string");
}
