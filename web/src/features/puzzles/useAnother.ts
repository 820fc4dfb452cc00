import { useLocation } from "preact-iso";

import { api } from "../../api/calls";
import { explain } from "../../api/http";
import type { Difficulty } from "../../model/types";
import { toast } from "../../shared/ui/Messages";
import { revealed, solved } from "../../shared/puzzles/solved";

const DRAWS = 3;

/** Opens a random puzzle: a fresh one, if a few draws find one. */
export function useAnother(): (difficulty: Difficulty) => Promise<void> {
  const { route } = useLocation();
  return async (difficulty) => {
    try {
      let { id } = await api.randomPuzzle(difficulty);
      for (let draw = 1; draw < DRAWS && (solved.has(id) || revealed.has(id)); draw++) {
        ({ id } = await api.randomPuzzle(difficulty));
      }
      route(`/puzzles/${id}`);
    } catch (error) {
      toast(explain(error), "problem");
    }
  };
}
