import { useCallback } from "preact/hooks";

import { moderation } from "../../api/moderation";
import type { Schemas } from "../../model/types";
import { Reason } from "../../shared/conduct/Reason";
import { moderationText } from "../../text/moderation";
import { instant } from "../../text/moment";
import { Undo } from "./Act";
import { useDocket } from "./docket";
import { Listing, type Paged } from "./Listing";
import { Subject } from "./Subject";

type Entry = Schemas["LoggedAct"];

const words = moderationText.log;

export const spanOf = (until: number | null) => words.span(until === null ? null : instant(until));

export function Log({ unread = [], ...paged }: Paged & { unread?: string[] }) {
  const { player, text, page } = paged;
  const asked = useDocket(
    useCallback(() => moderation.log({ player, text, page }), [player, text, page]),
  );
  return (
    <Listing asked={asked} words={words} {...paged}>
      {asked.answer?.acts.map((act) => (
        <Logged key={act.id} act={act} inRecord={!!player} isUnread={unread.includes(act.id)} />
      ))}
    </Listing>
  );
}

function Logged({ act, inRecord, isUnread }: { act: Entry; inRecord: boolean; isUnread: boolean }) {
  const measure = words.measures[act.measure];
  const stands = !act.is_undo && !act.undone_by && act.stage !== "failed";
  const tags = [
    words.stages[act.stage],
    act.undone_by && words.undone,
    // A ban is told in another way, and its message waits for its end.
    isUnread && act.measure !== "ban" && words.unread,
  ].filter(Boolean);
  const details = detailsOf(act);
  return (
    <li>
      <div class="docket-head">
        <strong>{act.is_undo ? words.undoOf(measure) : measure}</strong>
        {!inRecord && <Subject player={act.player} />}
        {tags.map((tag) => (
          <span key={tag} class="tag">
            {tag}
          </span>
        ))}
      </div>
      {details && <p>{details}</p>}
      <Reason>{act.reason}</Reason>
      <div class="docket-foot">
        <small class="docket-by">
          {act.moderator ? words.by : words.byOperator}{" "}
          {act.moderator && <Subject player={act.moderator} />} · {instant(act.at)}
        </small>
        {stands && act.moderator && (
          <Undo act={act.id} isNote={act.report !== null || act.measure === "refund"} />
        )}
      </div>
    </li>
  );
}

function detailsOf({ measure, is_undo, until, bar_until, name, former_name, losses }: Entry) {
  const points = losses.reduce((sum, loss) => sum + loss.points, 0);
  return [
    (measure === "mute" || measure === "ban") && !is_undo && spanOf(until),
    bar_until && !is_undo && words.barred(instant(bar_until)),
    name && former_name && words.renamed(former_name, name),
    losses.length > 0 && words.refunded(points, losses.length),
  ]
    .filter(Boolean)
    .join(" · ");
}
