import type { Game } from "../api/types";
import { Stone } from "../board/Stone";
import { seatOf, stillPlaying } from "../room/people";
import { rematchNote } from "../room/Rematch";
import type { Visit } from "../room/visit";
import type { Ply } from "../rules/reversi";
import { text } from "../text";
import { headline, moveNotes, verdict } from "./wording";

interface Props {
  visit: Visit;
  game: Game;
  plies: Ply[];
  hint: string | undefined;
}

/** Whose turn it is, and the one thing most worth knowing besides. */
export function Status({ visit, game, plies, hint }: Props) {
  const last = plies.at(-1);
  const notes = last ? moveNotes(game, last, plies.length - 1).join(" ") : "";
  const urgent = game.result ? rematchNote(visit) : hint ? text.game.hintIs(hint) : notes;
  const colour = game.result ? game.result.winner : game.to_move;
  return (
    <div class="status">
      <Stone colour={colour ?? "random"} />
      <h2 class="one-line">{headline(visit.room, game, visit.viewer)}</h2>
      <p class={urgent ? "status-news" : "muted"}>{urgent || background(visit, game)}</p>
    </div>
  );
}

function background({ room, viewer }: Visit, game: Game): string {
  if (game.result) return verdict(game, game.result);
  const mine = stillPlaying(game, viewer);
  if (!mine) return seatOf(room, viewer) ? text.game.watchingUntilNext : text.game.watching;
  if (game.assisted) return text.game.assisted;
  if (room.mode === "ranked") return text.game.youPlayRanked(mine.colour);
  return room.mode === "local" ? text.game.pickADot : text.game.youPlay(mine.colour);
}
