import "./training.css";

import type { ComponentChildren } from "preact";

import { text } from "../../text";
import { Page } from "../ui/Page";

const PAGES = ["puzzles", "drills", "insights"] as const;

interface Props {
  page: (typeof PAGES)[number];
  lead: string;
  children: ComponentChildren;
}

/** One of the three pages on which a player trains, with the way to the other two. */
export function TrainingPage({ page, lead, children }: Props) {
  return (
    <Page title={text[page].title} lead={lead}>
      <nav class="training-pages" aria-label={text.training}>
        {PAGES.map((each) => (
          <a key={each} href={`/${each}`} aria-current={each === page ? "page" : undefined}>
            {text[each].title}
          </a>
        ))}
      </nav>
      {children}
    </Page>
  );
}

export function Figures({ figures }: { figures: [label: string, figure: string][] }) {
  return (
    <dl class="training-figures">
      {figures.map(([label, figure]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
