import { COLOURS, opponent } from "../../../model/reversi";
import { type Board, isArena, type Pairing } from "../../../model/tournament";
import { Stone } from "../../../shared/ui/Stone";
import { text } from "../../../text";
import { tournamentText } from "../../../text/tournaments";
import { boardsOnShow, LiveBoard, useWatch } from "../LiveBoards";
import { Name, scoreOf } from "../names";
import type { Visit } from "../visit";
import { Turning } from "./Turning";

const words = tournamentText.rounds;
/** With more, a player finds their name sooner in alphabetical order. */
const TABLES_AT_A_GLANCE = 8;

interface Props {
  visit: Visit;
  isHeld: boolean;
}

/** The round that people need to see: the coming one, or else the boards that are being played. */
export function Games({ visit, isHeld }: Props) {
  const { event } = visit;
  const next = event.next_round?.pairings.length ? event.next_round : null;
  const title = next
    ? tournamentText.projector.provisional(next.number)
    : isArena(event)
      ? tournamentText.page.games
      : words.round(event.round);
  if (!next && !event.over_the_board) {
    return (
      <Turning title={title} kind="boards" items={boardsOnShow(event)} isHeld={isHeld}>
        {(boards) => <Boards visit={visit} boards={boards} />}
      </Turning>
    );
  }
  const games = next?.pairings ?? event.rounds.at(-1) ?? [];
  const List = event.over_the_board && games.length > TABLES_AT_A_GLANCE ? Seats : Tables;
  return <List visit={visit} isHeld={isHeld} title={title} games={games} />;
}

function Boards({ visit, boards }: { visit: Visit; boards: Board[] }) {
  useWatch(visit.feed, boards);
  return (
    <>
      {boards.map((board) => (
        <li key={board.room}>
          <LiveBoard visit={visit} board={board} />
        </li>
      ))}
    </>
  );
}

type ListProps = Props & { title: string; games: (Board | Pairing)[] };

function Tables({ visit: { entrant }, games, ...panel }: ListProps) {
  return (
    <Turning {...panel} kind="tables" items={games}>
      {(shown) =>
        shown.map((game) => (
          <li key={game.number}>
            <Table game={game} />
            <span class="projector-side">
              {game.white && <Stone colour="black" />} <Name of={entrant(game.black)} />
            </span>{" "}
            <b>
              {"room" in game &&
                game.white &&
                game.black_discs !== null &&
                scoreOf(game.black_discs)}
            </b>{" "}
            <span class="projector-side">
              {game.white ? <Stone colour="white" /> : <span class="muted">{words.bye}</span>}{" "}
              <Name of={entrant(game.white)} />
            </span>
          </li>
        ))
      }
    </Turning>
  );
}

function Seats({ visit: { entrant, name }, games, ...panel }: ListProps) {
  const { compare } = new Intl.Collator(text.locale, { numeric: true });
  const seats = games
    .flatMap((game) => COLOURS.map((colour) => ({ game, colour, id: game[colour] })))
    .filter(({ id }) => id)
    .sort((a, b) => compare(name(a.id), name(b.id)));
  return (
    <Turning {...panel} kind="seats" items={seats}>
      {(shown) =>
        shown.map(({ game, colour, id }) => (
          <li key={id} title={name(game[opponent(colour)])}>
            <Table game={game} />
            {game.white && <Stone colour={colour} />}
            <Name of={entrant(id)} /> {!game.white && <span class="muted">{words.bye}</span>}
          </li>
        ))
      }
    </Turning>
  );
}

function Table({ game: { number, white } }: { game: Pairing }) {
  return <span class="projector-table">{white ? number : words.versus}</span>;
}
