import "./ranked.css";

import { useEffect, useState } from "preact/hooks";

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
import { useQueue } from "./useQueue";

const words = text.ranked;
/** All of a player's tabs share one place in the queue, so cancelling in one tells the others. */
const cancellations = new BroadcastChannel("ranked");

export function RankedPage() {
  const asked = useAnswer(identify);
  const player = me.value;
  // Coming back to this page's history entry is no wish to start a ranked game.
  const [paused, setPaused] = useState("queued" in (history.state ?? {}));
  useEffect(() => {
    history.replaceState({ ...history.state, queued: true }, "");
    cancellations.onmessage = () => setPaused(true);
  }, []);
  if (!player) return <PendingPage asked={asked} />;
  if (player.rating && paused) {
    const seek = (
      <Button kind="primary" onPress={() => setPaused(false)}>
        {words.seek}
      </Button>
    );
    return <Notice title={words.pausedTitle} detail={words.pausedDetail} action={seek} />;
  }
  // Someone who has just signed up is still saving their recovery code.
  if (player.rating && !entryDialog.value) return <Search key={player.id} rating={player.rating} />;
  const entry = (
    <div class="button-row">
      <EntryButtons />
    </div>
  );
  return <Notice title={words.inviteTitle} detail={words.inviteDetail} action={entry} />;
}

function Search({ rating }: { rating: Rating }) {
  const { waiting, problem } = useQueue();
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
