/** What the home page and a room say of study. The rest is in pages/. */

import type { Difficulty, Puzzle, Value } from "../../model/types";
import { colour, count, signed } from "./grammar";

const score = (discs: number) => (Math.round(discs) ? signed(Math.round(discs)) : "0");
const difficulty: Record<Difficulty, string> = { easy: "Easy", medium: "Medium", hard: "Hard" };

export const learning = {
  share: {
    open: "Share",
    title: "Share this game",
    detail: "Anyone with the link can replay the game and see its review.",
    link: "Link to this game",
    send: "Send to…",
    message: "A game of Reversi on Outflank",
  },

  study: {
    score,
    worth: (value: Value) => `${value.exact ? "exactly" : "about"} ${score(value.score)}`,
    bestMove: "best move",
    toGame: "Go to your game",
  },

  review: {
    title: "Review",
  },

  puzzles: {
    title: "Puzzles",
    daily: "Today’s puzzle",
    dailyDetail: "One move works. Can you find it?",
    goal: ({ to_move, goal }: Puzzle) =>
      `${colour[to_move]} to play${goal === "best" ? "" : ` and ${goal}`}`,
    difficulty,
    empties: (n: number) => count(n, "empty square"),
    solve: "Solve it",
    solved: "Solved",
  },

  analysis: {
    title: "Analysis",
    invitation: "Analysis board",
    invitationDetail: "Explore any line with every move’s value, or import your games.",
  },

  explorer: { title: "Explorer" },
  training: "Training",
  drills: { title: "Drills" },
  insights: { title: "Insights" },

  collections: {
    title: "Imported games",
  },
};
