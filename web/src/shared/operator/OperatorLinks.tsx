import "./links.css";

import { text } from "../../text";

export type PageName = keyof typeof text.operator;

// The gateway names them in the page, which saves a request.
const supplied = document.querySelector<HTMLMetaElement>("meta[name=pages]")?.content.split(" ");

/** Links to the pages that the operator supplies. `aside` opens a new tab, so that a form stays. */
export function OperatorLinks(props: { aside?: boolean; current?: string; onOpen?: () => void }) {
  if (!supplied) return null;
  return (
    <small class="operator-links">
      {(supplied as PageName[]).map((name) => (
        <a
          key={name}
          href={`/${name}`}
          target={props.aside ? "_blank" : undefined}
          aria-current={name === props.current && "page"}
          onClick={props.onOpen}
        >
          {text.operator[name]}
        </a>
      ))}
    </small>
  );
}
