import { useEffect, useMemo, useRef, useState } from "preact/hooks";

import { api } from "../../../api/calls";
import { explain } from "../../../api/http";
import type { Game, Hint, Room } from "../../../model/types";
import { stillPlaying } from "../../../shared/players/people";
import type { Visit } from "../visit";
import { discAt } from "../../../model/reversi";
import { text } from "../../../text";
import { announce, toast } from "../../../shared/ui/Messages";
import { playSound } from "../../../shared/ui/sound";
import { serverClock } from "../../../model/clock";
import { predict } from "./predict";
import { useAhead } from "./useAhead";

/** A move that has had no answer for this long is no longer shown as made. */
const OVERDUE_MS = 1000;

interface Play {
  /** The server's game, with the viewer's unanswered move on top. */
  game: Game;
  /** That move, once it seems to be stuck. It is then still the viewer's turn, on their clock. */
  unsent: string | null;
  /** The move that is chosen for the viewer's next turn. */
  ahead: string | null;
  pick: (square: string) => void;
  hint: string | undefined;
  askHint: () => Promise<void>;
}

/** The viewer's moves. One shows at once, and is taken off the board again if it is refused. */
export function usePlay({ room, viewer, connection, act }: Visit, stored: Game): Play {
  const [sent, setSent] = useState<{ square: string; turn: number; at: number | null } | null>(
    null,
  );
  const [hint, setHint] = useState<Hint | null>(null);

  const awaited = sent?.turn === stored.turn && !stored.result ? sent.square : null;
  const [overdue, setOverdue] = useState<typeof sent>(null);
  useEffect(() => {
    const timer = setTimeout(() => setOverdue(sent), OVERDUE_MS);
    return () => clearTimeout(timer);
  }, [sent]);
  const unsent = connection !== "open" || overdue === sent ? awaited : null;
  const game = useMemo(() => {
    if (!awaited) return stored;
    const { to_move, active_player, up_next, deadline } = stored;
    return {
      ...predict(stored, awaited, sent?.at),
      ...(unsent && { to_move, active_player, up_next, deadline }),
    };
  }, [stored, awaited, unsent, sent]);

  const thought = useThought(stored.turn);
  const pick = (square: string) => {
    if (!stillPlaying(stored, viewer)) return;
    if (stored.terms.clock && (awaited || stored.active_player !== viewer)) {
      if (!unsent) chooseAhead(square, game);
      return;
    }
    if (awaited) return;
    const objection = objectTo(stored, viewer, square);
    if (objection) {
      toast(objection);
      playSound("refused");
    } else send(square);
  };

  const send = (square: string) => {
    const move = { square, turn: stored.turn, at: serverClock.now() };
    setSent(move);
    const wasPlayedFor = ({ game }: Room) =>
      game?.automatic.includes(stored.moves.length + 1) ? text.game.cameTooLate(square) : null;
    const think = stored.terms.clock && { think_ms: thought() };
    void act({ type: "move", square, turn: move.turn, ...think }, wasPlayedFor).then(() =>
      setSent((now) => (now === move ? null : now)),
    );
  };
  const [ahead, chooseAhead] = useAhead(stored, viewer, send);

  const askHint = async () => {
    try {
      const answer = await api.hint(room.id, stored.turn);
      setHint(answer);
      announce(text.game.hintIs(answer.square));
    } catch (error) {
      toast(explain(error), "problem");
    }
  };

  const hintHolds = hint?.turn === game.turn && game.legal.length > 0;
  return { game, unsent, ahead, pick, hint: hintHolds ? hint.square : undefined, askHint };
}

/** How long the page has shown this turn. Null for one that began before the page did. */
function useThought(turn: number): () => number | null {
  const seen = useRef({ turn, at: null as number | null });
  if (seen.current.turn !== turn) seen.current = { turn, at: performance.now() };
  return () => seen.current.at && Math.round(performance.now() - seen.current.at);
}

function objectTo(game: Game, viewer: string, square: string): string | null {
  if (game.active_player !== viewer) return text.game.notYourTurn;
  if (discAt(game.board, square)) return text.game.occupied(square);
  return game.legal.includes(square) ? null : text.game.flipsNothing(square);
}
