/** The last release kept a solver's progress in the browser. It moves to the server, once. */

import { learning } from "../../api/learning";
import { asPlayer } from "../../api/session";
import { withStorage } from "../../model/preference";

const KEYS = { solved: "outflank.solved", seen: "outflank.revealed" } as const;
const ID = /^([a-z2-7]{16}-)?[1-9]\d{0,5}$/;
/** As many as one request holds. */
const AT_ONCE = 500;

async function bringAlong(): Promise<void> {
  for (const [outcome, key] of Object.entries(KEYS)) {
    const written = withStorage((storage) => storage.getItem(key)) ?? "";
    const ids = written.split(" ").filter((id) => ID.test(id));
    while (ids.length > 0) await learning.bringOutcomes({ [outcome]: ids.splice(0, AT_ONCE) });
    withStorage((storage) => storage.removeItem(key));
  }
}

/** Makes a request about puzzles. What can't be brought along now stays for the next one. */
export function asSolver<Answer>(request: () => Promise<Answer>): Promise<Answer> {
  return asPlayer(() => bringAlong().then(request, request));
}
