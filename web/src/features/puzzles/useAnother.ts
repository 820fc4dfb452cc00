import { useLocation } from "preact-iso";

import { explain } from "../../api/http";
import { learning } from "../../api/learning";
import type { Topic } from "../../model/types";
import { toast } from "../../shared/ui/Messages";
import { asSolver } from "./earlier";

/** Opens a puzzle that suits the solver. The address keeps the theme for the one after it. */
export function useAnother(): (theme?: Topic) => Promise<void> {
  const { route } = useLocation();
  return async (theme) => {
    try {
      const { id } = await asSolver(() => learning.nextPuzzle(theme));
      route(`/puzzles/${id}${theme ? `?theme=${theme}` : ""}`);
    } catch (error) {
      toast(explain(error), "problem");
    }
  };
}
