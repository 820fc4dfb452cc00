import "./messages.css";

import { signal } from "@preact/signals";

import { text } from "../../text";

type Tone = "info" | "problem" | "remark";

const TOAST_MS = 4500;
const LINES_KEPT = 12;

const lines = signal<{ id: number; words: string }[]>([]);
const shown = signal<{ id: number; words: string; tone: Tone } | null>(null);
let lastId = 0;

/** Tell screen readers, wherever the focus is. */
export function announce(words: string): void {
  lines.value = [...lines.peek().slice(1 - LINES_KEPT), { id: ++lastId, words }];
}

/** Show a sentence for a few seconds, and announce it. */
export function toast(words: string, tone: Tone = "info"): void {
  announce(words);
  const id = lastId;
  shown.value = { id, words, tone };
  setTimeout(() => {
    if (shown.value?.id === id) shown.value = null;
  }, TOAST_MS);
}

export function Messages() {
  const message = shown.value;
  return (
    <div class="messages">
      <div
        class="visually-hidden"
        role="log"
        aria-live="polite"
        aria-label={text.site.announcements}
      >
        {lines.value.map(({ id, words }) => (
          <p key={id}>{words}</p>
        ))}
      </div>
      {message && (
        <p
          key={message.id}
          class="toast"
          data-tone={message.tone}
          aria-hidden="true"
          onClick={() => (shown.value = null)}
        >
          {message.words}
        </p>
      )}
    </div>
  );
}
