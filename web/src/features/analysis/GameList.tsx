import { useMemo, useState } from "preact/hooks";

import type { Imported, ImportedGame } from "../../model/types";
import { text } from "../../text";
import { Empty, Pager } from "../../shared/ui/Page";
import { factsOf, leftOutOf } from "./facts";

const words = text.importing;
const PAGE = 8;

export interface Search {
  words: string;
  page: number;
}

interface Props {
  games: ImportedGame[];
  search: Search;
  onSearch: (search: Search) => void;
  onOpen: (game: ImportedGame) => void;
}

const fold = (words: string) => words.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const pageOf = <T,>(all: T[], page: number) => all.slice((page - 1) * PAGE, page * PAGE);

export function GameList({ games, search, onSearch, onOpen }: Props) {
  const index = useMemo(
    () =>
      games.map((game) => ({
        game,
        facts: fold(`${game.black} ${game.white} ${game.date} ${game.event}`),
        moves: game.moves.join(""),
      })),
    [games],
  );
  const leftOut = useMemo(() => leftOutOf(games), [games]);
  if (games.length === 0) return null;
  const terms = fold(search.words).split(/\s+/);
  const found = index.filter(({ facts, moves }) =>
    terms.every((term) => facts.includes(term) || moves.startsWith(term)),
  );
  return (
    <div class="imported">
      <h3 aria-live="polite">{words.found(games.length)}</h3>
      {leftOut && <small>{leftOut}</small>}
      {games.length > PAGE && (
        <input
          class="input"
          type="search"
          aria-label={words.search}
          placeholder={words.search}
          value={search.words}
          onInput={({ currentTarget }) => onSearch({ words: currentTarget.value, page: 1 })}
        />
      )}
      {found.length === 0 && <Empty title={words.noMatch} detail={words.noMatchDetail} />}
      <ul>
        {pageOf(found, search.page).map(({ game }) => (
          <li key={game.number}>
            <button type="button" onClick={() => onOpen(game)}>
              <strong>
                {game.black || game.white
                  ? text.home.versus(
                      game.black || text.colour.black,
                      game.white || text.colour.white,
                    )
                  : words.game(game.number)}
              </strong>
              <b>{words.score(game.discs.black, game.discs.white)}</b>
              <small>
                {[
                  factsOf(game),
                  words.length(game.moves.length),
                  !game.finished && words.unfinished,
                ]
                  .filter(Boolean)
                  .join(" · ")}
              </small>
            </button>
          </li>
        ))}
      </ul>
      <Pager
        page={search.page}
        pages={Math.ceil(found.length / PAGE)}
        onTurn={(page) => onSearch({ ...search, page })}
      />
    </div>
  );
}

export function BadGames({ games }: { games: Imported["bad_games"] }) {
  const [page, setPage] = useState(1);
  if (games.length === 0) return null;
  return (
    <div class="imported bad-games" role="alert">
      <h3>{words.bad(games.length)}</h3>
      <ul>
        {pageOf(games, page).map((game) => (
          <li key={game.number}>
            <b>{words.place(game)}</b> {words.fault(game)}
          </li>
        ))}
      </ul>
      <Pager page={page} pages={Math.ceil(games.length / PAGE)} onTurn={setPage} />
    </div>
  );
}
