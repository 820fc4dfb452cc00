import "./seek.css";

import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";

import { api } from "../../api/calls";
import { explain } from "../../api/http";
import { serverClock } from "../../model/clock";
import type { Me, Rating, Waiting } from "../../model/types";
import { POOL_TIMES } from "../../shared/pairing/pools";
import { type Search, stopSearch } from "../../shared/pairing/search";
import { ComputerDialog } from "../../shared/setup/ComputerDialog";
import { minutesAndSeconds, timeName } from "../../shared/terms/wording";
import { Button } from "../../shared/ui/Button";
import { Icon } from "../../shared/ui/Icon";
import { announce, toast } from "../../shared/ui/Messages";
import { useTitle } from "../../shared/ui/title";
import { text } from "../../text";
import { pageText } from "../../text/pages";

const words = pageText.seek;

interface Props {
  search: Search;
  player: Me;
  /** The player is going to another page, and wants the search to go on. */
  onMeanwhile: () => void;
}

export function Searching({
  search: { wish, waiting, problem, penalty },
  player,
  onMeanwhile,
}: Props) {
  const [choosing, setChoosing] = useState(false);
  const { route } = useLocation();
  const rating = wish.rated ? player.pools[wish.pool] : undefined;
  const waitedMs = waiting ? Math.max(0, (serverClock.now() ?? 0) - waiting.since) : 0;
  const news = waiting && (waiting.others ? words.others(waiting.others) : words.empty);
  const terms = [
    text.terms.pool[wish.pool],
    timeName(POOL_TIMES[wish.pool]),
    wish.rated ? text.terms.rated : text.terms.casual,
  ];
  useTitle(text.pairing.searching);

  const isBotOffered = waiting?.house_bot ?? false;
  useEffect(() => {
    if (isBotOffered) announce(words.houseBot);
  }, [isBotOffered]);
  const playBot = () => {
    stopSearch();
    return api.houseGame({ pool: wish.pool }).then(
      ({ id }) => route(`/r/${id}`, true),
      (error: unknown) => toast(explain(error), "problem"),
    );
  };

  const chooseLevel = () => {
    onMeanwhile();
    setChoosing(true);
  };

  return (
    <div class="search">
      <div class="search-art">
        <span class="spinner" />
      </div>
      <div>
        <h1>{penalty ? words.held : text.pairing.searching}</h1>
        <p class="muted">{terms.join(" · ")}</p>
      </div>
      <dl class="card">
        <Fact
          label={penalty ? words.startsIn : words.waited}
          value={minutesAndSeconds(penalty || Math.round(waitedMs / 1000))}
        />
        {rating && (
          <>
            <Fact label={words.yours} value={text.rating.value(rating.value, rating.provisional)} />
            <Fact label={words.window} value={opponents(rating, waiting)} />
          </>
        )}
      </dl>
      <p class={problem || penalty ? "search-problem" : "muted"} role="status">
        {penalty ? words.dodging : (problem ?? news)}
      </p>
      <div class="button-row">
        <a class="button" href="/" onClick={stopSearch}>
          {text.site.cancel}
        </a>
        {isBotOffered && (
          <Button kind="primary" icon="chip" onPress={playBot}>
            {words.houseBot}
          </Button>
        )}
      </div>
      {isBotOffered && <small>{words.houseBotDetail}</small>}
      <div class="meanwhile" role="group" aria-label={words.meanwhile}>
        <small aria-hidden="true">{words.meanwhile}</small>
        <a class="button quiet" href="/puzzles" onClick={onMeanwhile}>
          <Icon name="target" />
          {text.puzzles.title}
        </a>
        <Button kind="quiet" icon="chip" onPress={chooseLevel}>
          {words.computer}
        </Button>
      </div>
      {choosing && <ComputerDialog title={text.home.computer} onClose={() => setChoosing(false)} />}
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
