import { Button } from "../../../shared/ui/Button";
import { tournamentText } from "../../../text/tournaments";
import { hasDraft, isBetweenRounds } from "../stage";
import type { Visit } from "../visit";
import { draftOf } from "./pairs";

const words = tournamentText.draft;

/** Pairs the next round, and then begins it. It stands above the desk's lists, however long. */
export function NextStep({ visit: { event, order } }: { visit: Visit }) {
  const round = event.round + 1;
  if (!isBetweenRounds(event) || (event.state === "open" && !event.over_the_board)) return null;
  if (!hasDraft(event)) {
    return event.over_the_board ? (
      <Button
        kind="primary"
        single
        unavailable={event.players < 2}
        onPress={() => order("pairings", { round })}
      >
        {words.draw(round)}
      </Button>
    ) : null;
  }
  const { pairs, hasLate } = draftOf(event);
  return (
    <Button
      kind={event.paused ? "plain" : "primary"}
      icon="play"
      single
      // Pairings that were made from a part of the players would leave out the rest.
      unavailable={event.standings.length < event.players}
      onPress={() => order("rounds", hasLate ? { round, pairings: pairs } : { round })}
    >
      {words.begin(round)}
    </Button>
  );
}
