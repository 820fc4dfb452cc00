import type { ComponentChildren } from "preact";
import { useCallback, useRef } from "preact/hooks";

import { collections } from "../../api/collections";
import { useAnswer } from "../../api/useAnswer";
import type { Collection } from "../../model/types";
import { GameList, type Listed } from "../../shared/imports/GameList";
import { SearchBox } from "../../shared/imports/SearchBox";
import { useScrollPlace } from "../../shared/ui/useScrollPlace";
import { pageText } from "../../text/pages";
import { useSearch, type Wanted } from "./useSearch";

const words = pageText.collections;

interface Props {
  /** Null for all of them. */
  id: string | null;
  all?: Collection[];
  /** What to show in place of the games while nothing is searched for. */
  otherwise?: (page: number, onTurn: (page: number) => void) => ComponentChildren;
}

/** The boxes to search with, and what they find. */
export function Finder({ id, all, otherwise }: Props) {
  const { wanted, isSearch, change } = useSearch(id ? `/imports/${id}` : "/imports");
  const card = useRef<HTMLDivElement>(null);
  const turn = (page: number) => {
    change({ page });
    card.current?.scrollIntoView({ block: "start" });
  };
  const source = (game: Listed) => all?.find((each) => each.id === game.collection)?.name;
  return (
    <div ref={card} class="part card finder">
      <div class="search-boxes" role="search">
        <SearchBox
          labelled
          label={words.player}
          value={wanted.player}
          onSearch={(player) => change({ player })}
        />
        <SearchBox
          labelled
          label={words.otherWords}
          value={wanted.search}
          onSearch={(search) => change({ search })}
        />
      </div>
      {otherwise && !isSearch ? (
        otherwise(wanted.page, turn)
      ) : (
        <Results {...{ id, wanted, isSearch, source }} onTurn={turn} />
      )}
    </div>
  );
}

interface ResultsProps {
  id: string | null;
  wanted: Wanted;
  isSearch: boolean;
  source: (game: Listed) => string | undefined;
  onTurn: (page: number) => void;
}

function Results({ id, wanted, ...list }: ResultsProps) {
  const asked = useAnswer(useCallback(() => collections.search(id, wanted), [id, wanted]));
  useScrollPlace(asked.answer !== null);
  return <GameList asked={asked} page={wanted.page} {...list} />;
}
