import "./tables.css";

import { useLocation } from "preact-iso";

import {
  type Board,
  colourOf,
  discsOf,
  isArena,
  isOpenBoard,
  type Pairing,
  resultFor,
  type Tournament,
} from "../../model/tournament";
import type { Colour } from "../../model/types";
import { Empty } from "../../shared/ui/Page";
import { Stone } from "../../shared/ui/Stone";
import { text } from "../../text";
import { tournamentText } from "../../text/tournaments";
import { Name, scoreOf } from "./names";
import { Heading } from "./Standings";
import type { Visit } from "./visit";

const words = tournamentText.rounds;
const ROOM_LASTS_MS = 24 * 3_600_000;

/** A room lasts a day, and a game that was played out is kept for good. */
export function addressOf(board: Board, { finished, finished_at }: Tournament): string | null {
  // One that the close overtook may still be running, or have been called off.
  const isKept = board.uncounted
    ? finished_at !== null && Date.now() - finished_at > ROOM_LASTS_MS
    : finished || (board.black_discs !== null && !board.by_director);
  if (isKept && board.game) return `/g/${board.game}`;
  return board.room && `/r/${board.room}`;
}

/** The round that the address names, or else the latest. */
export function useRound(rounds: number): number {
  const wanted = Number(useLocation().query.round);
  return Number.isInteger(wanted) && wanted >= 1 && wanted <= rounds ? wanted : rounds;
}

export function RoundLinks({ rounds, shown }: { rounds: number; shown: number }) {
  const { path, query } = useLocation();
  if (rounds < 2) return null;
  const addressFor = (round: number) => {
    const search = new URLSearchParams({ ...query, round: String(round) });
    // The latest has no number, so that it moves on with the tournament.
    if (round === rounds) search.delete("round");
    return search.size > 0 ? `${path}?${search}` : path;
  };
  return (
    <nav class="event-rounds" aria-label={words.choose}>
      {Array.from({ length: rounds }, (_, i) => i + 1).map((round) => (
        <a
          key={round}
          href={addressFor(round)}
          aria-label={words.round(round)}
          aria-current={round === shown || undefined}
        >
          {round}
        </a>
      ))}
    </nav>
  );
}

export function Rounds({ visit }: { visit: Visit }) {
  const { event, name } = visit;
  const next = event.next_round?.pairings.length ? event.next_round : null;
  const rounds = event.rounds.length + (next ? 1 : 0);
  const round = useRound(rounds);
  const boards = event.rounds[round - 1];
  const games = boards ?? next?.pairings ?? [];
  if (games.length === 0 && rounds < 2)
    return <Empty title={words.empty} detail={words.emptyDetail} />;
  return (
    <>
      {!isArena(event) && (
        <div class="event-round-head">
          <h2>{words.round(round)}</h2>
          <RoundLinks rounds={rounds} shown={round} />
        </div>
      )}
      <table class="table-of event-games">
        <thead>
          <tr>
            <Heading brief="#" full={words.table} />
            <th scope="col" data-side="black">
              {text.colour.black} <Stone colour="black" />
            </th>
            <th scope="col">
              <span class="visually-hidden">{words.result}</span>
            </th>
            <th scope="col" data-side="white">
              <Stone colour="white" /> {text.colour.white}
            </th>
          </tr>
        </thead>
        <tbody>
          {(isArena(event) ? [...games].reverse() : games).map((game) => (
            <Game key={game.number} visit={visit} game={game} />
          ))}
        </tbody>
      </table>
      {!boards && next && (
        <small>
          {words.provisional} {next.resting.length > 0 && words.resting(next.resting.map(name))}
        </small>
      )}
    </>
  );
}

function Game({ visit: { event, entrant }, game }: { visit: Visit; game: Board | Pairing }) {
  const board = "room" in game ? game : null;
  const side = (colour: Colour) => {
    const discs = board && discsOf(board, colour);
    return (
      <td data-side={colour} data-result={discs === null ? undefined : resultFor(discs)}>
        {game[colour] ? (
          <Name of={entrant(game[colour])} />
        ) : (
          <span class="muted">{words.bye}</span>
        )}
        {board?.missed.includes(colour) && <small> {words.missed}</small>}
      </td>
    );
  };
  return (
    <tr aria-current={colourOf(game, event.you?.entrant) ? true : undefined}>
      <td class="figure muted">{game.number}</td>
      {side("black")}
      <td class="event-score">{board ? <Score event={event} board={board} /> : words.versus}</td>
      {side("white")}
    </tr>
  );
}

function Score({ event, board }: { event: Tournament; board: Board }) {
  const address = addressOf(board, event);
  const unplayed = isOpenBoard(board) && address ? words.watch : words.versus;
  const score = board.black_discs === null ? unplayed : scoreOf(board.black_discs);
  const shown = board.uncounted ? <small>{words.uncounted}</small> : score;
  return (
    <>
      {address ? <a href={address}>{shown}</a> : shown}
      {board.by_director && !event.over_the_board && <small> {words.byDirector}</small>}
    </>
  );
}
