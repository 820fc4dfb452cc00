import { useMemo, useState } from "preact/hooks";

import { api, explain } from "../api/http";
import type { Game, Hint } from "../api/types";
import { stillPlaying } from "../room/people";
import type { Visit } from "../room/visit";
import { discAt } from "../rules/reversi";
import { text } from "../text";
import { announce, toast } from "../ui/Messages";
import { playSound } from "../ui/sound";
import { predict } from "./predict";

interface Play {
  /** The server's game, with the viewer's unanswered move on top. */
  game: Game;
  pick: (square: string) => void;
  hint: string | undefined;
  askHint: () => Promise<void>;
}

/** The viewer's moves. One shows at once, and is taken off the board again if it is refused. */
export function usePlay({ room, viewer, act }: Visit, stored: Game): Play {
  const [sent, setSent] = useState<{ square: string; turn: number } | null>(null);
  const [hint, setHint] = useState<Hint | null>(null);

  const awaited = sent?.turn === stored.turn && !stored.result ? sent.square : null;
  const game = useMemo(() => (awaited ? predict(stored, awaited) : stored), [stored, awaited]);

  const pick = (square: string) => {
    if (awaited || !stillPlaying(stored, viewer)) return;
    const objection = objectTo(stored, viewer, square);
    if (objection) {
      toast(objection);
      playSound("refused");
      return;
    }
    const move = { square, turn: stored.turn };
    setSent(move);
    void act({ type: "move", ...move }).then(() => setSent((now) => (now === move ? null : now)));
  };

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
  return { game, pick, hint: hintHolds ? hint.square : undefined, askHint };
}

function objectTo(game: Game, viewer: string, square: string): string | null {
  if (game.active_player !== viewer) return text.game.notYourTurn;
  if (discAt(game.board, square)) return text.game.occupied(square);
  return game.legal.includes(square) ? null : text.game.flipsNothing(square);
}
