import { useCallback } from "preact/hooks";

import { me } from "../../api/session";
import { tournaments } from "../../api/tournaments";
import { useFresh } from "../../api/useFresh";

const POLL_MS = 30_000;
const MOST_OWN = 6;
const A_ROW = 3;

/** The visitor's own tournaments and the site's next arenas. With none, or no answer, it is absent. */
export function Tournaments() {
  const viewer = me.value?.id;
  const { answer } = useFresh(
    useCallback(async () => {
      if (!viewer) return null;
      const [own, listed] = await Promise.all([tournaments.mine(), tournaments.listed()]);
      const events = own.tournaments.slice(0, MOST_OWN);
      for (const each of listed.tournaments) {
        const isNew = each.official && !events.some(({ id }) => id === each.id);
        if (isNew && events.length < A_ROW) events.push(each);
      }
      return events.length > 0 ? { events, ...(await import("./TournamentStrip")) } : null;
    }, [viewer]),
    POLL_MS,
  );
  return answer && <answer.TournamentStrip events={answer.events} />;
}
