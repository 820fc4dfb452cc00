import { useEffect, useLayoutEffect, useState } from "preact/hooks";

import { explain } from "../../api/http";
import { learning } from "../../api/learning";
import { asPlayer } from "../../api/session";
import type { Schemas } from "../../model/types";
import { REPLY_MS } from "../../shared/study/narration";
import { keep, recall } from "../../shared/ui/entryState";
import { toast } from "../../shared/ui/Messages";

interface Attempt {
  /** On the board. */
  moves: string[];
  /** The computer's, still to be shown. */
  coming: string[];
  checking: boolean;
  /** The server's answer to the player's last move, and the moves before that one. */
  judged: (Schemas["PuzzleAnswer"] & { square: string; before: string[] }) | null;
  /** Set while the answer is being shown. */
  solution?: Schemas["Solution"];
}

const from = (moves: string[]): Attempt => ({ moves, coming: [], checking: false, judged: null });

/** It is kept for Back and a reload, but not in the address, which would give the answer away. */
export function useAttempt(id: string) {
  const name = `attempt ${id}`;
  const [page] = useState(location.pathname);
  const [attempt, setAttempt] = useState(() => (recall(name) as Attempt | undefined) ?? from([]));
  useLayoutEffect(() => {
    if (!attempt.checking && location.pathname === page) keep(name, attempt);
  }, [name, page, attempt]);
  useEffect(() => {
    const [next, ...coming] = attempt.coming;
    if (!next) return;
    // An attempt that was restarted meanwhile is left alone.
    const reply = (now: Attempt) =>
      now === attempt ? { ...now, moves: [...now.moves, next], coming } : now;
    const timer = setTimeout(() => setAttempt(reply), REPLY_MS);
    return () => clearTimeout(timer);
  }, [attempt]);

  const play = async (square: string) => {
    const moves = [...attempt.moves, square];
    setAttempt({ ...attempt, moves, checking: true });
    try {
      const answer = await asPlayer(() => learning.tryPuzzle(id, moves));
      setAttempt({
        ...from(moves),
        coming: answer.replies,
        judged: { ...answer, square, before: attempt.moves },
      });
    } catch (error) {
      setAttempt(attempt);
      toast(explain(error), "problem");
    }
  };
  const reveal = async () => {
    try {
      const solution = await asPlayer(() => learning.solution(id));
      setAttempt({ ...from([]), coming: solution.moves, solution });
    } catch (error) {
      toast(explain(error), "problem");
    }
  };
  return { ...attempt, play, reveal, restart: (moves: string[]) => setAttempt(from(moves)) };
}
