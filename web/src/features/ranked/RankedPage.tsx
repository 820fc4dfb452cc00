import "./ranked.css";

import { useCallback, useEffect, useState } from "preact/hooks";

import { EntryButtons, entryDialog } from "../../shared/entry/entry";
import { serverClock } from "../../model/clock";
import { identify, me } from "../../api/session";
import type { Rating, Waiting } from "../../model/types";
import { useAnswer } from "../../api/useAnswer";
import { ComputerDialog } from "../../shared/setup/ComputerDialog";
import { text } from "../../text";
import { Button } from "../../shared/ui/Button";
import { Notice } from "../../shared/ui/Notice";
import { PendingPage } from "../../shared/ui/Page";
import { useTitle } from "../../shared/ui/title";
import { useObstacle } from "../../shared/study/useObstacle";
import { useQueue } from "./useQueue";

const words = text.ranked;
/** All of a player's tabs share one place in the queue, so cancelling in one tells the others. */
const cancellations = new BroadcastChannel("ranked");

/** Whose wish for a game the page acts on. An `open` one is for whoever turns out to be playing. */
type Wish = "none" | "barred" | "open" | { of: string | null };

export function RankedPage() {
  const asked = useAnswer(identify);
  const player = me.value;
  const account = player?.rating ? player.id : null;
  // Only what is done on this page starts a search: not Back, a sign-in elsewhere or a game's end.
  const [wish, setWish] = useState<Wish>("queued" in (history.state ?? {}) ? "none" : "open");
  const onLiveGame = useCallback(() => setWish("barred"), []);
  useEffect(() => {
    history.replaceState({ ...history.state, queued: true }, "");
    cancellations.onmessage = () => setWish("none");
  }, []);
  // Someone who has just signed up is still saving their recovery code.
  const isEntering = entryDialog.value !== null;
  useEffect(() => {
    const isKnown = player?.guest === true || account !== null; // a new account's rating comes late
    if (isEntering && !account) setWish("open");
    else if (isKnown && !isEntering && wish === "open") setWish({ of: account });
  }, [isEntering, player, account, wish]);

  if (!player || (account && wish === "open" && !isEntering)) return <PendingPage asked={asked} />;
  if (account && wish === "barred") return <InLiveGame onOver={() => setWish("none")} />;
  if (player.rating && !isEntering) {
    if (typeof wish === "object" && wish.of === account) {
      return <Search key={account} rating={player.rating} onLiveGame={onLiveGame} />;
    }
    const seek = (
      <Button kind="primary" onPress={() => setWish({ of: account })}>
        {words.seek}
      </Button>
    );
    return <Notice title={words.pausedTitle} detail={words.pausedDetail} action={seek} />;
  }
  const entry = (
    <div class="button-row">
      <EntryButtons />
    </div>
  );
  return <Notice title={words.inviteTitle} detail={words.inviteDetail} action={entry} />;
}

function InLiveGame({ onOver }: { onOver: () => void }) {
  const roomId = useObstacle("in_live_game", onOver);
  const action = roomId && (
    <a class="button primary" href={`/r/${roomId}`}>
      {text.study.toGame}
    </a>
  );
  return <Notice title={words.pausedTitle} detail={words.inLiveGame} action={action} />;
}

function Search({ rating, onLiveGame }: { rating: Rating; onLiveGame: () => void }) {
  const { waiting, problem } = useQueue(onLiveGame);
  const [choosing, setChoosing] = useState(false);
  const alone = waiting?.others === 0;
  const waitedMs = waiting ? (serverClock.now() ?? 0) - waiting.since : 0;
  useTitle(words.searching);
  return (
    <div class="search">
      <div class="search-art">
        <span class="spinner" />
      </div>
      <div>
        <h1>{words.searching}</h1>
        <p class="muted">{words.rules}</p>
      </div>
      <dl class="card">
        <Fact label={words.waited} value={words.clock(Math.max(0, Math.round(waitedMs / 1000)))} />
        <Fact label={words.yours} value={text.rating.value(rating.value, rating.provisional)} />
        <Fact label={words.window} value={opponents(rating, waiting)} />
      </dl>
      <p class={problem ? "search-problem" : "muted"} role="status">
        {problem ??
          (waiting && `${alone ? words.empty : words.others(waiting.others)} ${words.widens}`)}
      </p>
      <div class="button-row">
        <a class="button" href="/" onClick={() => cancellations.postMessage(null)}>
          {text.site.cancel}
        </a>
        {alone && (
          <Button icon="chip" onPress={() => setChoosing(true)}>
            {words.computer}
          </Button>
        )}
      </div>
      {alone && <small>{words.leavesQueue}</small>}
      {rating.provisional && <small>{text.rating.provisionalNote}</small>}
      {choosing && <ComputerDialog title={words.computer} onClose={() => setChoosing(false)} />}
    </div>
  );
}

function opponents({ value }: Rating, waiting: Waiting | null): string {
  if (!waiting) return "…";
  const { window } = waiting;
  return window < value ? words.range(value - window, value + window) : words.anyRating;
}

function Fact({ label, value }: { label: string; value: string }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  );
}
