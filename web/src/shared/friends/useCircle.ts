import { explain } from "../../api/http";
import { meeting, type Tie } from "../../api/meeting";
import { type Fresh, useFresh } from "../../api/useFresh";
import type { Person, Schemas } from "../../model/types";
import { pageText } from "../../text/pages";
import { nameOf } from "../players/people";
import { announce, toast } from "../ui/Messages";

export interface Circle extends Fresh<Schemas["Circle"]> {
  has: (other: Person, tie: Tie) => boolean;
  /** A failure has been shown by the time that it resolves. */
  set: (other: Person, tie: Tie, on: boolean) => Promise<void>;
}

/** Whom the viewer follows and blocks. Its user is keyed by the viewer. */
export function useCircle(restMs: number): Circle {
  const fresh = useFresh(meeting.circle, restMs);
  const lists = { follow: fresh.answer?.following, block: fresh.answer?.blocked };
  return {
    ...fresh,
    has: (other, tie) => lists[tie]?.some(({ id }) => id === other.id) ?? false,
    async set(other, tie, on) {
      try {
        await (on ? meeting.tie : meeting.untie)(other.id, tie);
        announce(pageText.friends.done[tie][on ? "made" : "ended"](nameOf(other)));
        await fresh.refresh();
      } catch (error) {
        toast(explain(error), "problem");
        fresh.reload(); // it may have been only the answer that was lost
      }
    },
  };
}
