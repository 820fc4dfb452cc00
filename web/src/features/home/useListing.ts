import { useEffect, useState } from "preact/hooks";

import { asPlayer, me } from "../../api/session";
import type { Room, Rooms } from "../../model/types";

const REFRESH_MS = 10_000;

export type Listing = Room[] | "loading" | "failed";

/** A list that stays fresh while the tab is in view, and outlasts a failed refresh. */
export function useListing(load: () => Promise<Rooms>): [Listing, reload: () => void] {
  const [listing, setListing] = useState<Listing>("loading");
  const [reloads, setReloads] = useState(0);
  const player = me.value?.id;
  useEffect(() => {
    const refresh = () => {
      if (document.hidden) return;
      asPlayer(load).then(
        ({ rooms }) => setListing(rooms),
        () => setListing((known) => (known === "loading" ? "failed" : known)),
      );
    };
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      removeEventListener("visibilitychange", refresh);
    };
  }, [load, player, reloads]);
  return [listing, () => setReloads((n) => n + 1)];
}
