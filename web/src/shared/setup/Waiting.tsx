import "./waiting.css";

import { render } from "preact";
import { useEffect, useState } from "preact/hooks";

import { Refused } from "../../api/http";
import { LEVELS } from "../../model/types";
import { text } from "../../text";
import { pageText } from "../../text/pages";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { isNoPlace, type Wish } from "./useWaiting";

const words = pageText.waiting;
/** After a try that got no answer. */
const AGAIN_SECONDS = 10;

/** Shows why, and asks again whenever the site said to, until there is a game or they give up. */
export function waitForPlace<Game>(
  wish: Wish<Game>,
  refusal: Refused,
  page: AbortSignal,
): Promise<Game | null> {
  if (page.aborted) return Promise.resolve(null);
  const host = document.body.appendChild(document.createElement("div"));
  return new Promise<Game | null>((resolve, reject) => {
    page.addEventListener("abort", () => resolve(null));
    render(<Waiting wish={wish} first={refusal} onEnd={resolve} onFailure={reject} />, host);
  }).finally(() => {
    render(null, host);
    host.remove();
  });
}

interface Props<Game> {
  wish: Wish<Game>;
  first: Refused;
  onEnd: (game: Game | null) => void;
  onFailure: (refusal: Refused) => void;
}

function Waiting<Game>({ wish, first, onEnd, onFailure }: Props<Game>) {
  const [code, setCode] = useState(first.problem.code);
  const [left, setLeft] = useState(first.retryAfter || AGAIN_SECONDS);
  useEffect(() => {
    if (left > 0) {
      // No place is taken for someone who is not looking.
      const timer = setInterval(() => document.hidden || setLeft(left - 1), 1000);
      return () => clearInterval(timer);
    }
    wish.ask().then(onEnd, (error: unknown) => {
      if (isNoPlace(error)) {
        setCode(error.problem.code);
        setLeft(error.retryAfter || AGAIN_SECONDS);
      } else if (error instanceof Refused && error.problem.status !== 503) onFailure(error);
      else setLeft(AGAIN_SECONDS);
    });
    return undefined;
  }, [left, wish, onEnd, onFailure]);

  const level = code === "level_full" ? wish.level : null;
  const lower = level && LEVELS[LEVELS.indexOf(level) - 1];
  const giveUp = () => onEnd(null);
  return (
    <Dialog title={level ? words.levelFull(text.level[level]) : words.busy} steady onClose={giveUp}>
      <p class="muted">{level ? words.levelWhy(text.level[level]) : words.busyWhy}</p>
      <p class="waiting-for-place">
        <span class="spinner" />
        <span>
          <strong>{words.status}</strong>
          <span class="muted" role="timer">
            {left > 0 ? words.againIn(left) : words.asking}
          </span>
        </span>
      </p>
      <div class="button-row">
        <Button onPress={giveUp}>{words.stop}</Button>
        {lower && (
          <Button
            kind="primary"
            icon="chip"
            unavailable={left === 0}
            onPress={() => {
              giveUp();
              // Once the first wish is over, as only one is made at a time.
              setTimeout(() => wish.settle(lower));
            }}
          >
            {words.instead(text.level[lower])}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
