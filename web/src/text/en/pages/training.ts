import type { Colour, DrillSummary, Topic } from "../../../model/types";
import { colour, count, date, number } from "../grammar";
import { learning as inBrief } from "../learning";
import { result } from "./coach";

const WAYS = {
  better: "You are improving.",
  worse: "You have slipped.",
  level: "No clear change.",
};

interface Trend {
  earlier: number;
  later: number;
  games: number;
  way: keyof typeof WAYS;
}

export const training = {
  puzzles: {
    ...inBrief.puzzles,
    lead: "Positions in which exactly one move works, chosen to suit you.",
    yours: "Your puzzles",
    yoursLead: "Only the first try at each puzzle is rated.",
    rating: "Rating",
    streak: "Streak",
    bestStreak: "Best streak",
    firstTries: "Solved",
    first: "Start with an easy one",
    chartSummary: (n: number, last: number) =>
      `Your rating over ${count(n, "puzzle")}, now ${last}`,
    byTheme: "By theme",
    theme: {
      ending: "Endings",
      midgame: "Midgames",
      corners: "Corners",
      edges: "Edges",
      diagonals: "Diagonals",
      mobility: "Mobility",
      frontier: "Walls",
      passes: "Passes",
      parity: "Parity",
    } satisfies Record<Topic, string>,
    themeDetail: {
      ending: "Count it out to the last disc",
      midgame: "The one move that holds",
      corners: "Win one, or keep it from them",
      edges: "Wedges and stable discs",
      diagonals: "Control the long diagonal",
      mobility: "Safe moves and tempo",
      frontier: "Stay on the inside",
      passes: "Leave them no move",
      parity: "Get the last move in a region",
    } satisfies Record<Topic, string>,
    themeTally: (solved: number, tried: number, all: number) =>
      tried ? `${number(solved)} of ${number(tried)} solved` : count(all, "puzzle"),
    rated: (rating: number) => `Rated ${rating}`,
    emptiesLabel: "Empty",
    again: "Play it again",
    mine: "From your own lost games",
    mineLead: "Endings where a win or a draw slipped away, among your last 20 games.",
    noneMine: "No puzzles from your games yet",
    noneMineDetail:
      "When you lose an ending that exactly one move would have saved, it waits for you here.",
    playAGame: "Play a game",
    missing: "No such puzzle",
    missingDetail: "Check that the link is whole.",
    findIt: "Exactly one move does it. Find it, then play on against perfect replies.",
    findBest: "One move is far better than all the others. Find it.",
    right: (square: string) => `Yes, ${square} is right`,
    keepGoing: "Now play it out to the end.",
    wrong: (square: string) => `Not ${square}`,
    answer: (square: string) => `The answer is ${square}`,
    outcome: (lead: number) => `With perfect play, that move ${result(lead)}.`,
    estimate: (lead: number) =>
      lead
        ? `That move leaves you about ${count(Math.abs(lead), "disc")} ${lead > 0 ? "ahead" : "behind"}.`
        : "That move keeps the game about level.",
    won: "Solved!",
    playedOut: "That’s the way",
    giveUp: "Give up and analyse",
    notCounted: "You have seen the answer, so it doesn’t count as solved.",
    notKept: "Saving is down for a moment, so this result was not kept.",
    seen: "Answer seen",
    wonDetail: (lead: number) =>
      lead ? `You win by ${count(lead, "disc")}.` : "You saved the draw.",
    next: "Next puzzle",
    all: "All puzzles",
    source: "See the game",
  },

  drills: {
    lead: "Your own mistakes and chosen openings. Each comes back just before you would forget it.",
    none: "Nothing to drill yet",
    noneDetail:
      "The worst mistakes of your reviewed games come here, and any opening that you add.",
    today: "To do now",
    allDone: "All done for now",
    dueNow: "Due now",
    inAll: "In all",
    fresh: "New",
    comesBack: (wait: string) => `Again ${wait}`,
    start: "Start",
    chooseOpening: "Choose an opening",
    kind: { mistake: "Your mistake", opening: "Your line" },
    about: ({ kind, colour: side, moves }: DrillSummary) =>
      `${colour[side]}, ${kind === "mistake" ? `move ${moves.length + 1}` : count(moves.length, "move")}`,
    add: "Drill this line",
    addDetail: "You will play one side’s moves from memory, at growing intervals.",
    as: (side: Colour) => `As ${colour[side]}`,
    added: "It is among your drills.",
    playFirst: "Play the line’s moves on the board first.",
    all: "All drills",
    next: "Next drill",
    drop: "Drop",
    dropping: { title: "Drop this drill?", detail: "It won’t come back.", yes: "Drop" },
    missing: {
      title: "No such drill",
      detail: "It was dropped, or belongs to another player. Only its owner can open one.",
    },
    notKept: "Your answer was not kept.",
    find: (side: Colour) => `Find a good move for ${colour[side]}`,
    wentWrong: "You went wrong here in one of your games.",
    whyNot: (square: string) => `Why not ${square}?`,
    playLine: (made: number, all: number) =>
      `Play your line from memory: ${made} of ${count(all, "move")}.`,
    showMove: "Show the move",
    lineGoes: (square: string) => `Your line goes on with ${square}`,
    remembered: "You remembered it all",
    finished: "That’s the line",
  },

  insights: {
    lead: "Where you lose discs, in those of your last 100 games that are reviewed.",
    none: "No reviewed games yet",
    noneDetail: "Insights come from your games’ reviews. Games with a hint or an undo don’t count.",
    reviewMore: (n: number) => `Review ${count(n, "recent game")}`,
    reviewing: (n: number, all: number) => `Reviewing game ${n} of ${all}…`,
    reviewed: "The games are reviewed.",
    overTime: "Over time",
    trend: (trend: Trend | null) =>
      trend
        ? `${WAYS[trend.way]} Your last ${trend.games} games lost ${trend.later.toFixed(1)} discs per move, and the ${trend.games} before them ${trend.earlier.toFixed(1)}.`
        : "From six reviewed games on, this says whether you are improving.",
    perMove: "Discs lost per move",
    mistakesPerGame: "Mistakes per game",
    gamesReviewed: "Games reviewed",
    chart: "Discs lost per move, in each game",
    point: (loss: number, mistakes: number, at: number) =>
      `${loss.toFixed(1)} on ${date(at)}, ${count(mistakes, "mistake")}`,
    byPhase: { title: "By phase", lead: "Discs lost per move" },
    byIdea: { title: "By idea", lead: "Discs lost in all, by the coach’s first reason" },
    byTime: { title: "By time used", lead: "Discs lost per move, by how long you thought" },
    byOpening: { title: "By opening", lead: "Discs lost per move, over the whole game" },
    phase: { opening: "Opening", midgame: "Midgame", ending: "Ending" },
    time: {
      to_2: "Under 2 s",
      to_5: "2 to 5 s",
      to_15: "5 to 15 s",
      to_60: "15 to 60 s",
      over_60: "Over a minute",
    },
    unexplained: "No single idea",
    unnamed: "Other",
    moves: (n: number) => count(n, "move"),
    games: (n: number) => count(n, "game"),
  },
};
