import type { Schemas } from "../../model/types";
import { type Position, START, writePosition } from "../../model/reversi";

/** An unusual start as the API writes it, or null for the usual one. */
export function unusualStart(start: Position): string | null {
  const written = writePosition(start);
  return written === writePosition(START) ? null : written;
}

/** What a record says about its game, besides the players and the moves. */
export interface Facts {
  date?: string;
  event?: string;
  /** Only where the board doesn't tell it. */
  result?: Schemas["StatedResult"] | null;
  /** The seconds that each move took. */
  times?: (number | null)[];
  /** How many of the first moves were given, and not played. */
  given?: number;
  /** As PGN spells it, such as 180+2. */
  time_control?: string | null;
  /** The transcript of the game itself, to which the result, the times and `given` belong. */
  played?: string | undefined;
}

export interface Place extends Facts {
  /** Transcripts, the main line first. */
  lines: string[];
  /** Which of them is followed, and how many of its moves are on the board if not all. */
  line?: number;
  at?: number | undefined;
  start?: Position;
  black?: string;
  white?: string;
}

export const analysisLink = (place: Place): string => linkTo("/analysis", place);
export const explorerLink = (place: Place): string => linkTo("/explorer", place);
export const reviewLink = (place: Place): string => linkTo("/review", place);

/** Servers and proxies refuse a long address, but never see what follows its #. */
const LONGEST_MOVES = 2000;

function linkTo(page: string, place: Place): string {
  const { lines, line, at, start = START, black, white, date, event, result, played } = place;
  const moves = lines.join("_");
  const fits = moves.length <= LONGEST_MOVES;
  const fields = {
    moves: fits ? moves : lines[0],
    line: line || "",
    at,
    start: unusualStart(start),
    black,
    white,
    date,
    event,
    result: result && [result.winner ?? "draw", result.reason, result.score].join("_"),
    times: place.times?.join("_"),
    given: place.given || "",
    time_control: place.time_control,
    played: played === undefined || played === lines[0] ? "" : played || "none",
  };
  const query = new URLSearchParams(
    Object.entries(fields)
      .map(([key, value]) => [key, String(value ?? "")])
      .filter(([, value]) => value),
  ).toString();
  return (query ? `${page}?${query}` : page) + (fits ? "" : `#${moves}`);
}
