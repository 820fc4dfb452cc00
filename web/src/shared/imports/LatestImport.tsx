import type { ComponentChildren } from "preact";
import { useCallback, useEffect, useMemo } from "preact/hooks";

import { collections, type Search } from "../../api/collections";
import { isRefusal } from "../../api/http";
import { me } from "../../api/session";
import { useAnswer } from "../../api/useAnswer";
import type { ImportedGame } from "../../model/types";
import { pageText } from "../../text/pages";
import { Icon } from "../ui/Icon";
import { PendingPart } from "../ui/Page";
import { leftOutOf } from "./facts";
import { type Found, GameList, pageOf, SHORT_PAGE } from "./GameList";
import { type Import, look, place } from "./latest";
import { SearchBox } from "./SearchBox";

const words = pageText.collections;

interface Events {
  onOpen: (game: ImportedGame) => void;
  /** The first games have come. */
  onDrawn: () => void;
}

/** The dialog's list, from which one game after another can be put on the board. */
export function LatestImport({ found, ...events }: Events & { found: Import }) {
  return "id" in found ? (
    <Kept key={found.id} {...found} {...events} />
  ) : (
    <NotKept {...found} {...events} />
  );
}

function Kept({ id, wasKept, ...events }: Events & { id: string; wasKept?: boolean }) {
  const asked = useAnswer(useCallback(() => collections.get(id), [id]));
  const find = useCallback(
    (search: Search) => collections.search(id, { ...search, size: SHORT_PAGE }),
    [id],
  );
  // It has been deleted, or is the last player's.
  if (isRefusal(asked.error, "no_such_collection")) return null;
  if (!asked.answer) return <PendingPart asked={asked} />;
  return (
    <Games count={asked.answer.games} leftOut={leftOutOf([asked.answer])} {...{ find, ...events }}>
      <p class="kept" role="status">
        <Icon name="check" />
        <span>
          {wasKept ? words.alreadyKeptAs : words.keptAs}{" "}
          <a href={`/imports/${id}`} dir="auto">
            {asked.answer.name}
          </a>
          {me.value?.guest && <small>{words.asGuest}</small>}
        </span>
      </p>
    </Games>
  );
}

function NotKept({ games, whyNot, ...events }: Events & { games: ImportedGame[]; whyNot: string }) {
  const find = useMemo(() => finderIn(games), [games]);
  const leftOut = useMemo(() => leftOutOf(games), [games]);
  return (
    <Games count={games.length} {...{ leftOut, find, ...events }}>
      <p class="form-warning" role="alert">
        <strong>{words.notKept}</strong> {whyNot} <small>{words.untilReload}</small>
      </p>
    </Games>
  );
}

interface GamesProps extends Events {
  count: number;
  leftOut: string;
  find: (search: Search) => Promise<Found>;
  children: ComponentChildren;
}

function Games({ count, leftOut, find, onOpen, onDrawn, children }: GamesProps) {
  const at = place.value;
  const asked = useAnswer(useCallback(() => find(at), [find, at]));
  const isDrawn = asked.answer !== null;
  useEffect(() => {
    if (isDrawn) onDrawn();
  }, [isDrawn, onDrawn]);
  return (
    <div class="imported">
      <h3 aria-live="polite">{pageText.importing.found(count)}</h3>
      {children}
      {leftOut && <small>{leftOut}</small>}
      {count > SHORT_PAGE && (
        <SearchBox
          label={pageText.importing.search}
          value={at.search}
          onSearch={(search) => look({ search, page: 1 })}
        />
      )}
      <GameList
        asked={asked}
        isSearch={at.search.trim() !== ""}
        page={at.page}
        onTurn={(page) => look({ ...at, page })}
        onOpen={onOpen}
      />
    </div>
  );
}

const fold = (written: string) => written.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** Much as the server searches what it keeps. */
function finderIn(games: ImportedGame[]): GamesProps["find"] {
  const index = games.map((game) => ({
    game,
    facts: fold(`${game.black} ${game.white} ${game.date} ${game.event}`),
    moves: game.moves.join(""),
  }));
  return ({ search, page }) => {
    const terms = fold(search).split(/\s+/);
    const found = index.filter(({ facts, moves }) =>
      terms.every((term) => facts.includes(term) || moves.startsWith(term)),
    );
    return Promise.resolve({
      games: pageOf(found, page).map(({ game }) => game),
      total: found.length,
      pages: Math.ceil(found.length / SHORT_PAGE),
    });
  };
}
