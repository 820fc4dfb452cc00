/** Who is who in a room. A room looks the same to everyone, so "me" is worked out here. */

import type { Colour, Contestant, Game, Member, Room } from "../api/types";
import { text } from "../text";

export const COMPUTER = "computer";

export function runningGame({ game }: Room): Game | null {
  return game?.result ? null : game;
}

export function seatOf(room: Room, id: string | null | undefined): Member | undefined {
  return room.members.find((member) => member.id === id);
}

export function hostName(room: Room): string | undefined {
  return seatOf(room, room.host)?.name;
}

export function hasFreeSeat(room: Room): boolean {
  return room.mode === "online" && room.members.length < room.settings.player_limit;
}

export function hasTwoSides(room: Room): boolean {
  return new Set(room.members.map((member) => member.team)).size === 2;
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

export function team(game: Game, colour: Colour): Contestant[] {
  return game.players.filter((player) => player.colour === colour);
}

/** Who stands for a side: whoever is to move, or else the viewer, or else its first player. */
export function faceOf(game: Game, colour: Colour, viewer?: string): Contestant | undefined {
  const all = team(game, colour);
  const playing = all.filter((player) => !player.out);
  const find = (id: string | null | undefined) => playing.find((player) => player.id === id);
  return find(game.active_player) ?? find(viewer) ?? playing[0] ?? all[0];
}

export function nameOf(player: Contestant | undefined): string {
  return player?.id === COMPUTER ? text.game.computer : (player?.name ?? "");
}

/** A side in a sentence: its one player's name, or a team's colour. */
export function sideName(game: Game, colour: Colour): string {
  const players = team(game, colour);
  return players.length === 1 ? nameOf(players[0]) : text.colour[colour];
}
