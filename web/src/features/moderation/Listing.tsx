import type { ComponentChildren } from "preact";

import type { Asked } from "../../api/useAnswer";
import { Empty, Pager, PendingPart } from "../../shared/ui/Page";
import { moderationText } from "../../text/moderation";

export interface Paged {
  player?: string;
  text: string;
  page: number;
  onTurn: (page: number) => void;
}

interface Props extends Paged {
  asked: Asked<{ total: number; pages: number }>;
  words: { total: (n: number) => string; none: string; noneDetail: string };
  children: ComponentChildren;
}

/** A page of reports or of acts. */
export function Listing({ asked, words, player, text, page, onTurn, children }: Props) {
  if (!asked.answer) return <PendingPart asked={asked} />;
  const { total, pages } = asked.answer;
  if (total === 0 && player) return <small>{words.none}</small>;
  if (total === 0 && text) {
    return <Empty title={moderationText.noMatch} detail={moderationText.noMatchDetail} />;
  }
  if (total === 0) return <Empty title={words.none} detail={words.noneDetail} />;
  return (
    <>
      <small role="status">{words.total(total)}</small>
      <ul class="docket" aria-busy={asked.loading}>
        {children}
      </ul>
      <Pager page={page} pages={pages} onTurn={onTurn} />
    </>
  );
}
