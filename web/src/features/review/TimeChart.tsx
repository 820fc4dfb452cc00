import "./times.css";

import type { Ply } from "../../model/reversi";
import { Stone } from "../../shared/ui/Stone";
import { text } from "../../text";
import { pageText } from "../../text/pages";
import { Scrubber, type Stepping } from "./Scrubber";

const words = pageText.times;

/** Of the chart's height, which is 100 for both sides together. */
const [SHORTEST_BAR, LONGEST_BAR] = [4, 46];

interface Props extends Stepping {
  plies: Ply[];
  /** The seconds that each move took. */
  times: (number | null)[];
  given: number;
}

/** A bar for each move's time: Black's above the line and White's below. */
export function TimeChart({ plies, times, given, ...stepping }: Props) {
  const { shown, length } = stepping;
  const timed = plies.flatMap(({ colour }, i) => {
    const seconds = times[i] ?? null;
    return seconds === null || i < given ? [] : [{ number: i + 1, colour, seconds }];
  });
  if (timed.length === 0) return null;

  const longest = Math.max(...timed.map(({ seconds }) => seconds));
  const current = timed.find(({ number }) => number === shown);
  const untimed = shown > 0 && shown <= given ? words.given : words.untimed;
  const reading = current ? words.took(current.colour, current.seconds) : shown ? untimed : "";
  const bar = ({ number, colour, seconds }: (typeof timed)[number]) => {
    // By the square root, so that one long think doesn't flatten the rest.
    const height = Math.max(SHORTEST_BAR, LONGEST_BAR * Math.sqrt(seconds / (longest || 1)));
    return (
      <rect
        key={number}
        class={colour}
        x={number - 0.6}
        width={1.2}
        y={colour === "black" ? 50 - height : 50}
        height={height}
      />
    );
  };
  return (
    <div class="times">
      <p aria-hidden="true">
        <b>{words.title}</b>
        <span>{reading || words.longest(longest)}</span>
      </p>
      <div class="times-sides" aria-hidden="true">
        <Stone colour="black" />
        <Stone colour="white" />
      </div>
      <Scrubber
        {...stepping}
        class="times-plot"
        label={words.title}
        reading={`${text.replay.move(shown)} ${reading}`}
      >
        <svg viewBox={`0 0 ${length} 100`} preserveAspectRatio="none" aria-hidden="true">
          <path class="graph-rule" d={`M0 50H${length}`} />
          {timed.map(bar)}
          <path class="graph-cursor" d={`M${shown} 0V100`} />
        </svg>
      </Scrubber>
    </div>
  );
}
