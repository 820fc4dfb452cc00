import { useLayoutEffect, useState } from "preact/hooks";

import { discAt } from "../../../model/reversi";
import type { Game } from "../../../model/types";
import { stillPlaying } from "../../../shared/players/people";
import { announce, toast } from "../../../shared/ui/Messages";
import { text } from "../../../text";

/** Under a clock, one move can be chosen ahead. It is played when the turn comes, if it is legal. */
export function useAhead(
  stored: Game,
  viewer: string,
  play: (square: string) => void,
): [square: string | null, choose: (square: string, shown: Game) => void] {
  const [ahead, setAhead] = useState<{ square: string; after: number } | null>(null);

  useLayoutEffect(() => {
    if (!ahead) return;
    const { square, after } = ahead;
    // The viewer's own last move may be on its way, so one fewer is no takeback.
    if (stored.moves.length < after - 1 || stored.takeback || !stillPlaying(stored, viewer)) {
      setAhead(null);
    } else if (stored.active_player === viewer && stored.moves.length >= after) {
      setAhead(null);
      if (stored.legal.includes(square)) play(square);
      else toast(text.game.aheadDropped(square));
    }
  }, [ahead, stored, viewer, play]);

  useLayoutEffect(() => {
    if (!ahead) return;
    const cancel = ({ key }: KeyboardEvent) => {
      if (key !== "Escape") return;
      setAhead(null);
      announce(text.game.aheadCancelled);
    };
    addEventListener("keydown", cancel);
    return () => removeEventListener("keydown", cancel);
  }, [ahead]);

  /** The same square again, or one with a disc, cancels it. */
  const choose = (square: string, shown: Game) => {
    const cancels = square === ahead?.square || discAt(shown.board, square);
    setAhead(cancels ? null : { square, after: shown.moves.length });
    announce(cancels ? text.game.aheadCancelled : text.game.ahead(square));
  };
  return [ahead?.square ?? null, choose];
}
