import "./leaderboard.css";

import { useCallback } from "preact/hooks";
import { useLocation } from "preact-iso";

import { openEntry } from "../../shared/entry/entry";
import { api } from "../../api/calls";
import { identify, me } from "../../api/session";
import {
  type BoardId,
  type Leaderboard,
  LEVELS,
  type Period,
  type Place,
  POOLS,
} from "../../model/types";
import { useAnswer } from "../../api/useAnswer";
import { text } from "../../text";
import { pageText } from "../../text/pages";
import { Button } from "../../shared/ui/Button";
import { Choice } from "../../shared/ui/fields";
import { Empty, Page, Pager, PendingPart } from "../../shared/ui/Page";
import { PlayerName } from "../../shared/players/PlayerName";
import { PoolChoice } from "../../shared/progress/PoolChoice";
import { usePage } from "../../shared/ui/usePage";
import { boardOf, firstRatingBoard } from "./boards";

const words = pageText.leaderboard;
const KINDS = ["rating", "experience", "wins"] as const;
const PERIODS = ["all", "week"] as const;
const BOARDS: BoardId[] = [
  ...POOLS.map(boardOf),
  "experience",
  ...LEVELS.map((id) => `wins_${id}` as const),
];

type Kind = (typeof KINDS)[number];

const FIRST_BOARDS = { rating: null, experience: "experience", wins: "wins_normal" } as const;

const kindOf = (board: BoardId) => KINDS.find((kind) => board.startsWith(kind)) ?? "wins";

export function LeaderboardPage() {
  const { path, query, route } = useLocation();
  const chosen = BOARDS.find((id) => id === query.board);
  const period = PERIODS.find((id) => id === query.period) ?? "all";
  const first = useAnswer(
    useCallback(async () => (chosen ? null : firstRatingBoard(period)), [chosen, period]),
  );
  const board = chosen ?? first.answer;
  const kind = board ? kindOf(board) : "rating";
  const pool = POOLS.find((id) => boardOf(id) === board);
  const show = (board: BoardId | null, period: Period) =>
    route(`${path}?${new URLSearchParams({ ...(board && { board }), period })}`, true);
  // Signing up, a new name and becoming a bot all change the viewer's place.
  const { id, name, guest, bot } = me.value ?? {};
  const viewer = [id, name, guest, bot].join();
  return (
    <Page title={text.site.leaderboards} lead={words.lead} narrow>
      <div class="board-choices">
        <Choice
          legend={words.board}
          options={KINDS.map((value) => ({ value, label: words.kinds[value] }))}
          value={kind}
          onChange={(value) => show(FIRST_BOARDS[value], period)}
        />
        <Choice
          legend={words.period}
          options={PERIODS.map((value) => ({ value, label: words.periods[value] }))}
          value={period}
          onChange={(value) => show(board, value)}
        />
        {pool && <PoolChoice value={pool} onChange={(value) => show(boardOf(value), period)} />}
        {board && kind === "wins" && (
          <Choice<BoardId>
            legend={words.against}
            options={LEVELS.map((id) => ({ value: `wins_${id}`, label: text.level[id] }))}
            value={board}
            onChange={(value) => show(value, period)}
          />
        )}
      </div>
      {board ? (
        <Standings key={viewer} board={board} period={period} />
      ) : (
        <div class="card">
          <PendingPart asked={first} />
        </div>
      )}
    </Page>
  );
}

function Standings({ board, period }: { board: BoardId; period: Period }) {
  const [page, turnTo] = usePage();
  const asked = useAnswer(
    useCallback(async () => {
      await identify();
      return { kind: kindOf(board), ...(await api.leaderboard(board, period, page)) };
    }, [board, period, page]),
  );
  if (!asked.answer) {
    return (
      <div class="card">
        <PendingPart asked={asked} />
      </div>
    );
  }
  const { kind, places, pages, me: mine } = asked.answer;
  return (
    <div class="part card standings" aria-busy={asked.loading}>
      {places.length > 0 ? (
        <Places kind={kind} places={places} mine={mine} />
      ) : (
        <Empty title={words.empty} detail={words.emptyDetail[kind]} />
      )}
      {!mine && <Unplaced />}
      {places.some(({ provisional }) => provisional) && (
        <small>{text.rating.provisionalNote}</small>
      )}
      <Pager page={page} pages={pages} onTurn={turnTo} />
    </div>
  );
}

function Places(props: { kind: Kind; places: Place[]; mine: Leaderboard["me"] }) {
  const { kind, places, mine } = props;
  // The viewer's row sticks to the window's edge, from its own place or from below the page.
  const elsewhere = mine && !places.some(({ player }) => player.id === mine.player.id);
  return (
    <table class="table-of">
      <thead>
        <tr>
          <th scope="col">{words.rank}</th>
          <th scope="col">{words.player}</th>
          <th scope="col" class="figure">
            {words.kinds[kind]}
          </th>
        </tr>
      </thead>
      <tbody>
        {(elsewhere ? [...places, mine] : places).map(({ rank, player, score, provisional }) => (
          <tr key={player.id} aria-current={player.id === mine?.player.id}>
            <td>
              <span class="rank" data-rank={rank}>
                {text.number(rank)}
              </span>
            </td>
            <th scope="row">
              <div>
                <PlayerName player={player} />
                {player.id === mine?.player.id && <small> {text.game.you}</small>}
              </div>
            </th>
            <td class="figure" data-provisional={provisional || undefined}>
              {kind === "rating" ? text.rating.value(score, provisional) : text.number(score)}
              {provisional && <span class="visually-hidden"> {text.rating.provisional}</span>}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Unplaced() {
  const { guest, bot } = me.value ?? {};
  return (
    <div class="unplaced">
      <p>{guest ? words.noGuests : bot ? words.noBots : words.unplaced}</p>
      {guest && (
        <Button kind="primary" onPress={() => openEntry("signUp")}>
          {text.entry.signUp}
        </Button>
      )}
    </div>
  );
}
