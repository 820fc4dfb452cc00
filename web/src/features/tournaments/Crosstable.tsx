import "./tables.css";

import { type Board, discsOf, type Entrant, resultFor } from "../../model/tournament";
import { COLOURS, opponent } from "../../model/reversi";
import type { Colour } from "../../model/types";
import { Empty } from "../../shared/ui/Page";
import { Stone } from "../../shared/ui/Stone";
import { tournamentText } from "../../text/tournaments";
import { Name, nameOf, pointsOf } from "./names";
import { addressOf } from "./Rounds";
import { Heading } from "./Standings";
import type { Visit } from "./visit";

const words = tournamentText.rounds;
const columns = tournamentText.standings;
const POINTS = { win: "1", draw: "½", loss: "0" };

/** A board, as one of its players sees it. */
interface Outing {
  round: number;
  board: Board;
  colour: Colour;
}

export function Crosstable({ visit }: { visit: Visit }) {
  const { standings, rounds, system, you } = visit.event;
  if (rounds.length === 0) return <Empty title={words.empty} detail={words.emptyDetail} />;
  const outings = new Map<string | null, Outing[]>(standings.map(({ entrant }) => [entrant, []]));
  for (const [round, boards] of rounds.entries()) {
    for (const board of boards) {
      for (const colour of COLOURS) outings.get(board[colour])?.push({ round, board, colour });
    }
  }
  const isGrid = system === "round_robin";
  const cells = ({ entrant }: Entrant) => {
    const show = (isIn: (outing: Outing) => boolean) =>
      outings
        .get(entrant)
        ?.filter(isIn)
        .map((it) => <Cell key={it.round} visit={visit} isGrid={isGrid} {...it} />);
    return isGrid
      ? standings.map((other) => (
          <td key={other.entrant} data-self={other.entrant === entrant || undefined}>
            {show(({ board, colour }) => board[opponent(colour)] === other.entrant)}
          </td>
        ))
      : rounds.map((_, at) => <td key={at}>{show(({ round }) => round === at)}</td>);
  };
  return (
    <>
      <div
        class="event-scroll"
        tabIndex={0}
        role="group"
        aria-label={tournamentText.page.tabs.crosstable}
      >
        <table class="table-of event-cross">
          <thead>
            <tr>
              <th scope="col">{columns.player}</th>
              <Heading brief={columns.pointsBrief} full={columns.points} />
              {isGrid
                ? standings.map((it) => (
                    <Heading key={it.entrant} brief={String(it.place)} full={nameOf(it)} />
                  ))
                : rounds.map((_, at) => (
                    <Heading key={at} brief={String(at + 1)} full={words.round(at + 1)} />
                  ))}

              <Heading brief={columns.quotientBrief} full={columns.quotient} />
            </tr>
          </thead>
          <tbody>
            {standings.map((each) => (
              <tr key={each.entrant} aria-current={each.entrant === you?.entrant || undefined}>
                <th scope="row">
                  <span class="name">
                    <span class="muted">{each.place}</span> <Name of={each} />
                  </span>
                </th>
                <td class="figure event-points">{pointsOf(each.points)}</td>
                {cells(each)}
                <td class="figure muted">{each.brightwell}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <small>{isGrid ? words.gridKey : words.swissKey}</small>
    </>
  );
}

function Cell({ visit, board, colour, isGrid }: Outing & { visit: Visit; isGrid: boolean }) {
  const other = visit.entrant(board[opponent(colour)]);
  const discs = discsOf(board, colour);
  const result = discs === null ? undefined : resultFor(discs);
  const spelt = other
    ? `${words.as(colour, nameOf(other))} ${result ? words.cell[result](discs ?? 0) : ""}`
    : words.bye;
  const address = addressOf(board, visit.event);
  const Tag = address ? "a" : "span";
  return (
    <Tag class="event-cell" href={address ?? undefined} title={spelt} data-result={result}>
      <span class="visually-hidden">{spelt}</span>
      <span aria-hidden="true">
        {isGrid ? (
          <>
            <b>{result ? POINTS[result] : "…"}</b> <small>{discs}</small>
          </>
        ) : (
          <>
            <small>
              {other && <Stone colour={colour} />} {other ? other.place : words.bye}
            </small>{" "}
            <b>{discs ?? "…"}</b>
          </>
        )}
      </span>
    </Tag>
  );
}
