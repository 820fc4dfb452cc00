import "./page.css";

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";

import { explain, Refused } from "../../api/http";
import type { Asked } from "../../api/useAnswer";
import { text } from "../../text";
import { Button } from "./Button";
import { useId } from "./id";
import { Loading, Notice } from "./Notice";
import { useTitle } from "./title";

interface Titled {
  title: string;
  lead?: string;
  children: ComponentChildren;
}

export function Page({ title, lead, narrow, children }: Titled & { narrow?: boolean }) {
  useTitle(title);
  return (
    <div class="page" data-narrow={narrow}>
      <div class="page-head">
        <h1>{title}</h1>
        <p class="muted">{lead}</p>
      </div>
      {children}
    </div>
  );
}

export function Part({ title, lead, children }: Titled) {
  const id = useId();
  return (
    <section class="part card" aria-labelledby={id}>
      <div>
        <h2 id={id}>{title}</h2>
        {lead && <small>{lead}</small>}
      </div>
      {children}
    </section>
  );
}

export function Empty(props: { title: string; detail: string; children?: ComponentChildren }) {
  return (
    <div class="empty">
      <span class="empty-square" />
      <p>
        <strong>{props.title}</strong> <small>{props.detail}</small>
      </p>
      {props.children}
    </div>
  );
}

/** In place of a page whose answer has not come. `missing` explains a link that leads nowhere. */
export function PendingPage(props: {
  asked: Asked<unknown>;
  missing?: { title: string; detail: string };
}) {
  const { error, reload } = props.asked;
  if (!error) return <Loading label={text.site.loading} />;
  if (props.missing && error instanceof Refused && error.problem.status === 404) {
    return <Notice {...props.missing} />;
  }
  const retry = (
    <Button kind="primary" onPress={reload}>
      {text.site.retry}
    </Button>
  );
  return <Notice title={text.site.broken} detail={explain(error)} action={retry} />;
}

/** The same, for a part of a page. */
export function PendingPart({ asked: { error, reload } }: { asked: Asked<unknown> }) {
  return error ? (
    <Empty title={text.site.partFailed} detail={explain(error)}>
      <Button onPress={reload}>{text.site.retry}</Button>
    </Empty>
  ) : (
    <div class="empty" role="status">
      <span class="spinner" />
      <small>{text.site.loading}</small>
    </div>
  );
}

export function Pager(props: { page: number; pages: number; onTurn: (page: number) => void }) {
  const { page, pages, onTurn } = props;
  const last = Math.max(1, pages);
  useEffect(() => {
    if (page > last) onTurn(last);
  }, [page, last, onTurn]);
  if (last === 1 || page > last) return null;
  return (
    <div class="pager">
      <Button unavailable={page <= 1} onPress={() => onTurn(page - 1)}>
        {text.site.previous}
      </Button>
      <small role="status">{text.site.page(page, pages)}</small>
      <Button unavailable={page >= pages} onPress={() => onTurn(page + 1)}>
        {text.site.next}
      </Button>
    </div>
  );
}
