import type { ImportedGame, Schemas } from "../../model/types";
import {
  legalMoves,
  play,
  type Position,
  readPosition,
  squaresOf,
  START,
} from "../../model/reversi";
import { analysisLink, type Facts, unusualStart } from "./link";
import { pageText } from "../../text/pages";
import { plant, type Tree } from "./tree";

const REASONS = [
  "resigned",
  "timeout",
  "left",
  "disconnected",
  "agreed",
  "adjudicated",
  "unstated",
] as const;
/** The longest time that the server exports. */
const MOST_SECONDS = 1e8;
/** The longest name that the server exports. */
const NAME_LENGTH = 200;
const PERIOD = String.raw`(\d{1,3}/|\*)?\d{1,8}(\+\d{1,8})?`;
/** What the server exports. */
const TIME_CONTROL = new RegExp(`^${PERIOD}(:${PERIOD}){0,3}$`);

/** Everything on the analysis board. */
export interface Sheet extends Facts {
  start: Position;
  tree: Tree;
  black: string;
  white: string;
  /** What was wrong with the link that it came from. */
  problem?: string | undefined;
  /** The tree before each deletion that can be undone, the latest last. */
  beforeDeletions?: Tree[];
}

type Query = Record<string, string | undefined>;

/** `fragment` has the whole tree, if that was too long for the query. */
export function readSheet(query: Query, fragment = ""): Sheet {
  const start = query.start ? readPosition(query.start) : START;
  const names = { black: name(query.black), white: name(query.white) };
  if (!start)
    return { ...names, start: START, tree: plant([""], ""), problem: pageText.analysis.badStart };

  let problem: string | undefined;
  const lines = (/^[a-h][1-8]/.test(fragment) ? fragment : (query.moves ?? ""))
    .toLowerCase()
    .split("_")
    .map((line) => {
      let position = start;
      for (const [i, square] of squaresOf(line).entries()) {
        if (!legalMoves(position).includes(square)) {
          problem ??= pageText.analysis.badMove(i + 1, square);
          return line.slice(0, 2 * i);
        }
        position = play(position, square).position;
      }
      return line;
    });
  const line = lines[Number(query.line ?? 0)] ?? lines[0] ?? "";
  const at = /^\d+$/.test(query.at ?? "") ? Number(query.at) : Infinity;
  return {
    ...names,
    ...readFacts(query, lines[0] ?? ""),
    start,
    problem,
    tree: { ...plant(lines, line), shown: Math.min(at, line.length / 2) },
  };
}

export function linkTo(
  { tree: { lines, line, shown }, ...rest }: Sheet,
  page = analysisLink,
): string {
  const at = 2 * shown < line.length ? shown : undefined;
  return page({ ...rest, lines, line: lines.indexOf(line), at });
}

export function sheetOf(game: ImportedGame): Sheet {
  const { black, white, date, event, times, given, time_control } = game;
  const result = game.result?.reason === "board" ? null : game.result;
  const played = game.moves.join("");
  const isNamed = [black, white, date, event, times.length, given].some(Boolean);
  const tree = plant([played, ...game.variations], played);
  return {
    ...{ black, white, date, event, times, given, time_control, result, tree },
    start: readPosition(game.start ?? "") ?? START,
    played: result || (isNamed && played) ? played : undefined,
  };
}

/** Whether the main line has been made something other than the game that the record is of. */
export function isRewritten({ played, tree }: Sheet): boolean {
  return played !== undefined && !tree.lines[0]?.startsWith(played);
}

/** How many of a line's first moves are the ones that the recorded game was given. */
export function givenIn({ given = 0, played = "" }: Facts, line: string): number {
  const moves = squaresOf(played).slice(0, given);
  const parting = moves.findIndex((square, i) => !line.startsWith(square, 2 * i));
  return parting < 0 ? moves.length : parting;
}

/** The whole tree. Moves tried after the end of a recorded game are one of its variations. */
export function recordOf(sheet: Sheet): Omit<Schemas["Export"], "format"> {
  const { black, white, date = "", event = "", result = null, played, tree } = sheet;
  const main = (isRewritten(sheet) ? undefined : played) ?? tree.lines[0] ?? "";
  const isAsPlayed = (made: number) => played?.startsWith(main.slice(0, 2 * made));
  return {
    ...{ black, white, date, event },
    start: unusualStart(sheet.start),
    moves: squaresOf(main),
    variations: tree.lines.filter((line) => line !== main),
    result: main === played ? result : null,
    times: (sheet.times ?? []).filter((_, i) => 2 * i < main.length && isAsPlayed(i + 1)),
    given: givenIn(sheet, main),
    time_control: sheet.time_control ?? null,
  };
}

function name(written = ""): string {
  return Array.from(written).slice(0, NAME_LENGTH).join("");
}

function readFacts(query: Query, main: string): Facts {
  const result = readResult(query.result ?? "");
  const times = (query.times?.split("_") ?? [])
    .slice(0, 64)
    .map((each) => (/^\d+(\.\d+)?$/.test(each) && +each <= MOST_SECONDS ? +each : null));
  const given = /^\d\d?$/.test(query.given ?? "") ? Number(query.given) : 0;
  const time_control = TIME_CONTROL.exec(query.time_control ?? "")?.[0] ?? null;
  const [date, event] = [name(query.date), name(query.event)];
  const facts = { date, event, result, times, given, time_control };
  const played = query.played === "none" ? "" : (query.played ?? main);
  const isNamed = [query.black, query.white, date, event, query.times, given].some(Boolean);
  return { ...facts, played: result || (isNamed && played) ? played : undefined };
}

function readResult(written: string): Schemas["StatedResult"] | null {
  const [side, how, lead = ""] = written.split("_");
  const reason = REASONS.find((each) => each === how);
  const winner = side === "black" || side === "white" ? side : null;
  const score = /^-?\d\d?$/.test(lead) ? Number(lead) : null;
  const sign = winner ? { black: 1, white: -1 }[winner] : 0;
  const agrees = score !== null && Math.sign(score) === sign && Math.abs(score) <= 64;
  return reason ? { winner, reason, score: agrees ? score : null } : null;
}
