import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";

import { mayBeCalled } from "../../api/entered";
import { me } from "../../api/session";
import type { Orders, Part } from "../../api/tournaments";
import { callsToBoard, type Entrant, type Tournament } from "../../model/tournament";
import { explainOrder } from "../../shared/tournaments/wording";
import { toast } from "../../shared/ui/Messages";
import { Feed } from "./feed";
import { nameOf } from "./names";
import { lacks } from "./views";

/** What every part of a tournament's page is given. */
export interface Visit {
  event: Tournament;
  feed: Feed;
  isDirector: boolean;
  /** An earlier view left it, without the rounds or the log that this one needs. */
  hasGaps: boolean;
  /** It has all that was asked for, and is not what an earlier view left. */
  isCurrent: boolean;
  entrant: (id: string | null) => Entrant | undefined;
  /** For use in a sentence. */
  name: (id: string | null | undefined) => string;
  /** Resolves to whether the order stood. A refusal has by then been shown. */
  order: <Name extends keyof Orders>(name: Name, body: Orders[Name]) => Promise<boolean>;
}

export const directs = (viewer: string | undefined, event: Tournament) =>
  viewer !== undefined && event.director?.id === viewer;

/** Follows a tournament for as long as the component lives. The part may depend on what is known of it. */
export function useVisit(
  id: string,
  partOf: (known: Tournament | undefined) => Part,
): [Visit | null, Feed] {
  const feed = useMemo(() => new Feed(id), [id]);
  const viewer = me.value?.id;
  useEffect(() => {
    feed.open();
    return () => feed.close();
  }, [feed]);
  const shown = feed.shown.value;
  const { skip, count, last_rounds, last_acts } = partOf(shown?.event);
  const wanted = useMemo(
    () => ({ skip, count, last_rounds, last_acts }),
    [skip, count, last_rounds, last_acts],
  );
  useLayoutEffect(() => feed.look(wanted), [feed, wanted, viewer]);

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
      isDirector: directs(viewer, event),
      hasGaps: lacks(part, wanted),
      isCurrent: part === wanted,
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
  }, [shown, feed, viewer, wanted]);
  return [visit, feed];
}
