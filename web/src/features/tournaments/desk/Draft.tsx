import { useRef, useState } from "preact/hooks";

import { Button, IconButton } from "../../../shared/ui/Button";
import { Part } from "../../../shared/ui/Page";
import { Stone } from "../../../shared/ui/Stone";
import { tournamentText } from "../../../text/tournaments";
import { Name, pointsOf } from "../names";
import { hasDraft } from "../stage";
import type { Visit } from "../visit";
import { draftOf, giveBye, type Pair, seat, sitOut, swap } from "./pairs";
import { useFound } from "./useFound";

const words = tournamentText.draft;

/** The next round, while it can still be changed. */
export function Draft({ visit }: { visit: Visit }) {
  const { event, order } = visit;
  const round = event.round + 1;
  if (hasDraft(event)) return <Editor key={round} visit={visit} round={round} />;
  if (event.over_the_board) return null;
  return (
    <Part title={words.title(round)} lead={words.drawDetail}>
      <Button onPress={() => order("pairings", { round })}>{words.preview}</Button>
    </Part>
  );
}

function Editor({
  visit: { event, entrant, name, order },
  round,
}: {
  visit: Visit;
  round: number;
}) {
  const [picked, setPicked] = useState<string | null>(null);
  const isSending = useRef(false);
  const { resting = [], starts_at, by_director } = event.next_round ?? {};
  const { pairs } = draftOf(event);
  const chosen = entrant(picked)?.status === "playing" ? picked : null;
  const { rows, search, pager } = useFound(pairs, (pair) => pair.map(name).join(" "));

  const change = async (changed: Pair[]) => {
    // A second change, made from pairings that lack the first, would undo it.
    if (isSending.current) return;
    isSending.current = true;
    await order("pairings", { round, pairings: changed });
    isSending.current = false;
    setPicked(null);
  };
  const player = (id: string, colour?: "black" | "white") => (
    <button
      type="button"
      class="desk-player"
      aria-pressed={id === chosen}
      onClick={() => {
        if (chosen && chosen !== id) void change(swap(pairs, chosen, id));
        else setPicked(chosen ? null : id);
      }}
    >
      {colour && <Stone colour={colour} />}
      <Name of={entrant(id)} /> {round > 1 && <small>{pointsOf(entrant(id)?.points ?? 0)}</small>}
    </button>
  );
  const isHurried = starts_at && !event.paused;

  return (
    <Part title={words.title(round)} lead={isHurried ? `${words.hint} ${words.hurry}` : words.hint}>
      {isHurried && (
        <div class="button-row">
          <Button icon="pause" onPress={() => order("pause", {})}>
            {tournamentText.desk.pause}
          </Button>
        </div>
      )}
      {search}
      <ol class="desk-pairs">
        {rows.map((pair) => {
          const [[black, white], table] = [pair, pairs.indexOf(pair) + 1];
          return (
            <li key={table}>
              <span class="desk-table">{table}</span>
              {player(black, white ? "black" : undefined)}
              {white ? (
                <>
                  <IconButton
                    icon="repeat"
                    label={words.swapColours(table)}
                    onPress={() => void change(swap(pairs, black, white))}
                  />
                  {player(white, "white")}
                </>
              ) : (
                <span class="desk-bye muted">{tournamentText.rounds.bye}</span>
              )}
            </li>
          );
        })}
      </ol>
      {pager}
      {resting.length > 0 && (
        <div class="desk-resting" role="group" aria-label={words.resting}>
          <small>{words.resting}</small>
          {resting.map((id) => player(id))}
        </div>
      )}
      {chosen && (
        <div class="desk-chosen">
          <p role="status">{words.chosen(name(chosen))}</p>
          <div class="button-row">
            <Button onPress={() => change(giveBye(pairs, chosen))}>{words.giveBye}</Button>
            {resting.includes(chosen) ? (
              <Button onPress={() => change(seat(pairs, chosen))}>{words.bringBack}</Button>
            ) : (
              <Button onPress={() => change(sitOut(pairs, chosen))}>{words.sitOut}</Button>
            )}
          </div>
        </div>
      )}
      {by_director && (
        <div class="button-row">
          <Button onPress={() => order("pairings", { round })}>{words.redraw}</Button>
        </div>
      )}
    </Part>
  );
}
