import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";

import { explain, isRefusal } from "../../api/http";
import { seek } from "../../api/notices";
import { hasEnded } from "../../api/session";
import type { Waiting } from "../../model/types";
import { playSound } from "../../shared/ui/sound";

interface Place {
  waiting: Waiting | null;
  /** Why the last try failed. The next one follows by itself. */
  problem: string | null;
}

/** Holds a place in the ranked queue while the component lives, and goes to the game it finds. */
export function useQueue(onLiveGame: () => void): Place {
  const [place, setPlace] = useState<Place>({ waiting: null, problem: null });
  // The router makes a new function for each address, and any of them works.
  const [{ route }] = useState(useLocation());

  useEffect(() => {
    let here = true;
    const stop = seek(
      { pool: "turn", rated: true },
      {
        onWaiting: (waiting) => setPlace({ waiting, problem: null }),
        onCutOff: (problem) => setPlace({ waiting: null, problem }),
        onRefusal: (refusal) => {
          if (here && isRefusal(refusal, "in_live_game")) onLiveGame();
          else if (!hasEnded(refusal)) setPlace({ waiting: null, problem: explain(refusal) });
        },
        onPaired: (roomId) => {
          playSound("attention");
          // In the queue's place, so that Back doesn't join it again.
          route(`/r/${roomId}`, here);
        },
      },
    );
    return () => {
      here = false;
      stop();
    };
  }, [route, onLiveGame]);

  return place;
}
