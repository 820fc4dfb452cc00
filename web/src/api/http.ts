import { text } from "../text";
import { readAnswer } from "./newer";
import type { BoardId, Difficulty, NewRoom, Period, Problem, Schemas } from "../model/types";

export const API = "/api/v1";
const TIMEOUT_MS = 15_000;
const UPLOAD_TIMEOUT_MS = 60_000;
const EXPORT_TIMEOUT_MS = 300_000;

/** The server said no, and why. */
export class Refused extends Error {
  constructor(
    readonly problem: Problem,
    /** In seconds, where waiting helps. */ readonly retryAfter = 0,
  ) {
    super(problem.detail);
  }
}

/** A sentence for the player about a request that failed. */
export function explain(error: unknown): string {
  if (!(error instanceof Refused)) return text.site.unreachable;
  if (error.problem.status === 401) return text.session.notDone;
  return text.refusal({ ...error.problem, retryAfter: error.retryAfter });
}

export function isRefusal(error: unknown, code: string): boolean {
  return error instanceof Refused && error.problem.code === code;
}

let noteUnknownToken: (() => void) | undefined;

/** Hears of every request that is refused for its token, whoever made it. */
export function onUnknownToken(listener: () => void): void {
  noteUnknownToken = listener;
}

type Method = "GET" | "POST" | "PATCH" | "DELETE";

/** A file is sent as it is, and any other body as JSON. */
export async function send(
  method: Method,
  path: string,
  body?: object,
  timeoutMs = body instanceof Blob ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS,
): Promise<Response> {
  const isFile = body instanceof Blob;
  const response = await fetch(API + path, {
    method,
    signal: AbortSignal.timeout(timeoutMs),
    ...(body && {
      headers: { "Content-Type": isFile ? "application/octet-stream" : "application/json" },
      body: isFile ? body : JSON.stringify(body),
    }),
  });
  if (response.ok) return response;
  if (response.status === 401 && path !== "/session") noteUnknownToken?.();
  if (response.headers.get("Content-Type")?.startsWith("application/problem+json")) {
    throw new Refused(
      (await response.json()) as Problem,
      Number(response.headers.get("Retry-After")),
    );
  }
  throw new Error(`${path} answered ${response.status}`);
}

/** `Answer` names the shape that comes back, if one does. */
async function request<Answer extends keyof Schemas = never>(
  method: Method,
  path: string,
  body?: object,
): Promise<Schemas[Answer]> {
  const response = await send(method, path, body);
  return (response.status === 204 ? null : readAnswer(await response.text())) as Schemas[Answer];
}

export const part = encodeURIComponent;

export const api = {
  time: () => request<"Time">("GET", "/time"),
  myRooms: () => request<"Rooms">("GET", "/me/rooms"),
  publicRooms: () => request<"Rooms">("GET", "/rooms"),
  room: (id: string) => request<"Room">("GET", `/rooms/${part(id)}`),
  createRoom: (room: NewRoom) => request<"Room">("POST", "/rooms", room),
  hint: (roomId: string, turn: number) =>
    request<"Hint">("POST", `/rooms/${roomId}/hint`, { turn }),
  resign: (roomId: string, game: string) =>
    request<"Room">("POST", `/rooms/${roomId}/resign`, { game }),
  seek: () => request<"Queue">("POST", "/queue"),
  stopSeeking: () => request<"Queue">("DELETE", "/queue"),

  session: (opening: Schemas["Opening"]) => request<"Me">("POST", "/session", opening),
  me: () => request<"Me">("GET", "/me"),
  signUp: (name: string, password: string) =>
    request<"SignedUp">("POST", "/sign-up", { name, password }),
  signIn: (name: string, password: string) =>
    request<"SignedIn">("POST", "/sign-in", { name, password }),
  signOut: (everywhere: boolean) => request("POST", "/sign-out", { everywhere }),
  recover: (name: string, recovery_code: string, new_password: string) =>
    request<"Recovered">("POST", "/recover", { name, recovery_code, new_password }),
  changePassword: (password: string, new_password: string) =>
    request("POST", "/me/password", { password, new_password }),
  renewRecoveryCode: (password: string) =>
    request<"RecoveryCode">("POST", "/me/recovery-code", { password }),
  tokens: () => request<"Tokens">("GET", "/me/tokens"),
  makeToken: (password: string, label: string, command_id: string) =>
    request<"ApiToken">("POST", "/me/tokens", { password, label, command_id, become_bot: true }),
  revokeToken: (id: string) => request("DELETE", `/me/tokens/${part(id)}`),
  myData: async () => (await send("GET", "/me/export", undefined, EXPORT_TIMEOUT_MS)).blob(),
  deleteMe: (password: string) => request("POST", "/me/delete", { password }),

  profile: (id: string) => request<"Profile">("GET", `/players/${part(id)}`),
  history: (id: string, page: number) =>
    request<"History">("GET", `/players/${part(id)}/games?page=${page}`),
  game: (id: string) => request<"FinishedGame">("GET", `/games/${part(id)}`),
  leaderboard: (board: BoardId, period: Period, page: number) =>
    request<"Leaderboard">("GET", `/leaderboards/${board}?period=${period}&page=${page}`),
  progression: () => request<"Progression">("GET", "/progression"),
  inventory: () => request<"Inventory">("GET", "/me/equipment"),
  equip: (choice: Schemas["Equip"]) => request<"Inventory">("PATCH", "/me/equipment", choice),

  review: (id: string) => request<"Review">("GET", `/games/${part(id)}/review`),
  makeReview: (id: string) => request<"Review">("POST", `/games/${part(id)}/review`),
  analyse: (line: Schemas["AskAnalysis"]) => request<"Analysis">("POST", "/analysis", line),
  reviewLine: (line: Schemas["AskAnalysis"]) => request<"Review">("POST", "/analysis/review", line),
  dailyPuzzle: () => request<"Puzzle">("GET", "/puzzles/daily"),
  randomPuzzle: (difficulty: Difficulty) =>
    request<"Puzzle">("GET", `/puzzles/random?difficulty=${difficulty}`),
  myPuzzles: () => request<"Puzzles">("GET", "/me/puzzles"),
  puzzle: (id: string) => request<"Puzzle">("GET", `/puzzles/${part(id)}`),
  solution: (id: string) => request<"Solution">("GET", `/puzzles/${part(id)}/solution`),
  tryPuzzle: (id: string, moves: string[]) =>
    request<"PuzzleAnswer">("POST", `/puzzles/${part(id)}/moves`, { moves }),
};
