import "./tables.css";

import { type Entrant, isArena, type Tournament } from "../../model/tournament";
import { Empty } from "../../shared/ui/Page";
import { text } from "../../text";
import { tournamentText } from "../../text/tournaments";
import { Name, pointsOf } from "./names";
import type { Visit } from "./visit";

const words = tournamentText.standings;
/** An arena's win. Anything more was doubled. */
const WIN = 2;

export function Standings({ visit: { event } }: { visit: Visit }) {
  const { standings, you } = event;
  if (event.players === 0) return <Empty title={words.empty} detail={words.emptyDetail} />;
  const isPinned = you?.place && !standings.some(({ entrant }) => entrant === you.entrant);
  const isAbove = (you?.place ?? 0) < (standings[0]?.place ?? 0);
  const rows = !isPinned ? standings : isAbove ? [you, ...standings] : [...standings, you];
  const hasScores = event.state !== "open";
  const hasTies = hasScores && !isArena(event);
  return (
    <>
      <table class="table-of event-standings">
        <thead>
          <tr>
            <Heading brief="#" full={words.place} />
            <th scope="col" class="event-who">
              {words.player}
            </th>
            {hasScores && <Heading brief={words.pointsBrief} full={words.points} />}
            {hasTies && <Heading brief={words.quotientBrief} full={words.quotient} />}
            {hasTies && (
              <th scope="col" class="figure event-minor">
                {words.discs}
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map((each) => (
            <tr
              key={each.entrant}
              aria-current={each.entrant === you?.entrant || undefined}
              data-pinned={(isPinned && each === you) || undefined}
            >
              <td class="figure muted">{each.place}</td>
              <th scope="row" class="event-who">
                <Who event={event} entrant={each} />
              </th>
              {hasScores && <td class="figure event-points">{pointsOf(each.points)}</td>}
              {hasTies && <td class="figure muted">{each.brightwell}</td>}
              {hasTies && <td class="figure muted event-minor">{each.discs}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {hasTies && <small>{words.explained}</small>}
    </>
  );
}

export function Heading({ brief, full }: { brief: string; full: string }) {
  return (
    <th scope="col" class="figure" title={full}>
      <span aria-hidden="true">{brief}</span>
      <span class="visually-hidden">{full}</span>
    </th>
  );
}

function Who({ event, entrant }: { event: Tournament; entrant: Entrant }) {
  const { rating, sheet, status } = entrant;
  const isOut = status !== "playing" && !event.finished;
  return (
    <div>
      <span class="name">
        <Name of={entrant} linked />{" "}
        {rating && event.terms.pool && (
          <small>{text.rating.value(rating.value, rating.provisional)}</small>
        )}{" "}
        {isOut && (
          <small>{isArena(event) && status !== "removed" ? words.paused : words.out}</small>
        )}{" "}
        {entrant.on_streak && !event.finished && (
          <span class="tag" role="img" title={words.streakDetail} aria-label={words.streakDetail}>
            {words.streak}
          </span>
        )}
      </span>
      {sheet.length > 0 && (
        <span class="event-sheet" role="img" aria-label={words.sheet(sheet)}>
          {sheet.map((points, i) => (
            <b key={i} data-worth={points > WIN ? "double" : points === WIN ? "win" : undefined}>
              {points}
            </b>
          ))}
        </span>
      )}
    </div>
  );
}
