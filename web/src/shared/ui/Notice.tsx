import "./notice.css";

import type { ComponentChildren } from "preact";

import { Stone } from "./Stone";
import { text } from "../../text";
import { useTitle } from "./title";

/** A page that has only something to explain, and a way on. */
export function Notice(props: { title: string; detail: string; action?: ComponentChildren }) {
  useTitle(props.title);
  return (
    <div class="notice">
      <div class="notice-art">
        <Stone colour="black" />
        <Stone colour="white" />
        <span class="notice-gap" />
      </div>
      <h1>{props.title}</h1>
      <p class="muted">{props.detail}</p>
      {props.action ?? (
        <a class="button primary" href="/">
          {text.site.home}
        </a>
      )}
    </div>
  );
}

export function Loading({ label }: { label: string }) {
  return (
    <div class="notice loading" role="status">
      <div class="notice-art">
        <span class="spinner" />
      </div>
      <h1 class="muted">{label}</h1>
    </div>
  );
}
