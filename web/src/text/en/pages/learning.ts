import type { Colour, Difficulty, Format } from "../../../model/types";
import { coach, result } from "./coach";
import { colour, count, number } from "../grammar";
import { learning as inBrief } from "../learning";

const discs = (n: number, exact: boolean) =>
  `${exact ? "" : "about "}${count(Math.round(n), "disc")}`;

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
    opening: (name: string) => name,
    reveal: "Show the answer",
    analyse: "Open in analysis",
    playFromHere: "Play from here",
    nothingToPlay: "The game is over in this position. Step back to play from an earlier one.",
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
    afterGame: "You are in a live game against people. The review starts when it ends.",
    making: "Reviewing…",
    ready: "The review is ready.",
    graph: "Evaluation, move by move",
    move: (n: number, side: Colour, square: string) => `${n}. ${colour[side]} played ${square}`,
    start: "The starting position",
    givenMove: (n: number, square: string) => `${n}. ${square} was given`,
    notJudged: "Nobody played this move, so it is not judged. It came with the opening.",
    reading: "The graph shows who was ahead, in discs. Each dot on it is a mistake.",
    keys: "Step with ← and →. Hold Shift to jump between mistakes.",
    mistake: "Mistake",
    decisive: "Decided the game",
    best: "Best move",
    only: "Only move",
    lost: (loss: number) => `loses ${count(Math.round(loss), "disc")}`,
    coach,
    decidedAt: (n: number) => `Decided at move ${n}`,
    mistakes: (n: number) => count(n, "mistake"),
    lostInAll: (loss: number) => `${count(Math.round(loss), "disc")} lost`,
    firstMistake: "Go to the first mistake",
    ownFirstMistake: "Go to your first mistake",
    nextMistake: "Next mistake",
    retry: "Try again from here",
    showBest: "Show best",
    hideBest: "Hide best",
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

  puzzles: {
    ...inBrief.puzzles,
    lead: "Endings in which exactly one move works. Find it, then play it out against perfect replies.",
    difficultyDetail: {
      easy: "A few squares, and few choices",
      medium: "Count a little further",
      hard: "Long endings with tempting traps",
    } satisfies Record<Difficulty, string>,
    emptiesLabel: "Empty",
    again: "Play it again",
    more: "More puzzles",
    tally: (n: number) => (n ? `You have solved ${number(n)} in this browser.` : "Pick how hard."),
    mine: "From your own lost games",
    mineLead: "Endings where a win or a draw slipped away, among your last 20 games.",
    noneMine: "No puzzles from your games yet",
    noneMineDetail:
      "When you lose an ending that exactly one move would have saved, it waits for you here.",
    playAGame: "Play a game",
    missing: "No such puzzle",
    missingDetail: "Check that the link is whole.",
    findIt: "Exactly one move does it. Find it, then play on against perfect replies.",
    right: (square: string) => `Yes, ${square} is right`,
    keepGoing: "Now play it out to the end.",
    wrong: (square: string) => `Not ${square}`,
    answer: (square: string) => `The answer is ${square}`,
    outcome: (lead: number) => `With perfect play, that move ${result(lead)}.`,
    won: "Solved!",
    playedOut: "That’s the way",
    notCounted: "You have seen the answer, so it doesn’t count as solved.",
    seen: "Answer seen",
    wonDetail: (lead: number) =>
      lead ? `You win by ${count(lead, "disc")}.` : "You saved the draw.",
    next: "Next puzzle",
    all: "All puzzles",
    source: "See the game",
  },
};
