import "./games.css";

import { useState } from "preact/hooks";

import type { Asked } from "../../api/useAnswer";
import type { Imported, ImportedGame } from "../../model/types";
import { text } from "../../text";
import { pageText } from "../../text/pages";
import { linkTo, sheetOf } from "../study/sheet";
import { Empty, Pager, PendingPart } from "../ui/Page";
import { factsOf } from "./facts";

const words = pageText.importing;
export const SHORT_PAGE = 8;

export type Listed = ImportedGame & { collection?: string };

export interface Found {
  games: Listed[];
  total: number;
  pages: number;
}

interface Props {
  asked: Asked<Found>;
  isSearch: boolean;
  page: number;
  onTurn: (page: number) => void;
  /** Without it, each game is a link to the analysis board. */
  onOpen?: (game: ImportedGame) => void;
  /** Names a game's collection, where the list draws on several. */
  source?: (game: Listed) => string | undefined;
}

export const pageOf = <T,>(all: T[], page: number, size = SHORT_PAGE) =>
  all.slice((page - 1) * size, page * size);

export function GameList({ asked, isSearch, page, onTurn, onOpen, source }: Props) {
  const found = asked.answer;
  if (!found) return <PendingPart asked={asked} />;
  return (
    <>
      <small class={isSearch && found.total ? "matches" : "visually-hidden"} role="status">
        {isSearch && !asked.loading && pageText.collections.matches(found.total)}
      </small>
      {found.total === 0 && <Empty title={words.noMatch} detail={words.noMatchDetail} />}
      <ul class="game-rows" aria-busy={asked.loading}>
        {found.games.map((game) => {
          const entry = <Entry game={game} source={source?.(game)} />;
          return (
            <li key={`${game.collection ?? ""}${game.number}`}>
              {onOpen ? (
                <button type="button" onClick={() => onOpen(game)}>
                  {entry}
                </button>
              ) : (
                <a href={linkTo(sheetOf(game))}>{entry}</a>
              )}
            </li>
          );
        })}
      </ul>
      <Pager page={page} pages={found.pages} onTurn={onTurn} />
    </>
  );
}

function Entry({ game, source }: { game: ImportedGame; source: string | undefined }) {
  const { black, white, discs, moves } = game;
  const facts = [factsOf(game), words.length(moves.length), !game.finished && words.unfinished];
  return (
    <>
      <strong>
        {black || white
          ? text.home.versus(apart(black || text.colour.black), apart(white || text.colour.white))
          : words.game(game.number)}
      </strong>{" "}
      <b>{words.score(discs.black, discs.white)}</b>{" "}
      <small>{[...facts, source && apart(source)].filter(Boolean).join(" · ")}</small>
    </>
  );
}

/** So that a name written from right to left doesn't change places with what is beside it. */
const apart = (name: string) => (/[\u0590-\u08ff]/.test(name) ? `\u2068${name}\u2069` : name);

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
      <Pager page={page} pages={Math.ceil(games.length / SHORT_PAGE)} onTurn={setPage} />
    </div>
  );
}
