import "./chart.css";

import { useState } from "preact/hooks";

import { text } from "../../text";

interface Props {
  /** Two at least. `reading` says a point in words. */
  points: { value: number; at: number; reading: string }[];
  /** The scale's ends are multiples of this, so that its middle is a round number too. */
  grid: number;
  fromZero?: boolean;
  label: string;
  summary: string;
}

/** A step for each point. A slider lies over the line, to read it by finger or by key. */
export function LineChart({ points, grid, fromZero, label, summary }: Props) {
  const last = points.length - 1;
  const [picked, setPicked] = useState(Infinity);
  const chosen = Math.min(picked, last);
  const [first, point, latest] = [points[0], points[chosen], points[last]];
  if (!first || !point || !latest) return null;

  const values = points.map(({ value }) => value);
  const bottom = fromZero ? 0 : (Math.ceil(Math.min(...values) / grid) - 1) * grid;
  const top = (Math.floor(Math.max(...values) / grid) + 1) * grid;
  const x = (index: number) => (100 * index) / last;
  const y = (value: number) => (100 * (top - value)) / (top - bottom);
  const line = `M${values.map((value, i) => `${x(i)} ${y(value)}`).join("L")}`;

  return (
    <div class="chart">
      <p aria-hidden="true">{point.reading}</p>
      <div class="chart-scale" aria-hidden="true">
        {[top, (top + bottom) / 2, bottom].map((value) => (
          <small key={value}>{value}</small>
        ))}
      </div>
      <div class="chart-plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={summary}>
          <path class="chart-grid" d="M0 0H100M0 50H100M0 100H100" />
          <path class="chart-area" d={`${line}V100H0z`} />
          <path class="chart-line" d={line} />
          <path class="chart-dot" d={`M${x(chosen)} ${y(point.value)}h0.001`} />
        </svg>
        <input
          type="range"
          max={last}
          value={chosen}
          aria-label={label}
          aria-valuetext={point.reading}
          onInput={({ currentTarget }) => setPicked(currentTarget.valueAsNumber)}
          onMouseMove={({ offsetX, currentTarget: { clientWidth } }) =>
            setPicked(Math.round(last * Math.min(1, Math.max(0, offsetX / clientWidth))))
          }
        />
      </div>
      <div class="chart-dates" aria-hidden="true">
        <small>{text.date(first.at)}</small>
        <small>{text.date(latest.at)}</small>
      </div>
    </div>
  );
}
