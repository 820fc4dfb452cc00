import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";

import { mayBeCalled } from "../../api/entered";
import { me } from "../../api/session";
import type { Orders } from "../../api/tournaments";
import { callsToBoard, type Entrant, type Tournament } from "../../model/tournament";
import { explainOrder } from "../../shared/tournaments/wording";
import { toast } from "../../shared/ui/Messages";
import { Feed } from "./feed";
import { nameOf } from "./names";

/** What every part of a tournament's page is given. */
export interface Visit {
  event: Tournament;
  feed: Feed;
  isDirector: boolean;
  /** It has all that was asked for, and is not what an earlier view left. */
  isCurrent: boolean;
  entrant: (id: string | null) => Entrant | undefined;
  /** For use in a sentence. */
  name: (id: string | null | undefined) => string;
  /** Resolves to whether the order stood. A refusal has by then been shown. */
  order: <Name extends keyof Orders>(name: Name, body: Orders[Name]) => Promise<boolean>;
}

/** Follows a tournament for as long as the component lives. With no `count`, the whole of it. */
export function useVisit(id: string, skip: number, count: number | null): [Visit | null, Feed] {
  const feed = useMemo(() => new Feed(id), [id]);
  const viewer = me.value?.id;
  useEffect(() => {
    feed.open();
    return () => feed.close();
  }, [feed]);
  useLayoutEffect(() => feed.look(count ? { skip, count } : {}), [feed, skip, count, viewer]);

  const shown = feed.shown.value;
  const status = shown?.event.you?.status;
  const isEntered =
    shown && callsToBoard(shown.event) && (status === "playing" || status === "applied");
  const isFollowed = mayBeCalled.value;
  useEffect(() => {
    if (isEntered) mayBeCalled.value = true;
  }, [isEntered, isFollowed]);

  const visit = useMemo((): Visit | null => {
    if (!shown) return null;
    const { event, part } = shown;
    const everyone = new Map([...event.standings, ...event.others].map((it) => [it.entrant, it]));
    return {
      event,
      feed,
      isDirector: viewer !== undefined && event.director?.id === viewer,
      isCurrent: (part.skip ?? 0) === skip && (part.count ?? null) === count,
      entrant: (each) => everyone.get(each ?? ""),
      name: (each) => nameOf(everyone.get(each ?? "")),
      order: (name, body) =>
        feed.order(name, body).then(
          () => true,
          (error: unknown) => {
            toast(explainOrder(error), "problem");
            return false;
          },
        ),
    };
  }, [shown, feed, viewer, skip, count]);
  return [visit, feed];
}
