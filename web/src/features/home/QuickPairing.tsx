import "./pairing.css";

import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";

import { api } from "../../api/calls";
import { explain } from "../../api/http";
import { onNews } from "../../api/notices";
import { asPlayer, me } from "../../api/session";
import { type Pool, POOLS } from "../../model/types";
import { openEntry } from "../../shared/entry/entry";
import { POOL_TIMES, prefersRated, wantsRated } from "../../shared/pairing/pools";
import { addressOf } from "../../shared/pairing/search";
import { clockName } from "../../shared/terms/wording";
import { Switch } from "../../shared/ui/fields";
import { toast } from "../../shared/ui/Messages";
import { text } from "../../text";
import { useCrowd } from "./useCrowd";

const words = text.pairing;

export function QuickPairing() {
  const crowd = useCrowd();
  const rated = wantsRated();
  const waitingIn = (pool: Pool) =>
    crowd?.pools.find((each) => each.pool === pool)?.[rated ? "rated" : "casual"] ?? 0;
  return (
    <section class="pairing card" aria-label={words.title}>
      <div class="pairing-head">
        <h2>{words.title}</h2>
        <small>{crowd && crowd.online > 0 && words.online(crowd.online)}</small>
        {me.value?.guest === false && (
          <Switch
            label={text.terms.rated}
            on={rated}
            onChange={(on) => (prefersRated.value = on)}
          />
        )}
      </div>
      <div class="pools">
        {POOLS.map((pool) =>
          pool === "correspondence" ? (
            <SlowPool key={pool} rated={rated} others={waitingIn(pool)} />
          ) : (
            <a key={pool} href={addressOf({ pool, rated })}>
              <Tile pool={pool} others={waitingIn(pool)} />
            </a>
          ),
        )}
      </div>
    </section>
  );
}

function Tile({ pool, others, note }: { pool: Pool; others: number; note?: string }) {
  const { clock, days, turn_seconds } = POOL_TIMES[pool];
  const time = clock
    ? clockName(clock)
    : days
      ? text.terms.inDays(days)
      : text.terms.seconds(turn_seconds ?? 0);
  return (
    <>
      <strong>{time}</strong> <span>{note ?? text.terms.pool[pool]}</span>{" "}
      {others > 0 && !note && <small class="tag">{words.waiting(others)}</small>}
    </>
  );
}

/** A place here is kept while its player is away, so it needs no page to wait on. */
function SlowPool({ rated, others }: { rated: boolean; others: number }) {
  const { route } = useLocation();
  const [isWaiting, setWaiting] = useState(false);
  const [isBusy, setBusy] = useState(false);
  const account = me.value?.guest === false ? me.value.id : null;
  useEffect(() => {
    setWaiting(false);
    if (!account) return;
    const look = () =>
      void api
        .place("correspondence")
        .then(({ waiting }) => setWaiting(waiting !== null), noAnswer);
    look();
    return onNews("rooms", look);
  }, [account]);

  const press = async () => {
    if (isBusy) return;
    if (!account) {
      toast(text.terms.daysNeedAccount);
      openEntry("signUp");
      return;
    }
    setBusy(true);
    try {
      const { waiting, room } = await asPlayer(() =>
        isWaiting ? api.stopSeeking("correspondence") : api.seek("correspondence", rated),
      );
      setWaiting(waiting !== null);
      if (room) route(`/r/${room.id}`);
      else toast(waiting ? words.slowJoined : words.slowLeft);
    } catch (error) {
      toast(explain(error), "problem");
    }
    setBusy(false);
  };
  return (
    <button
      type="button"
      aria-busy={isBusy}
      data-waiting={isWaiting || undefined}
      onClick={() => void press()}
    >
      <Tile pool="correspondence" others={others} {...(isWaiting && { note: words.slowWaiting })} />
    </button>
  );
}

/** What is shown stays. */
const noAnswer = () => null;
