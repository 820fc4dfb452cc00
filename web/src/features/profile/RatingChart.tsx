import "./chart.css";

import { useState } from "preact/hooks";

import type { Profile } from "../../model/types";
import { text } from "../../text";

/** The scale's ends are multiples of this, so that its middle is a round number too. */
const GRID = 50;
const FIRST_RATING = 1500;

/** One step for each of a pool's `games`. A slider lies over the line, to read it by finger or by key. */
export function RatingChart({ player, games }: { player: Profile; games: number }) {
  // A long history is cut short, and then begins somewhere else.
  const whole = player.ratings.length === games;
  const start = whole ? [{ rating: FIRST_RATING, at: player.joined_at }] : [];
  const points = [...start, ...player.ratings];
  const last = points.length - 1;
  const [chosen, setChosen] = useState(last);
  const [first, point, latest] = [points[0], points[chosen], points[last]];
  if (!first || !point || !latest) return null;

  const ratings = points.map(({ rating }) => rating);
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const bottom = Math.floor((low - 1) / GRID) * GRID;
  const top = Math.ceil((high + 1) / GRID) * GRID;
  const x = (index: number) => (100 * index) / last;
  const y = (rating: number) => (100 * (top - rating)) / (top - bottom);
  const line = `M${ratings.map((rating, i) => `${x(i)} ${y(rating)}`).join("L")}`;
  const reading = text.profile.chartPoint(point.rating, point.at);

  return (
    <div class="chart">
      <p aria-hidden="true">{reading}</p>
      <div class="chart-scale" aria-hidden="true">
        {[top, (top + bottom) / 2, bottom].map((rating) => (
          <small key={rating}>{rating}</small>
        ))}
      </div>
      <div class="chart-plot">
        <svg
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          role="img"
          aria-label={text.profile.chartSummary(player.ratings.length, low, high, latest.rating)}
        >
          <path class="chart-grid" d="M0 0H100M0 50H100M0 100H100" />
          <path class="chart-area" d={`${line}V100H0z`} />
          <path class="chart-line" d={line} />
          <path class="chart-dot" d={`M${x(chosen)} ${y(point.rating)}h0.001`} />
        </svg>
        <input
          type="range"
          max={last}
          value={chosen}
          aria-label={text.profile.chart}
          aria-valuetext={reading}
          onInput={({ currentTarget }) => setChosen(currentTarget.valueAsNumber)}
          onMouseMove={({ offsetX, currentTarget: { clientWidth } }) =>
            setChosen(Math.round(last * Math.min(1, Math.max(0, offsetX / clientWidth))))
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
