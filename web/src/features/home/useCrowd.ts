import { useEffect, useState } from "preact/hooks";

import { api } from "../../api/calls";
import { ended, me } from "../../api/session";
import type { Schemas } from "../../model/types";
import { searchEndedAt } from "../../shared/pairing/search";

type Crowd = Schemas["Pools"];

const POLL_MS = 4000;
/** The server's counts are up to a second old, so for this long they may hold a place given up. */
const STALE_MS = 1500;

/** Who is online, and who waits besides the viewer. Null while unknown: old counts aren't true. */
export function useCrowd(): Crowd | null {
  const [crowd, setCrowd] = useState<Crowd | null>(null);
  const viewer = ended.value ? null : me.value?.id;
  useEffect(() => {
    if (viewer === undefined) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const look = () => {
      const wait = searchEndedAt + STALE_MS - Date.now();
      clearTimeout(timer);
      timer = setTimeout(look, wait > 0 ? Math.min(wait, STALE_MS) : POLL_MS);
      if (wait > 0 || document.hidden) return;
      api
        .pools()
        .then((all) => (viewer ? withoutViewer(all) : all))
        .then(setCrowd, () => setCrowd(null));
    };
    look();
    addEventListener("visibilitychange", look);
    return () => {
      clearTimeout(timer);
      removeEventListener("visibilitychange", look);
    };
  }, [viewer]);
  return crowd;
}

/** They may be waiting in this tab, in another, or on another device. */
async function withoutViewer(crowd: Crowd): Promise<Crowd> {
  const isAnyLive = crowd.pools.some((it) => it.pool !== "correspondence" && it.rated + it.casual);
  // No bot is counted, and a correspondence tile shows its own place instead of a count.
  const own = isAnyLive && !me.peek()?.bot && (await api.place("turn")).waiting;
  if (!own) return crowd;
  const others = { [own.rated ? "rated" : "casual"]: own.others };
  const pools = crowd.pools.map((each) => (each.pool === own.pool ? { ...each, ...others } : each));
  return { ...crowd, pools };
}
