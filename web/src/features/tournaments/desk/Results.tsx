import { useRef, useState } from "preact/hooks";

import { COLOURS } from "../../../model/reversi";
import {
  ALL_DISCS,
  type Board,
  discsOf,
  isArena,
  isOpenBoard,
  isOver,
} from "../../../model/tournament";
import type { Colour } from "../../../model/types";
import { explainOrder } from "../../../shared/tournaments/wording";
import { Button } from "../../../shared/ui/Button";
import { Confirm, ConfirmButton } from "../../../shared/ui/Confirm";
import { useId } from "../../../shared/ui/id";
import { announce } from "../../../shared/ui/Messages";
import { Part } from "../../../shared/ui/Page";
import { Stone } from "../../../shared/ui/Stone";
import { tournamentText } from "../../../text/tournaments";
import { Name, scoreOf } from "../names";
import { RoundLinks, useRound } from "../Rounds";
import type { Visit } from "../visit";
import { useFound } from "./useFound";

const words = tournamentText.results;

export function Results({ visit }: { visit: Visit }) {
  const { event, entrant, name, order } = visit;
  const round = useRound(event.rounds.length);
  const games = event.rounds[round - 1]?.filter(({ white }) => white) ?? [];
  const byes = event.rounds[round - 1]?.filter(({ white }) => !white) ?? [];
  if (isArena(event)) games.reverse();
  const { rows, search, pager } = useFound(games, (it) => `${name(it.black)} ${name(it.white)}`);
  const isUndoable = event.over_the_board && round === event.round && !isOver(event);
  const question = {
    title: words.takeBackTitle(round),
    detail: words.takeBackDetail,
    yes: words.takeBackYes,
  };
  return (
    <Part
      title={
        isArena(event) ? words.title : `${words.title} · ${tournamentText.rounds.round(round)}`
      }
      lead={isOver(event) ? tournamentText.desk.correctable : words.lead}
    >
      <RoundLinks rounds={event.rounds.length} shown={round} />
      {search}
      <ol class="desk-results">
        {rows.map((board) => (
          <li key={`${round} ${board.number} ${board.black}`}>
            <Result visit={visit} round={round} board={board} isClearable={isUndoable} />
          </li>
        ))}
      </ol>
      {pager}
      {byes.length > 0 && (
        <ul class="desk-byes">
          {byes.map(({ black }) => (
            <li key={black}>
              <Name of={entrant(black)} /> <span class="muted">{tournamentText.rounds.bye}</span>
            </li>
          ))}
        </ul>
      )}
      {isUndoable && games.every(isOpenBoard) && (
        <ConfirmButton
          kind="quiet"
          icon="undo"
          question={question}
          onPress={() => order("unpair", {})}
        >
          {words.takeBack(round)}
        </ConfirmButton>
      )}
    </Part>
  );
}

/** Null for anything but a possible score. A Japanese keyboard may give full-width digits. */
function discsIn(typed: string): number | null {
  const digits = typed.normalize("NFKC").trim();
  return /^\d+$/.test(digits) && Number(digits) <= ALL_DISCS ? Number(digits) : null;
}

interface Props {
  visit: Visit;
  round: number;
  board: Board;
  isClearable: boolean;
}

function Result({ visit: { event, feed, entrant, name }, round, board, isClearable }: Props) {
  const id = useId();
  const form = useRef<HTMLFormElement>(null);
  const [typed, setTyped] = useState<{ colour: Colour; text: string } | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const [isAsking, setAsking] = useState(false);
  const [isBusy, setBusy] = useState(false);

  const own = typed && discsIn(typed.text);
  const black = own === null || typed?.colour === "black" ? own : ALL_DISCS - own;
  const problem = typed?.text.trim() && own === null ? words.impossible : refusal;
  const shown = (colour: Colour) =>
    colour === typed?.colour
      ? typed.text
      : (discsOf(typed ? { ...board, black_discs: black } : board, colour) ?? "");

  const send = async (black_discs: number | null) => {
    const sent = typed;
    setBusy(true);
    try {
      await feed.order("results", { round, board: board.number, black: board.black, black_discs });
      setTyped((now) => (now === sent ? null : now));
      if (black_discs !== null) announce(words.saved(scoreOf(black_discs)));
    } catch (error) {
      setRefusal(explainOrder(error));
    }
    setBusy(false);
  };
  const submit = () => {
    if (black === null || isBusy) return;
    if (!event.over_the_board && isOpenBoard(board)) {
      setAsking(true);
      return;
    }
    void send(black);
    // At once, since a phone keeps its keyboard up only for a focus that a tap has moved.
    form.current
      ?.closest("li")
      ?.nextElementSibling?.querySelector<HTMLElement>("[data-open] input")
      ?.focus();
  };

  return (
    <form
      ref={form}
      class="desk-result"
      data-open={isOpenBoard(board) || undefined}
      onSubmit={(submitted) => {
        submitted.preventDefault();
        submit();
      }}
    >
      <span class="desk-table">{board.number}</span>
      {COLOURS.map((colour) => (
        <label key={colour}>
          <Stone colour={colour} />
          <Name of={entrant(board[colour])} />
          <input
            class="input"
            inputMode="numeric"
            enterkeyhint="done"
            autocomplete="off"
            aria-label={words.discsOf(name(board[colour]))}
            aria-invalid={problem !== null && colour === typed?.colour}
            aria-describedby={id}
            value={shown(colour)}
            onFocus={({ currentTarget }) => currentTarget.select()}
            onInput={({ currentTarget }) => {
              setRefusal(null);
              setTyped({ colour, text: currentTarget.value });
            }}
          />
        </label>
      ))}
      <div class="desk-result-action">
        {black !== null && (
          <button class="button primary" aria-busy={isBusy}>
            {words.save}
          </button>
        )}
        {black === null && isClearable && board.black_discs !== null && (
          <Button kind="quiet" single onPress={() => send(null)}>
            {words.clear}
          </Button>
        )}
      </div>
      <p id={id} class="form-problem" aria-live="polite">
        {problem}
      </p>
      {isAsking && black !== null && (
        <Confirm
          question={{
            title: words.decideTitle,
            detail: words.decideDetail(scoreOf(black)),
            yes: words.decide,
          }}
          onYes={() => send(black)}
          onClose={() => setAsking(false)}
        />
      )}
    </form>
  );
}
