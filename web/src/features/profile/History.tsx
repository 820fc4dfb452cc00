import "./history.css";

import { useCallback, useMemo, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso";

import { api } from "../../api/calls";
import { explain, isRefusal } from "../../api/http";
import { me } from "../../api/session";
import type { GameFilter, Person, PlayedGame, Profile, Score } from "../../model/types";
import { useAnswer } from "../../api/useAnswer";
import { COMPUTER, nameOf } from "../../shared/players/people";
import { text } from "../../text";
import { pageText } from "../../text/pages";
import { Button } from "../../shared/ui/Button";
import { toast } from "../../shared/ui/Messages";
import { Empty, Pager, Part, PendingPart } from "../../shared/ui/Page";
import { save } from "../../shared/ui/save";
import { usePage } from "../../shared/ui/usePage";
import { useScrollPlace } from "../../shared/ui/useScrollPlace";
import { type Choices, choicesIn, filterOf } from "./choices";
import { Entry } from "./Entry";
import { Filters } from "./Filters";
import { Rivalry } from "./Rivalry";

const words = pageText.history;

export function History({ player }: { player: Profile }) {
  const { choices, filter, isFiltered, choose } = useChoices();
  const [page, turnTo] = usePage();
  const asked = useAnswer(
    useCallback(() => api.history(player.id, { ...filter, page }), [player.id, filter, page]),
  );
  const history = asked.answer;
  const viewerId = me.value?.id === player.id ? undefined : me.value?.id;
  const [found, setFound] = useState<Person | null>(null);
  const opponents = useOpponents(player.id, viewerId, history?.games ?? [], found);
  // On a narrow screen they wait behind a button.
  const [isOpen, setOpen] = useState(isFiltered);
  const showOurs = () => {
    choose({ opponent: viewerId });
    setOpen(true);
  };
  const hasTools = isFiltered || isOpen || !!history?.games.length;
  const isBackwards = !!choices.until && (choices.since ?? "") > choices.until;
  useScrollPlace(history !== null);
  return (
    <Part title={text.profile.games}>
      {viewerId && (
        <Rivalry
          player={player}
          viewerId={viewerId}
          onShow={choices.opponent === viewerId ? undefined : showOurs}
        />
      )}
      {hasTools && (
        <div class="history-tools" data-open={isOpen || undefined}>
          <Summary score={history?.score} onClear={isFiltered ? () => choose({}) : undefined} />
          <div class="button-row">
            <button
              type="button"
              class="button filter-toggle"
              aria-expanded={isOpen}
              onClick={() => setOpen(!isOpen)}
            >
              {words.filter}
            </button>
            <Button
              icon="download"
              unavailable={!history?.games.length}
              onPress={() => download(player.id, filter)}
            >
              {words.download}
            </Button>
          </div>
          <Filters
            choices={choices}
            opponents={opponents}
            onFound={(opponent) => {
              setFound(opponent);
              choose({ ...choices, opponent: opponent.id });
              setOpen(true);
            }}
            onChange={(next) => {
              choose(next);
              setOpen(true);
            }}
          />
        </div>
      )}
      {isRefusal(asked.error, "unavailable") ? (
        <Empty title={text.site.partFailed} detail={words.away}>
          <Button onPress={asked.reload}>{text.site.retry}</Button>
        </Empty>
      ) : !history ? (
        <PendingPart asked={asked} />
      ) : history.games.length > 0 ? (
        <ol class="history" aria-busy={asked.loading}>
          {history.games.map((played) => (
            <li key={played.game.id}>
              <Entry played={played} playerId={player.id} />
            </li>
          ))}
        </ol>
      ) : isFiltered || asked.loading ? (
        <Empty title={words.noMatch} detail={isBackwards ? words.backwards : words.noMatchDetail} />
      ) : (
        <Empty title={text.profile.noGames} detail={text.profile.noGamesDetail} />
      )}
      {history && <Pager page={page} pages={history.pages} onTurn={turnTo} />}
    </Part>
  );
}

function Summary({ score, onClear }: { score: Score | null | undefined; onClear?: () => void }) {
  const line = useRef<HTMLParagraphElement>(null);
  const clear = () => {
    line.current?.focus({ preventScroll: true }); // since the button goes
    onClear?.();
  };
  return (
    <div class="history-summary">
      <p ref={line} role="status" tabIndex={-1}>
        {score && <strong>{words.games(score.games)}</strong>}{" "}
        {!!score?.games && <small>{words.score(score.wins, score.losses, score.draws)}</small>}
      </p>
      {onClear && (
        <Button kind="quiet" icon="close" onPress={clear}>
          {words.clear}
        </Button>
      )}
    </div>
  );
}

function useChoices() {
  const { path, query, route } = useLocation();
  const searchOf = (choices: Choices) => String(new URLSearchParams(choicesIn(choices)));
  const search = searchOf(query);
  const [choices, filter] = useMemo(() => {
    const chosen: Choices = Object.fromEntries(new URLSearchParams(search));
    return [chosen, filterOf(chosen)];
  }, [search]);
  const choose = (next: Choices) => route(`${path}?${searchOf(next)}`.replace(/\?$/, ""), true);
  return { choices, filter, isFiltered: search !== "", choose };
}

/** Those to choose from: the viewer, the computer, and whoever has been found or on a page so far. */
function useOpponents(
  playerId: string,
  viewerId: string | undefined,
  games: PlayedGame[],
  found: Person | null,
) {
  const met = useRef<Record<string, string>>({}).current;
  if (found) met[found.id] = nameOf(found);
  for (const { players } of games.map(({ game }) => game)) {
    const own = players.find(({ id }) => id === playerId)?.colour;
    for (const each of players) {
      if (each.colour !== own && each.id !== playerId && !each.deleted) met[each.id] = nameOf(each);
    }
  }
  const first = { ...(viewerId && { [viewerId]: words.you }), [COMPUTER]: text.modes.computer };
  const others = Object.entries(met).filter(([id]) => !(id in first));
  return { ...first, ...Object.fromEntries(others.sort(([, a], [, b]) => a.localeCompare(b))) };
}

async function download(playerId: string, filter: GameFilter): Promise<void> {
  try {
    save(await api.historyAsPgn(playerId, filter), `outflank-${playerId}.pgn`);
  } catch (error) {
    toast(words.notDownloaded(explain(error)), "problem");
  }
}
