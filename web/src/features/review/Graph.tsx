import type { MoveReview } from "../../model/types";
import { Stone } from "../../shared/ui/Stone";
import { text } from "../../text";
import { pageText } from "../../text/pages";
import { Scrubber, type Stepping } from "./Scrubber";

/** The lead, in discs, that reaches half of the way to the edge. Close games need the room. */
const HALFWAY = 14;
/** The lead, and the moves, at which the scale is marked. */
const RULED_LEAD = 20;
const RULED_MOVES = [10, 20, 30, 40, 50];

interface Props extends Stepping {
  moves: MoveReview[];
  decidedAt: number | null | undefined;
  given: number;
}

/** Black's share rises from the bottom as Black's lead grows. */
export function Graph({ moves, decidedAt, given, ...stepping }: Props) {
  const { length, shown } = stepping;
  const x = (number: number) => (100 * number) / length;
  const y = (lead: number) => 50 - (55 * lead) / (Math.abs(lead) + HALFWAY);
  const [first] = moves;
  const handed = (first?.values[0]?.score ?? 0) * (first?.colour === "black" ? 1 : -1);
  const points = first?.number === given + 1 ? [{ number: given, lead: handed }, ...moves] : moves;
  const curve = points.map(({ number, lead }) => `${x(number)},${y(lead)}`).join(" ");
  const from = x(points[0]?.number ?? length);
  const exact = moves.filter((move) => move.exact);
  // Its label keeps to the half that the curve leaves free.
  const isHigh = exact.slice(0, 12).reduce((sum, { lead }) => sum + lead, 0) > 0;
  const current = moves.find(({ number }) => number === shown);
  const outlook = current ? pageText.study.outlook(current.lead, current.exact) : "";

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
        <path class="graph-rule" d={`M0 ${y(RULED_LEAD)}H100M0 ${y(-RULED_LEAD)}H100`} />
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
        .map(({ number, lead }) => (
          <i
            key={number}
            data-decisive={number === decidedAt || undefined}
            style={{ left: `${x(number)}%`, top: `${y(lead)}%` }}
          />
        ))}
    </Scrubber>
  );
  return (
    <div class="graph-frame">
      <div class="graph-leads" aria-hidden="true">
        {[RULED_LEAD, 0, -RULED_LEAD].map((lead) => (
          <span key={lead} style={{ top: `${y(lead)}%` }}>
            {lead !== 0 && <Stone colour={lead > 0 ? "black" : "white"} />}
            {pageText.study.score(Math.abs(lead))}
          </span>
        ))}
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
