import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";

import { serverClock } from "../../model/clock";
import { api } from "../../api/calls";
import { explain } from "../../api/http";
import { hasEnded, refreshMe } from "../../api/session";
import type { Queue } from "../../model/types";
import { playSound } from "../../shared/ui/sound";

const ASK_EVERY_MS = 1000;

interface Place {
  waiting: Queue["waiting"];
  /** Why the last try failed. The next one follows by itself. */
  problem: string | null;
}

/** Holds a place in the ranked queue while the component lives, and goes to the game it finds. */
export function useQueue(): Place {
  const [place, setPlace] = useState<Place>({ waiting: null, problem: null });
  // The router makes a new function for each address, and any of them works.
  const [{ route }] = useState(useLocation());

  useEffect(() => {
    const left = new AbortController();
    // A tab that is closed would otherwise keep its place, and could be paired, for a few seconds.
    const leaveAtOnce = () => void api.stopSeeking().catch(() => null);
    addEventListener("pagehide", leaveAtOnce, { signal: left.signal });
    const seek = async () => {
      while (!left.signal.aborted) {
        try {
          await readClock();
          const { room, waiting } = await api.seek();
          if (room) return room;
          setPlace({ waiting, problem: null });
        } catch (error) {
          setPlace({ waiting: null, problem: explain(error) });
          if (hasEnded(error)) await refreshMe();
        }
        await pause(left.signal);
      }
      // A game may have begun just now. If this fails, silence gives up the place.
      return (await api.stopSeeking().catch(() => null))?.room;
    };
    void seek().then((room) => {
      if (!room) return;
      playSound("attention");
      // In the queue's place, so that Back doesn't join it again.
      route(`/r/${room.id}`, !left.signal.aborted);
    });
    return () => left.abort();
  }, [route]);

  return place;
}

function pause(cutShort: AbortSignal): Promise<unknown> {
  return new Promise((resolve) => {
    cutShort.onabort = resolve;
    setTimeout(resolve, cutShort.aborted ? 0 : ASK_EVERY_MS);
  });
}

async function readClock(): Promise<void> {
  if (serverClock.now() !== null) return;
  const sentAt = performance.now();
  serverClock.learn((await api.time()).now, sentAt, performance.now());
}
