import createClient from "openapi-fetch";

import type { paths } from "../model/schema";
import type { Problem } from "../model/types";
import { text } from "../text";

export const API = "/api/v1";
const TIMEOUT_MS = 15_000;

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
  if (error.problem.status === 401 && !error.problem.ban) return text.session.notDone;
  return text.refusal({ ...error.problem, retryAfter: error.retryAfter });
}

export function isRefusal(error: unknown, code: string): boolean {
  return error instanceof Refused && error.problem.code === code;
}

/** Not `randomUUID`, which plain http lacks. */
export const newCommandId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

let noteUnknownToken: (() => void) | undefined;

/** Hears of every request that is refused for its token, whoever made it. */
export function onUnknownToken(listener: () => void): void {
  noteUnknownToken = listener;
}

/** Anything but a success is thrown, so a call that returns has its data. */
async function send(request: Request, timeoutMs = TIMEOUT_MS): Promise<Response> {
  const response = await fetch(request, { signal: AbortSignal.timeout(timeoutMs) });
  if (response.ok) return response;
  if (response.status === 401 && !request.url.endsWith("/session")) noteUnknownToken?.();
  if (response.headers.get("Content-Type")?.startsWith("application/problem+json")) {
    throw new Refused(
      (await response.json()) as Problem,
      Number(response.headers.get("Retry-After")),
    );
  }
  throw new Error(`${request.url} answered ${response.status}`);
}

/** The API's routes, without their common beginning. */
type Routes = {
  [Path in keyof paths as Path extends `${typeof API}${infer Route}` ? Route : never]: paths[Path];
};

export const client = createClient<Routes>({ baseUrl: location.origin + API, fetch: send });

/** The option for a call that may take longer than most. */
export const within = (ms: number) => ({ fetch: (request: Request) => send(request, ms) });

export async function dataOf<Data>(call: Promise<{ data?: Data }>): Promise<Data> {
  return (await call).data as Data;
}
