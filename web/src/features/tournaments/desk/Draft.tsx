import { useRef, useState } from "preact/hooks";

import { Button, IconButton } from "../../../shared/ui/Button";
import { Part } from "../../../shared/ui/Page";
import { Stone } from "../../../shared/ui/Stone";
import { tournamentText } from "../../../text/tournaments";
import { Name, pointsOf } from "../names";
import type { Visit } from "../visit";
import { giveBye, type Pair, seat, sitOut, swap } from "./pairs";
import { useFound } from "./useFound";

const words = tournamentText.draft;

/** The next round, while it can still be changed. */
export function Draft({ visit }: { visit: Visit }) {
  const { event, order } = visit;
  const round = event.round + 1;
  if (event.next_round?.pairings.length) return <Editor key={round} visit={visit} round={round} />;
  return (
    <Part title={words.title(round)} lead={words.drawDetail}>
      <Button
        kind={event.over_the_board ? "primary" : "plain"}
        onPress={() => order("pairings", { round })}
      >
        {event.over_the_board ? words.draw(round) : words.preview}
      </Button>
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
  const { pairings = [], resting = [], starts_at, by_director } = event.next_round ?? {};
  const drawn = pairings.map(({ black, white }): Pair => [black, white]);
  const placed = new Set([...drawn.flat(), ...resting]);
  // They entered, or lost their opponent, after the director had changed the round.
  const late = event.standings.filter((it) => it.status === "playing" && !placed.has(it.entrant));
  const pairs = late.reduce((all, each) => seat(all, each.entrant), drawn);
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
      <div class="button-row">
        {isHurried && (
          <Button icon="pause" onPress={() => order("pause", {})}>
            {tournamentText.desk.pause}
          </Button>
        )}
        {by_director && (
          <Button onPress={() => order("pairings", { round })}>{words.redraw}</Button>
        )}
        <Button
          kind="primary"
          icon="play"
          onPress={async () => {
            const body = late.length > 0 ? { round, pairings: pairs } : { round };
            // The round's results open at the top, which a long draft has left far behind.
            if (await order("rounds", body)) scrollTo({ top: 0 });
          }}
        >
          {words.begin(round)}
        </Button>
      </div>
    </Part>
  );
}
