import { useCallback, useEffect, useMemo, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso";

import type { LiveWish } from "../../api/notices";
import { me } from "../../api/session";
import { useAnswer } from "../../api/useAnswer";
import { POOLS } from "../../model/types";
import { EntryButtons, entryDialog } from "../../shared/entry/entry";
import { wasInterrupted } from "../../shared/pairing/interrupted";
import {
  addressOf,
  enterBy,
  resumeSearch,
  search,
  startSearch,
  stopSearch,
} from "../../shared/pairing/search";
import { useObstacle } from "../../shared/study/useObstacle";
import { Button } from "../../shared/ui/Button";
import { Notice } from "../../shared/ui/Notice";
import { PendingPage } from "../../shared/ui/Page";
import { pageText } from "../../text/pages";
import { Searching } from "./Searching";

const words = pageText.seek;
const LIVE_POOLS = POOLS.filter((pool) => pool !== "correspondence");

/** The route's own query: while the next page's code loads, the location is already that page's. */
export function SeekPage({ query = {} }: { query?: Record<string, string> }) {
  const pool = LIVE_POOLS.find((each) => each === query.pool) ?? "turn";
  const wish = { pool, rated: !("casual" in query) };
  return <Seek key={addressOf(wish)} wish={wish} />;
}

function Seek({ wish }: { wish: LiveWish }) {
  // The router makes a new function for each address, and any of them works.
  const [{ route }] = useState(useLocation());
  const player = me.value;
  const isOwn = search.value !== null && addressOf(search.value.wish) === addressOf(wish);
  // Only what is done on this page starts a search: not Back, a sign-in elsewhere or a game's end.
  const [state, setState] = useState<"wanted" | "done" | "barred">(
    isOwn || "queued" in (history.state ?? {}) ? "done" : "wanted",
  );
  const listener = useMemo(
    () => ({ onPaired: enterBy(route), onLiveGame: () => setState("barred") }),
    [route],
  );
  const asked = useAnswer(useCallback(() => resumeSearch(listener), [listener]));
  // A search that was carried to another page goes on when this one is left again.
  const isCarried = useRef(isOwn);
  useEffect(() => {
    history.replaceState({ ...history.state, queued: true }, "");
    return () => {
      if (!isCarried.current && search.peek()) stopSearch();
    };
  }, []);

  // Someone who has just signed up is still saving their recovery code.
  const isEntering = entryDialog.value !== null;
  const mustSignUp = wish.rated && player?.guest === true;
  useEffect(() => {
    if (isEntering && mustSignUp) setState("wanted");
    if (state !== "wanted" || isEntering || !player) return;
    if (wish.rated && !player.guest && !player.rating) return; // a new account's comes late
    setState("done");
    if (mustSignUp) return;
    startSearch(wish, listener);
  }, [isEntering, mustSignUp, player, state, wish, listener]);

  if (search.value && isOwn && player) {
    const carry = () => (isCarried.current = true);
    return <Searching search={search.value} player={player} onMeanwhile={carry} />;
  }
  if (!player || wasInterrupted() || (state === "wanted" && !isEntering)) {
    return <PendingPage asked={asked} />;
  }
  if (state === "barred") return <InLiveGame onOver={() => setState("done")} />;
  if (mustSignUp || (isEntering && state === "wanted")) {
    const entry = (
      <div class="button-row">
        <EntryButtons />
        <a class="button" href={addressOf({ ...wish, rated: false })}>
          {words.casual}
        </a>
      </div>
    );
    return <Notice title={words.inviteTitle} detail={words.inviteDetail} action={entry} />;
  }
  const seek = (
    <Button kind="primary" onPress={() => setState("wanted")}>
      {words.seek}
    </Button>
  );
  return <Notice title={words.pausedTitle} detail={words.pausedDetail} action={seek} />;
}

function InLiveGame({ onOver }: { onOver: () => void }) {
  const roomId = useObstacle("in_live_game", onOver);
  const action = roomId && (
    <a class="button primary" href={`/r/${roomId}`}>
      {words.toGame}
    </a>
  );
  return <Notice title={words.pausedTitle} detail={words.inLiveGame} action={action} />;
}
