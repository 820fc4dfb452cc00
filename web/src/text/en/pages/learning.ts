import type { Colour, Format } from "../../../model/types";
import { colour, count } from "../grammar";
import { learning as inBrief } from "../learning";

const discs = (n: number, exact: boolean) =>
  `${exact ? "" : "about "}${count(Math.round(n), "disc")}`;

const percent = (share: number) => `${Math.round(100 * Math.max(0, Math.min(1, share)))}%`;

function span(seconds: number): string {
  const tenths = (n: number) => Math.round(10 * n) / 10;
  if (seconds < 120) return `${tenths(seconds)} s`;
  if (seconds < 3600) return `${tenths(seconds / 60)} min`;
  return seconds < 86400
    ? count(tenths(seconds / 3600), "hour")
    : count(tenths(seconds / 86400), "day");
}

export const learning = {
  study: {
    ...inBrief.study,
    exact: "Exact",
    /** `lead` is Black's. */
    outlook(lead: number, exact: boolean) {
      const side = colour[lead > 0 ? "black" : "white"];
      const by = Math.round(Math.abs(lead));
      if (exact) return by ? `${side} wins by ${by} with perfect play.` : "Perfect play draws.";
      return by ? `${side} is ahead by about ${by}.` : "The game is about level.";
    },
    ending: ({ black, white }: Record<Colour, number>) =>
      `The game ends ${black}–${white}${black + white < 64 && black !== white ? ", and its empty squares count for the winner" : ""}.`,
    opening: (name: string) => name,
    shareMove: (n: number) => ({
      title: "Share this position",
      detail: n ? `The link opens at move ${n}.` : "The link opens at the start.",
      link: "Link to this position",
    }),
    reveal: "Show the answer",
    analyse: "Open in analysis",
    playFromHere: "Play from here",
    nothingToPlay: "The game is over in this position. Step back to play from an earlier one.",
    afterGame: "This waits until your game ends",
    export: "Export",
    format: "Format",
    formats: { transcript: "Transcript", pgn: "PGN", ggf: "GGF" } satisfies Record<Format, string>,
    record: "Game record",
    copy: "Copy",
    copied: "Copied.",
    copyByHand: "The text is selected: copy it from there.",
    download: "Download",
  },

  review: {
    ...inBrief.review,
    offer: "See every move’s cost, and where the game turned.",
    make: "Review this game",
    progress: (done: number, all: number) => `Reviewing: ${done} of ${count(all, "move")}`,
    afterGame: "You are in a live game against people. The review opens when it ends.",
    making: "Reviewing…",
    ready: "The review is ready.",
    graph: "Evaluation, move by move",
    move: (n: number, side: Colour, square: string) => `${n}. ${colour[side]} played ${square}`,
    start: "The starting position",
    givenMove: (n: number, square: string) => `${n}. ${square} was given`,
    notJudged: "Nobody played this move, so it is not judged. It came with the opening.",
    reading:
      "The graph shows each side’s chance of winning. The larger a dot, the worse the mistake.",
    keys: "Step with ← and →. Hold Shift to jump between mistakes.",
    grade: { blunder: "Blunder", mistake: "Mistake", slip: "Slip" },
    decisive: "Turning point",
    best: "Best move",
    only: "Only move",
    lost: (loss: number) => `loses ${count(Math.round(loss), "disc")}`,
    decidedAt: (n: number) => `Turning point: move ${n}`,
    mistakes: (n: number) => count(n, "mistake"),
    lostInAll: (loss: number, blunders: number) =>
      `${blunders ? `${count(blunders, "blunder")}, ` : ""}${count(Math.round(loss), "disc")} lost`,
    firstMistake: "Go to the first mistake",
    ownFirstMistake: "Go to your first mistake",
    nextMistake: "Next mistake",
    retry: "Try again from here",
    showWhy: "Show why",
    showLines: "Show the lines",
    outdated: "An earlier coach made this review, and didn’t check its reasons.",
    makeAgain: "Review again",
    chanceFalls: (side: Colour, from: number, to: number) =>
      `${colour[side]}’s chance falls from ${percent(from)} to ${percent(to)}.`,
    youPlayed: (square: string) => `You played ${square}`,
    answered: (side: Colour, square: string) => `${colour[side]} answers ${square}.`,
    playOn: "Play on.",
    noReplies: "The engine doesn’t answer while you are in a live game against people.",
    bestWas: (square: string) => `Best was ${square}.`,
    find: (side: Colour) => `Find a better move for ${colour[side]}`,
    inTheGame: (square: string) => `In the game, ${square} was played.`,
    verdict: {
      best: (square: string) => `Yes, ${square} is best`,
      good: (square: string) => `Close: ${square} is good`,
      mistake: (square: string) => `No, ${square} is a mistake`,
    },
    costs: (loss: number, exact: boolean) => `It costs ${discs(loss, exact)}.`,
    revealed: (square: string) => `The best move is ${square}`,
    valuesNote: "Each number is the mover’s final lead in discs.",
    another: "Try another",
    goOn: "Go on in analysis",
    back: "Back to the game",
    nothing: "No game to review",
    nothingDetail:
      "Import a game or play its moves on the analysis board, then review it from there.",
  },

  times: {
    title: "Move times",
    took: (side: Colour, seconds: number) => `${colour[side]} took ${span(seconds)}`,
    longest: (seconds: number) => `Longest: ${span(seconds)}`,
    given: "Given, so not timed",
    untimed: "Not timed",
  },
};
