/** What happened between two versions of a room, in words. Any number of versions may lie between. */

import type { Game, Room } from "../../model/types";
import {
  forfeitWarning,
  headline,
  moveNotes,
  rewardSummary,
  takebackLine,
  verdict,
} from "../../shared/game/wording";
import { replay, startOf } from "../../model/reversi";
import { text } from "../../text";
import type { Sound } from "../../shared/ui/sound";
import {
  contestant,
  hasHost,
  isWinner,
  nameOf,
  seatOf,
  stillPlaying,
} from "../../shared/players/people";

export interface Item {
  words: string;
  /** Set where the page would not otherwise show it. */
  toast?: boolean;
  sound?: Sound | undefined;
}

export function news(before: Room | null, after: Room, viewer: string): Item[] {
  const game = after.game;
  const earlier = before?.game?.id === game?.id ? before?.game : null;
  return [
    ...(before ? seatNews(before, after, viewer) : []),
    ...(game && earlier ? gameNews(after, earlier, game, viewer) : []),
    ...(game && !earlier ? openingNews(after, game, viewer, before !== null) : []),
  ];
}

function seatNews(before: Room, after: Room, viewer: string): Item[] {
  const items: Item[] = [];
  for (const member of after.members) {
    const { id, wants_rematch } = member;
    const name = nameOf(member);
    if (id === viewer) continue;
    const was = seatOf(before, id);
    if (!was) items.push({ words: text.room.satDown(name), toast: true, sound: "attention" });
    if (wants_rematch && !was?.wants_rematch) {
      items.push({ words: text.outcome.wantRematch([name]), sound: "attention" });
    }
    if (member.declined_rematch && !was?.declined_rematch) {
      items.push({ words: text.outcome.declinedRematch(name) });
    }
  }
  const promoted = hasHost(after) && after.host === viewer && before.host !== viewer;
  for (const member of before.members) {
    if (seatOf(after, member.id) || (promoted && member.id === before.host)) continue;
    const [own, other] = after.removals.some(({ player }) => player === member.id)
      ? [text.room.youWereRemoved, text.room.wasRemoved]
      : [text.room.unseated, text.room.stoodUp];
    items.push({ words: member.id === viewer ? own : other(nameOf(member)), toast: true });
  }
  if (promoted) {
    // Only one toast shows at a time, so this one tells both.
    const left = before.members.find(({ id }) => id === before.host && !seatOf(after, id));
    const words = left ? text.room.leftYouHost(nameOf(left)) : text.room.nowHost;
    items.push({ words, toast: true });
  }
  return items;
}

function openingNews(room: Room, game: Game, viewer: string, justStarted: boolean): Item[] {
  const mine = room.mode === "local" ? undefined : stillPlaying(game, viewer);
  return [
    ...(justStarted ? [{ words: text.game.started, sound: "attention" as const }] : []),
    ...(mine ? [{ words: text.game.youPlay(mine.colour) }] : []),
    ...(game.given ? [{ words: text.terms.givenMoves(game.moves.slice(0, game.given)) }] : []),
    standing(room, game, viewer),
  ];
}

function gameNews(room: Room, before: Game, game: Game, viewer: string): Item[] {
  const moves = moveNews(before, game);
  const items = [
    ...moves,
    ...requestNews(before, game, viewer),
    ...playerNews(before, game, viewer),
  ];
  if (game.result && !before.result) {
    items.push({
      ...standing(room, game, viewer),
      sound: isWinner(game, viewer) ? "won" : "ended",
    });
  } else if (moves.length > 0 || game.active_player !== before.active_player) {
    items.push(standing(room, game, viewer));
    const warning = forfeitWarning(room, game, viewer);
    if (warning) items.push({ words: warning });
  }
  const mine = contestant(game, viewer);
  if (mine?.reward && !contestant(before, viewer)?.reward) {
    items.push({ words: rewardSummary(room, game, mine, mine.reward) });
  }
  return items;
}

function moveNews(before: Game, game: Game): Item[] {
  const fork = before.moves.findIndex((square, i) => square !== game.moves[i]);
  const kept = fork < 0 ? before.moves.length : fork;
  const undone = before.moves.length - kept;
  const played = replay(game.moves, startOf(game)).flatMap((ply, i): Item[] => {
    if (i < kept) return [];
    const words = [text.game.played(ply.colour, ply.square, ply.flips), ...moveNotes(game, ply, i)];
    return [{ words: words.join(" "), sound: ply.passed ? "pass" : undefined }];
  });
  return undone > 0 ? [{ words: text.game.tookBack(undone) }, ...played] : played;
}

function requestNews(before: Game, game: Game, viewer: string): Item[] {
  const items: Item[] = [];
  if (game.takeback && !before.takeback) {
    const sound = game.takeback.asked_of === viewer ? "attention" : undefined;
    items.push({ words: takebackLine(game, game.takeback, viewer), sound });
  }
  const sameTurn = game.moves.length === before.moves.length && !game.result;
  const notTakenBack = game.moves.length >= before.moves.length && !game.result;
  if (notTakenBack && before.takeback?.asked_by === viewer && !game.takeback) {
    const words = game.takeback_declined ? text.game.takebackDeclined : text.game.takebackLapsed;
    items.push({ words, toast: true });
  }
  if (sameTurn && before.can_hurry_at !== null && before.deadline === null && game.deadline) {
    items.push({ words: text.game.hurried, toast: true, sound: "attention" });
  }
  return items;
}

function playerNews(before: Game, game: Game, viewer: string): Item[] {
  if (game.result) return [];
  return game.players.flatMap((player): Item[] => {
    const { id, out, forfeits_at } = player;
    const name = nameOf(player);
    const was = contestant(before, id);
    const dropped = id === viewer ? text.game.youDroppedOut : text.game.droppedOut(name);
    // Someone who left is told of with the seats.
    if (out) return was?.out || out === "left" ? [] : [{ words: dropped, toast: true }];
    // Whoever reads this is connected, and was told of their own trouble at the time.
    if (id === viewer) return [];
    if (forfeits_at && !was?.forfeits_at) return [{ words: text.game.lostConnection(name) }];
    return !forfeits_at && was?.forfeits_at ? [{ words: text.game.cameBack(name) }] : [];
  });
}

function standing(room: Room, game: Game, viewer: string): Item {
  const tally = text.game.tally(game.discs.black, game.discs.white);
  const words = [tally, headline(room, game, viewer)];
  if (game.result) words.unshift(verdict(game, game.result, viewer));
  return { words: words.join(" ") };
}
