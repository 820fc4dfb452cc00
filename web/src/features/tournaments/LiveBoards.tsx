import "./boards.css";

import { useLayoutEffect } from "preact/hooks";

import { START } from "../../model/reversi";
import {
  type Board,
  discsOf,
  isArena,
  isOpenBoard,
  resultFor,
  type Tournament,
} from "../../model/tournament";
import type { Colour, Game } from "../../model/types";
import { Diagram } from "../../shared/board/Board";
import { minutesAndSeconds, spanName } from "../../shared/terms/wording";
import { Empty } from "../../shared/ui/Page";
import { Stone } from "../../shared/ui/Stone";
import { useTimeLeft } from "../../shared/ui/useTimeLeft";
import { text } from "../../text";
import { tournamentText } from "../../text/tournaments";
import type { Feed } from "./feed";
import { Name, scoreOf } from "./names";
import { addressOf } from "./Rounds";
import type { Visit } from "./visit";

const words = tournamentText.rounds;
const MOST_WATCHED = 64;
/** An arena with fewer running games than this shows its latest finished ones too. */
const FEW = 6;

/** Those of the current round. In an arena, the running ones, with the leaders' first. */
export function boardsOnShow(event: Tournament): Board[] {
  const boards = event.rounds.at(-1)?.filter(({ room }) => room) ?? [];
  if (!isArena(event)) return boards;
  const places = new Map<string | null, number>(event.standings.map((it, at) => [it.entrant, at]));
  const best = ({ black, white }: Board) =>
    Math.min(...[black, white].map((it) => places.get(it) ?? places.size));
  const running = boards.filter(isOpenBoard).sort((a, b) => best(a) - best(b));
  const over = boards.filter((it) => !isOpenBoard(it)).reverse();
  return [...running, ...over.slice(0, Math.max(0, FEW - running.length))];
}

export function useWatch(feed: Feed, boards: Board[]): void {
  const rooms = boards
    .slice(0, MOST_WATCHED)
    .map(({ room }) => room)
    .sort()
    .join(" ");
  useLayoutEffect(() => feed.watch(rooms ? rooms.split(" ") : []), [feed, rooms]);
  useLayoutEffect(() => () => feed.watch([]), [feed]);
}

export function LiveBoards({ visit }: { visit: Visit }) {
  const boards = boardsOnShow(visit.event).slice(0, MOST_WATCHED);
  useWatch(visit.feed, boards);
  if (boards.length === 0) return <Empty title={words.empty} detail={words.emptyDetail} />;
  return (
    <ul class="event-boards">
      {boards.map((board) => (
        <li key={board.room}>
          <LiveBoard visit={visit} board={board} />
        </li>
      ))}
    </ul>
  );
}

export function LiveBoard({
  visit: { event, feed, entrant },
  board,
}: {
  visit: Visit;
  board: Board;
}) {
  const game = feed.room(board.room ?? "").value?.game;
  const side = (colour: Colour) => {
    const discs = discsOf(board, colour);
    return (
      <span class="event-board-side" data-result={discs === null ? undefined : resultFor(discs)}>
        <Stone colour={colour}>{game && <b>{game.discs[colour]}</b>}</Stone>
        <Name of={entrant(board[colour])} />{" "}
        {game && (
          <span class="visually-hidden">{text.game.discs(colour, game.discs[colour])} </span>
        )}
        {game && !game.result && <Clock game={game} colour={colour} />}
      </span>
    );
  };
  return (
    <a class="event-board" href={addressOf(board, event) ?? undefined}>
      {side("black")}
      <span class="event-board-table">
        <Diagram cells={game?.board ?? START.board} last={game?.moves.at(-1)} />
        {!isOpenBoard(board) && (
          <strong>
            {board.black_discs === null ? words.uncounted : scoreOf(board.black_discs)}
          </strong>
        )}
      </span>
      {side("white")}
    </a>
  );
}

function Clock({ game, colour }: { game: Game; colour: Colour }) {
  const isMover = game.to_move === colour;
  // Under a clock, the banks stand still until both sides have moved.
  const runs = isMover && !(game.terms.clock && game.too_early);
  const untilZero = useTimeLeft(runs ? game.deadline : null, 500);
  const left = Math.min(untilZero ?? Infinity, game.clocks?.[colour] ?? Infinity);
  if (left === Infinity) return null;
  return (
    <span class="event-board-clock" data-runs={isMover || undefined}>
      {game.terms.days ? spanName(left) : minutesAndSeconds(Math.floor(left / 1000))}
    </span>
  );
}
