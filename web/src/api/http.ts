import { text } from "../text";
import type { Hint, Me, NewRoom, Problem, Room, Rooms } from "./types";

export const API = "/api/v1";
const TIMEOUT_MS = 15_000;

/** The server said no, and why. */
export class Refused extends Error {
  constructor(readonly problem: Problem) {
    super(problem.detail);
  }
}

/** A sentence for the player about a request that failed. */
export function explain(error: unknown): string {
  return error instanceof Refused ? error.problem.detail : text.site.unreachable;
}

async function request<Answer>(path: string, body?: object): Promise<Answer> {
  const response = await fetch(API + path, {
    signal: AbortSignal.timeout(TIMEOUT_MS),
    ...(body && {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    }),
  });
  if (response.ok) return (await response.json()) as Answer;
  if (response.headers.get("Content-Type")?.startsWith("application/problem+json")) {
    throw new Refused((await response.json()) as Problem);
  }
  throw new Error(`${path} answered ${response.status}`);
}

export const api = {
  session: () => request<Me>("/session", {}),
  myRooms: () => request<Rooms>("/me/rooms"),
  publicRooms: () => request<Rooms>("/rooms"),
  createRoom: (room: NewRoom) => request<Room>("/rooms", room),
  hint: (roomId: string, turn: number) => request<Hint>(`/rooms/${roomId}/hint`, { turn }),
};
