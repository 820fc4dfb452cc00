import { collections } from "../../api/collections";
import { explain, Refused } from "../../api/http";
import { records } from "../../api/records";
import { asPlayer } from "../../api/session";
import type { Imported, ImportedGame } from "../../model/types";
import { pageText } from "../../text/pages";
import type { Import } from "./latest";

/** No room, or a part of the site that is down. Any other refusal would meet a plain import too. */
const ABOUT_KEEPING = [409, 503];

interface Outcome extends Pick<Imported, "bad_games"> {
  found: Import;
  /** If it is the only one. */
  game?: ImportedGame | undefined;
}

/** Keeps the files' games if it can, and reads them even if it can't. */
export async function importFiles(files: Blob[]): Promise<Outcome> {
  let kept;
  try {
    kept = await collections.keep(files);
  } catch (error) {
    const status = error instanceof Refused ? error.problem.status : null;
    if (status && !ABOUT_KEEPING.includes(status)) throw error;
    const { games, bad_games } = await asPlayer(() => records.importGames(files));
    const whyNot = status === 409 ? explain(error) : pageText.collections.outOfReach;
    return { found: { games, whyNot }, bad_games, game: games[1] ? undefined : games[0] };
  }
  const { collection, already_kept, bad_games } = kept;
  const outcome = { found: { id: collection.id, wasKept: already_kept }, bad_games };
  if (collection.games > 1) return outcome;
  const listed = await collections.search(collection.id, { search: "", page: 1 }).catch(() => null);
  return { ...outcome, game: listed?.games[0] };
}
