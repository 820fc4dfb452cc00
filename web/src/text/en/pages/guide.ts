import type { Illegal, LessonId, Outcome } from "../../../features/guide/lessons";
import { count } from "../grammar";

interface LessonWords {
  title: string;
  body: string;
  goal: (target: string) => string;
  tried: (outcome: Outcome, isRight: boolean) => string;
}

const lessons: Record<LessonId, LessonWords> = {
  placing: {
    title: "Trap a disc, and flip it",
    body: "Black moves first, then you take turns. Place a disc so that a straight line of the other colour lies between it and another of yours. The trapped discs flip to your colour. Every move must flip at least one.",
    goal: () => "Flip a white disc.",
    tried: ({ square }) =>
      `That’s it. A white disc lay between ${square} and your other disc, so now it is yours.`,
  },
  lines: {
    title: "Several lines at once",
    body: "Lines run across, up and down, and diagonally. Every line that your new disc closes is flipped. You can’t leave one out.",
    goal: () => "Flip three lines with one move.",
    tried: ({ square, flips, lines }, isRight) =>
      isRight
        ? `Yes! ${square} closes ${count(lines, "line")} and flips ${count(flips, "disc")}.`
        : `A legal move, but ${square} closes only ${count(lines, "line")}. Look along the diagonals too.`,
  },
  chains: {
    title: "Flips don’t chain",
    body: "Only lines that start at the disc you place are flipped. A disc that has just flipped traps nothing by itself.",
    goal: (target) => `Flip the ringed disc on ${target}.`,
    tried: ({ square, target, isLure }, isRight) =>
      isRight
        ? `Yes. ${target} is on a line that starts at ${square}, so it flips.`
        : isLure
          ? `Tempting! ${target} now lies between two of your discs, but that line doesn’t start at ${square}, so it stays white.`
          : `${target} stays white, because ${square} closes no line through it.`,
  },
  passing: {
    title: "No move? You pass",
    body: "A player who can’t flip anything passes, and the other moves again. Outflank does this for you. While you have a move, you must play.",
    goal: () => "Leave White with no move.",
    tried: ({ square, choices }, isRight) =>
      isRight
        ? "Well found. White can’t flip anything and passes, so it is your turn again."
        : `After ${square}, White still has ${count(choices, "move")}, shown by white dots.`,
  },
  ending: {
    title: "Most discs wins",
    body: "The game ends when neither side can move, even if the board isn’t full. Whoever has more discs wins, and equal numbers are a draw.",
    goal: () => "Play the last move of this game.",
    tried: ({ black, white, empty }) =>
      `You win, ${black}–${white}! Neither side can play on the ${empty === 1 ? "last square" : `${empty} squares left`}, and empty squares count for nobody.`,
  },
  corners: {
    title: "Take the corners",
    body: "No line can trap a corner, so a disc there is yours for good. So is each of your discs that joins it along an edge.",
    goal: () => "Play a disc that can never be flipped.",
    tried: ({ square }, isRight) =>
      isRight
        ? `Yes. ${square} is safe for the rest of the game, and so are your discs beside it on the edge.`
        : `A legal move, but ${square} isn’t safe for good. A corner is.`,
  },
  beside: {
    title: "Beware beside an empty corner",
    body: "A disc next to an empty corner is often the very disc that your opponent needs to trap to get there. The diagonal neighbour is the riskiest.",
    goal: () => "Find a move that gives no corner away.",
    tried: ({ square, reply }, isRight) =>
      isRight
        ? `Good. After ${square}, White can’t reach any corner.`
        : `Ouch: White traps your disc on ${square} and takes the corner at ${reply}.`,
  },
  mobility: {
    title: "Moves matter more than discs",
    body: "An early lead in discs means little, as they can all flip back. Flip few, stay in the middle, and leave your opponent short of moves until only bad ones remain.",
    goal: () => "Leave White as few moves as you can.",
    tried: ({ square, flips, choices }, isRight) =>
      isRight
        ? `Yes. ${square} flips just ${count(flips, "disc")} and leaves White only ${count(choices, "move")}.`
        : `${square} flips ${count(flips, "disc")}, but gives White ${count(choices, "move")}. Another move leaves fewer.`,
  },
  counting: {
    title: "Count the ending",
    body: "With a few squares left, work each move out to the end. The biggest flip isn’t always best, and forcing a pass gives you two moves in a row.",
    goal: () => "Find the only move that wins.",
    tried: ({ square, black, white }, isRight) =>
      isRight
        ? `Yes! After ${square} White has to pass, and you win ${black}–${white}.`
        : `After ${square}, the best play on both sides loses ${black}–${white}. Can you make White pass?`,
  },
};

export const guide = {
  lead: "Reversi takes a minute to learn. Try each idea on its board: you play Black, and nothing here counts.",
  keys: "On a board, the arrow keys move and Enter plays.",
  rules: "The rules",
  tips: "How to win",
  lessons,
  prompt: "The dots show where you can play. Try any square.",
  watch: "Watch what follows…",
  target: "the disc to flip",
  again: "Start again",
  illegal: {
    occupied: (square) => `There is already a disc on ${square}. Choose an empty square.`,
    alone: (square) => `${square} touches no white disc, so it can’t trap one. Try a dot.`,
    open: (square) =>
      `${square} touches White, but no black disc closes the line at its far end. Try a dot.`,
  } satisfies Record<Illegal, (square: string) => string>,
  timer: {
    title: "Timers and clocks",
    points: [
      "In a room, each move has its own 30 seconds. The host can choose 3 to 120, or no timer.",
      "If time runs out, the computer plays that one move for you. Run out on your very next turn too, and you forfeit, unless the host has turned that off.",
      "A clock such as 3+2 gives each side 3 minutes for the whole game, and adds 2 seconds for each move. Run out and you lose. On the other side’s turn, you can choose your move ahead.",
      "In correspondence, each move has 1 to 14 days, and you can play many games at once.",
      "Games against the computer, or on one screen, have no timer.",
    ],
  },
  squares: {
    title: "Inside the squares",
    body: "If you come from Go: here discs go inside the squares, not where the lines cross. A trapped disc changes colour and never leaves the board.",
  },
  ready: "Ready for a game?",
  progress: (done: number, all: number) =>
    `You have solved ${done} of ${all} boards. Beginner is a gentle first opponent, with no timer.`,
  firstGame: "Play your first game",
  trademark:
    "Reversi is also sold as Othello. Othello is a trademark of MegaHouse, and Outflank is independent of it.",
};
