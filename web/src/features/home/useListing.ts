import { useEffect, useState } from "preact/hooks";

import { api } from "../../api/calls";
import { onNews } from "../../api/notices";
import { asPlayer, me } from "../../api/session";
import type { Room, Rooms } from "../../model/types";

const POLL_MS = 10_000;

export type Listing = Room[] | "loading" | "failed";

interface Source {
  load: () => Promise<Rooms>;
  /** Calls `refresh` whenever the list may have changed, until the answer is called. */
  follow: (refresh: () => void) => () => void;
}

export const MY_ROOMS: Source = {
  load: api.myRooms,
  follow: (refresh) => onNews("rooms", refresh),
};

/** They change all the time, and are the same for everybody. */
export const PUBLIC_ROOMS: Source = {
  load: api.publicRooms,
  follow(refresh) {
    const timer = setInterval(refresh, POLL_MS);
    addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      removeEventListener("visibilitychange", refresh);
    };
  },
};

/** A list that stays fresh while the tab is in view, and outlasts a failed refresh. */
export function useListing({ load, follow }: Source): [Listing, reload: () => void] {
  const [listing, setListing] = useState<Listing>("loading");
  const [reloads, setReloads] = useState(0);
  const player = me.value?.id;
  useEffect(() => {
    let asked = 0;
    let retry: ReturnType<typeof setTimeout> | undefined;
    const refresh = () => {
      clearTimeout(retry);
      if (document.hidden) return;
      const own = ++asked;
      asPlayer(load).then(
        ({ rooms }) => own === asked && setListing(rooms),
        () => {
          if (own !== asked) return;
          setListing((known) => (known === "loading" ? "failed" : known));
          retry = setTimeout(refresh, POLL_MS);
        },
      );
    };
    refresh();
    const stop = follow(refresh);
    return () => {
      asked++;
      clearTimeout(retry);
      stop();
    };
  }, [load, follow, player, reloads]);
  return [listing, () => setReloads((n) => n + 1)];
}
