import type { MoveReview } from "../../model/types";
import { COLOURS } from "../../model/reversi";
import { Stone } from "../../shared/ui/Stone";
import { text } from "../../text";
import { pageText } from "../../text/pages";
import { outlookAfter } from "./MoveComment";
import { Scrubber, type Stepping } from "./Scrubber";

/** The chance, and the moves, at which the scale is marked. */
const RULED_CHANCE = 0.75;
const RULED_MOVES = [10, 20, 30, 40, 50];

interface Props extends Stepping {
  moves: MoveReview[];
  decidedAt: number | null | undefined;
  given: number;
}

/** Black's share rises from the bottom with Black's chance of winning. */
export function Graph({ moves, decidedAt, given, ...stepping }: Props) {
  const { length, shown } = stepping;
  const x = (number: number) => (100 * number) / length;
  const y = (chance: number) => 94 - 88 * chance;
  const [first] = moves;
  const handed = first && first.chance + first.chance_lost * (first.colour === "black" ? 1 : -1);
  const opening = first?.number === given + 1 ? [{ number: given, chance: handed ?? 0.5 }] : [];
  const points = [...opening, ...moves];
  const curve = points.map(({ number, chance }) => `${x(number)},${y(chance)}`).join(" ");
  const from = x(points[0]?.number ?? length);
  const exact = moves.filter((move) => move.exact);
  // Its label keeps to the half that the curve leaves free.
  const isHigh = exact.slice(0, 12).reduce((sum, { lead }) => sum + lead, 0) > 0;
  const current = moves.find(({ number }) => number === shown);
  const outlook = current ? outlookAfter(current) : "";

  const plot = (
    <Scrubber
      {...stepping}
      class="graph"
      label={pageText.review.graph}
      reading={`${text.replay.move(shown)} ${outlook}`}
    >
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon class="graph-white" points={`${from},0 ${curve} 100,0`} />
        <polygon class="graph-black" points={`${from},100 ${curve} 100,100`} />
        <path class="graph-level" d="M0 50H100" />
        <path class="graph-rule" d={`M0 ${y(RULED_CHANCE)}H100M0 ${y(1 - RULED_CHANCE)}H100`} />
        <path class="graph-cursor" d={`M${x(shown)} 0V100`} />
      </svg>
      {given > 0 && (
        <span class="graph-given" style={{ width: `${x(given)}%` }}>
          <span>{text.terms.given}</span>
        </span>
      )}
      {exact[0] && (
        <span
          class="graph-exact"
          style={{ left: `${x(exact[0].number)}%`, alignItems: isHigh ? "end" : "start" }}
        >
          <span class="tag">{pageText.study.exact}</span>
        </span>
      )}
      {moves
        .filter(({ advice }) => advice)
        .map(({ number, chance, grade }) => (
          <i
            key={number}
            data-grade={grade}
            data-decisive={number === decidedAt || undefined}
            style={{ left: `${x(number)}%`, top: `${y(chance)}%` }}
          />
        ))}
    </Scrubber>
  );
  return (
    <div class="graph-frame">
      <div class="graph-leads" aria-hidden="true">
        {COLOURS.map((colour, i) => (
          <span key={colour} style={{ top: `${y(i ? 0.06 : 0.94)}%` }}>
            <Stone colour={colour} />
            100%
          </span>
        ))}
        <span style={{ top: "50%" }}>50%</span>
      </div>
      {plot}
      <div class="graph-moves" aria-hidden="true">
        {[0, ...RULED_MOVES.filter((number) => number < length - 3), length].map((number) => (
          <span key={number} style={{ left: `${x(number)}%` }}>
            {number}
          </span>
        ))}
      </div>
    </div>
  );
}
