import { useEffect } from "preact/hooks";

import type { Game } from "../../../model/types";
import { Stone } from "../../../shared/ui/Stone";
import { objection } from "../../../shared/players/admission";
import {
  COMPUTER,
  contestant,
  hasFreeSeat,
  nameOf,
  seatOf,
  stillPlaying,
  team,
} from "../../../shared/players/people";
import { rematchNote } from "../Rematch";
import type { Visit } from "../visit";
import type { Ply } from "../../../model/reversi";
import { text } from "../../../text";
import { moment } from "../../../text/moment";
import { announce } from "../../../shared/ui/Messages";
import { Named } from "../../../shared/players/Named";
import { termsLine } from "../../../shared/terms/wording";
import { useTimeLeft, wholeSeconds } from "../../../shared/ui/useTimeLeft";
import { forfeitWarning, headline, moveNotes, verdict } from "../../../shared/game/wording";

/** Longer than Master takes even when it is busy, or than a job takes to reach another worker. */
const LATE_MS = 8000;

interface Props {
  visit: Visit;
  game: Game;
  plies: Ply[];
  hint: string | undefined;
  unsent: string | null;
  ahead: string | null;
}

/** Whose turn it is, and the one thing most worth knowing besides. */
export function Status({ visit, game, plies, hint, unsent, ahead }: Props) {
  const last = plies.at(-1);
  const notes =
    last && plies.length > game.given ? moveNotes(game, last, plies.length - 1).join(" ") : "";
  const apology = useApology(visit);
  const firstMove = useFirstMove(visit, game);
  const warning = forfeitWarning(visit.room, game, visit.viewer);
  const clockRuns = game.deadline !== null && visit.connection !== "paused";
  const stuck = unsent && (clockRuns ? text.game.unsentOnTheClock : text.game.unsentDetail);
  const title = unsent ? text.game.unsent(unsent) : headline(visit.room, game, visit.viewer);
  const isOpen = visit.connection === "open"; // otherwise the banner tells of it
  useEffect(() => {
    if (stuck && isOpen) announce(`${title} ${stuck}`);
  }, [title, stuck, isOpen]);
  const chosen = ahead ? text.game.ahead(ahead) : hint ? text.game.hintIs(hint) : null;
  const news = stuck ?? apology ?? warning ?? chosen ?? firstMove ?? notes;
  const urgent = game.result ? rematchNote(visit) : news;
  const colour = game.result ? game.result.winner : game.to_move;
  return (
    <div class="status">
      <Stone colour={colour ?? "random"} />
      <h2>
        <Named words={title} people={game.players} oneLine />
      </h2>
      <p class={urgent ? "status-news" : "muted"}>
        <Named words={urgent || background(visit, game)} people={game.players} />
      </p>
    </div>
  );
}

/** For when the computer has owed a move for so long that its workers must be away or swamped. */
function useApology({ room: { game }, connection }: Visit): string | null {
  const thinks = game?.active_player === COMPUTER;
  const owedSince = thinks ? game.turn_started_at : game?.terms.turn_seconds && game.deadline;
  const left = useTimeLeft(connection === "open" && owedSince ? owedSince + LATE_MS : null);
  const words = thinks ? text.trouble.slowComputer : text.trouble.slowAutomatic;
  const apology = left === 0 ? words : null;
  useEffect(() => {
    if (apology) announce(apology);
  }, [apology]);
  return apology;
}

/** Under a clock, the banks stand still until both sides have moved, and this runs instead. */
function useFirstMove({ viewer, connection }: Visit, game: Game): string | null {
  const runs = game.terms.clock && game.too_early && connection !== "paused";
  const left = useTimeLeft(runs ? game.deadline : null);
  if (left === null) return null;
  const [own, theirs] =
    game.terms.source === "event"
      ? [text.game.firstMoveOrLose, text.game.theirFirstMoveOrLose]
      : [text.game.firstMove, text.game.theirFirstMove];
  return (game.active_player === viewer ? own : theirs)(wholeSeconds(left));
}

function background({ room, viewer }: Visit, game: Game): string {
  if (game.result) return verdict(game, game.result, viewer);
  const out = contestant(game, viewer)?.out;
  const isSeated = seatOf(room, viewer) !== undefined;
  if (out && out !== "board" && out !== "void" && !(out === "left" && isSeated)) {
    return text.game.teamPlaysOn(text.outcome.ownForfeit[out]);
  }
  const mine = stillPlaying(game, viewer);
  if (!mine && isSeated) return text.game.watchingUntilNext;
  if (!mine) return (hasFreeSeat(room) && objection(room)) || text.game.watching;
  const next = team(game, mine.colour).find(({ id }) => game.up_next.includes(id));
  if (next?.id === viewer) return text.game.youAreNext(mine.colour);
  if (next) return text.game.isNext(nameOf(next), mine.colour);
  if (game.assisted) return text.game.assisted;
  if (room.mode === "local") return text.game.pickADot;
  const youPlay = text.game.youPlay(mine.colour);
  if (game.terms.days && game.deadline) {
    const words = game.active_player === viewer ? text.game.moveBy : text.game.movesBy;
    return `${youPlay} ${words(moment(game.deadline))}`;
  }
  return game.terms.clock || game.terms.pool ? `${youPlay} ${termsLine(game.terms)}` : youPlay;
}
