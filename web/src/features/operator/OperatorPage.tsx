import "./operator.css";

import { useCallback } from "preact/hooks";

import { api } from "../../api/calls";
import { useAnswer } from "../../api/useAnswer";
import { OperatorLinks, type PageName } from "../../shared/operator/OperatorLinks";
import { Page, PendingPage } from "../../shared/ui/Page";
import { text } from "../../text";

const MISSING = { title: text.site.notFound, detail: text.site.notFoundDetail };

export function OperatorPage({ name }: { name: PageName }) {
  // The key keeps one page's text from standing in for the next while that loads.
  return <Text key={name} name={name} />;
}

function Text({ name }: { name: PageName }) {
  const asked = useAnswer(useCallback(() => api.page(name, text.language), [name]));
  const page = asked.answer;
  if (!page) return <PendingPage asked={asked} missing={MISSING} />;
  return (
    <Page title={page.title ?? text.operator[name]} narrow>
      <article
        class="operator-text card"
        lang={page.language ?? undefined}
        dangerouslySetInnerHTML={{ __html: page.html }}
      />
      <OperatorLinks current={name} />
    </Page>
  );
}
