/** Where a tournament stands, for its page and its projector. */

import { isArena, isOpenBoard, isOver, type Tournament } from "../../model/tournament";
import { type Awaited, awaitedBy } from "../../shared/tournaments/wording";
import { mentionText } from "../../text/mentions";
import { moment } from "../../text/moment";
import { tournamentText } from "../../text/tournaments";

const words = tournamentText.now;

export const openBoards = ({ rounds }: Tournament) => rounds.at(-1)?.filter(isOpenBoard) ?? [];

export function takesEntries(event: Tournament): boolean {
  return !isOver(event) && !(event.system === "round_robin" && event.round > 0);
}

/** The next round can be paired. */
export function isBetweenRounds(event: Tournament): boolean {
  return !isArena(event) && !isOver(event) && openBoards(event).length === 0;
}

export const hasDraft = ({ next_round }: Tournament) => Boolean(next_round?.pairings.length);

export function nextMoment(event: Tournament): Awaited | null {
  const next = event.next_round;
  if (!next?.starts_at || event.paused) return awaitedBy(event);
  return { label: words.roundIn(next.number), at: next.starts_at, overdue: mentionText.starting };
}

export function stageDetail(event: Tournament): string | null {
  if (isOver(event)) return event.rounds.length === 0 ? words.noGames : null;
  if (event.paused) return words.pausedDetail;
  if (event.state === "open") {
    if (event.starts_at) return moment(event.starts_at);
    return event.players < 2 ? words.needsPlayers : words.byHand;
  }
  const left = openBoards(event).length;
  // A part of the standings comes with only its own boards.
  if (left > 0) return event.standings.length === event.players ? words.left(left) : null;
  return event.over_the_board ? words.awaitsRound(event.round + 1) : null;
}
