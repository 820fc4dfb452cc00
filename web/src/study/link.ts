import { type Position, START, writePosition } from "../rules/reversi";

/** An unusual start as the API writes it, or null for the usual one. */
export function unusualStart(start: Position): string | null {
  const written = writePosition(start);
  return written === writePosition(START) ? null : written;
}

interface Place {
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
export const reviewLink = (place: Place): string => linkTo("/review", place);

function linkTo(page: string, { lines, line, at, start = START, black, white }: Place): string {
  const fields = {
    moves: lines.join("_"),
    line: line || "",
    at,
    start: unusualStart(start),
    black,
    white,
  };
  const query = new URLSearchParams(
    Object.entries(fields)
      .map(([key, value]) => [key, String(value ?? "")])
      .filter(([, value]) => value),
  ).toString();
  return query ? `${page}?${query}` : page;
}
