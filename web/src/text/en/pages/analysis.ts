import type { Part } from "../../../api/records";
import type { Collection, Colour, Format, Schemas } from "../../../model/types";
import { colour, count, date, number } from "../grammar";
import { learning as inBrief } from "../learning";

type Space = Schemas["Space"];
type ByPart = Partial<Record<Part, string>>;

const HOW: Record<Schemas["RecordResult"]["reason"], string> = {
  board: "",
  unstated: "",
  resigned: " by resignation",
  timeout: " on time",
  left: " by forfeit",
  disconnected: " by disconnection",
  agreed: " by agreement",
  adjudicated: " by the director's decision",
};
const UNREAD: ByPart = {
  names: "For the players’ names, choose WTHOR.JOU together with the games.",
  event: "For the events, add WTHOR.TRN.",
  comments: "Comments are not kept.",
  clocks: "The time left on the clocks is not kept.",
  komi: "Komi is not counted in the result.",
  long_text: "Names are cut to 200 characters.",
  times: "Some move times could not be read.",
  given: "The number of given moves could not be read, so all count as played.",
  time_control: "Overtime and unusual time controls are not kept.",
};
const UNWRITTEN: ByPart = {
  names: "the players’ names",
  date: "the date",
  event: "the event",
  result: "the result",
  ending: "a forfeit (it is written as a resignation)",
  variations: "variations",
  times: "move times",
  given: "which moves were given",
  time_control: "the time control",
  brackets: "square brackets in names",
};

/** Rounded up, so that a little is not shown as nothing. */
const mib = (bytes: number) => number(Math.ceil((10 * bytes) / 2 ** 20) / 10);

export const analysis = {
  analysis: {
    ...inBrief.analysis,
    over: "The game is over",
    thinking: "Weighing the moves…",
    best: (square: string) => `Best is ${square}.`,
    resting: "That was a lot of positions. Values will be back within a minute.",
    inLiveGame:
      "Values are off while you are in a live game against people. The board still works.",
    ownPosition:
      "These moves reach a position of a correspondence game that you are playing. The engine can help with it once that game has moved on or ended.",
    yourGames: "Your games",
    givenSoFar: "Given up to here",
    countsAsHint: "Values count as a hint in your unfinished games against the computer.",
    showValues: "Show values",
    giveUpTitle: "Give up those games’ rewards?",
    giveUpDetail:
      "Your unfinished games against the computer will earn no experience and no achievements.",
    empty: "Play moves for both sides. Go back and play another to start a variation.",
    keys: "Arrow keys step. With Shift, they switch variation.",
    review: "Review this line",
    bestLines: "Best lines",
    lineOf: (square: string) => `Best play after ${square}`,
    depth: (moves: number) => `Final lead in discs, looking ${count(moves, "move")} ahead`,
    solved: "Final lead in discs. Solved exactly.",
    goDeeper: "Go deeper",
    wentDeeper: "The deeper search is done.",
    shown: "Show",
    turn: "Turn",
    mirror: "Mirror",
    promote: "Make main line",
    remove: "Delete from here",
    removed: "Deleted. You can undo that.",
    undoRemove: "Undo delete",
    rewritten:
      "The main line is no longer the game as it was played, so no result is claimed for it.",
    badMove: (n: number, move: string) =>
      `Move ${n} in this link, “${move}”, is not legal, so its line stops there.`,
    badStart: "The position in this link can’t be read.",
  },

  editor: {
    open: "Edit position",
    title: "Edit the position",
    how: "Pick a square to place a disc, and again to take it away.",
    brush: "Place",
    erase: "Erase",
    toMove: "To move",
    impossible: "No game can reach this",
    vacant: (square: string) => `The four centre squares are never empty. Put a disc on ${square}.`,
    stray: (square: string) =>
      `The disc on ${square} is cut off. Join it to the centre with other discs, or erase it.`,
    flaw: "needs correcting",
    over: "Neither side has a move, so this game is over.",
    passes: (side: Colour) => `${colour[side]} has no move here, and passes.`,
    clear: "Clear",
    reset: "Usual start",
    cancel: "Cancel",
    done: "Done",
  },

  importing: {
    open: "Import",
    title: "Import games",
    paste: "Paste a game",
    example: "f5 d6 c3 d3 c4 …",
    formats:
      "Moves, a link with moves, or PGN, GGF, SGF, CSV, JSON or WTHOR files of up to 6\u00a0MiB. You can also drop them here.",
    read: "Import the text",
    choose: "Choose files",
    reading: "Reading the games…",
    tooLarge: "That is over 6 MiB. Split it into smaller files.",
    found: (n: number) => `${count(n, "game")} read`,
    search: "Player, event, date or moves",
    noMatch: "No game matches",
    noMatchDetail: "Try part of a name, a year, or first moves such as f5d6.",
    game: (n: number) => `Game ${number(n)}`,
    score: (black: number, white: number) => `${black}–${white}`,
    length: (n: number) => count(n, "move"),
    unfinished: "unfinished",
    outcome: ({ winner, reason = "unstated" }: Schemas["StatedResult"]) =>
      `${winner ? `${colour[winner]} won` : "Drawn"}${HOW[reason]}`,
    unread: UNREAD,
    bad: (n: number) => `${count(n, "game")} could not be read`,
    /** The API gives it in English. Other languages word it by its code. */
    fault: (game: Schemas["BadGame"]) => game.detail,
    place: ({ file, number: n, line }: Schemas["BadGame"]) =>
      `${file ?? `Game ${number(n)}`}${line ? `, line ${number(line)}` : ""}:`,
  },

  collections: {
    ...inBrief.collections,
    lead: "What you import is kept here, on all your devices. Only you can see it.",
    list: "Collections",
    none: "Nothing imported yet",
    noneDetail: "Import one game or a whole year of them, and search it by player.",
    used: (used: Space, limit: Space) =>
      `${used.collections} of ${limit.collections} collections · ${mib(used.bytes)} of ${mib(limit.bytes)} MiB`,
    facts: ({ games, kept_at }: Collection) => `${count(games, "game")} · ${date(kept_at)}`,
    player: "Search by player",
    otherWords: "By event, date or first moves",
    matches: (n: number) => `${count(n, "game")} found`,
    keptOne: "Kept in your imported games.",
    keptAs: "Kept as",
    alreadyKeptAs: "Already kept as",
    notKept: "This import was not kept.",
    outOfReach: "Saving is down for a moment, so import it again later.",
    untilReload: "You can open its games until you reload.",
    asGuest:
      "A guest’s imports are erased after 31 days away, or 180 if they have finished a game.",
    signUpKeeps: "Sign up to keep them for good, with more space.",
    all: "All imports",
    rename: "Rename",
    renameTitle: "Rename the collection",
    name: "Name",
    save: "Save",
    renamed: "Renamed.",
    delete: "Delete",
    deleting: (n: number) => ({
      title: "Delete this collection?",
      detail: `Its ${count(n, "game")} will be removed from all your devices. This can’t be undone.`,
      yes: "Delete",
    }),
    deleted: "The collection was deleted.",
    missing: {
      title: "No such collection",
      detail: "It was deleted, or belongs to another player. Only its owner can open one.",
    },
  },

  exporting: {
    leftOut(format: Format, parts: Part[]): string {
      const named = parts.flatMap((part) => UNWRITTEN[part] ?? []);
      const all = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(named);
      const subject = format === "ggf" ? "GGF" : "A transcript";
      return all && `${subject} can’t hold ${all}. PGN keeps everything.`;
    },
  },
};
