import { text } from "../../text";
import { Button } from "../../shared/ui/Button";
import { hasTwoSides, isBetweenPeople, nameOf, present, seatOf } from "../../shared/players/people";
import type { Visit } from "./visit";

export function canRematch({ room, viewer }: Visit): boolean {
  if (room.tournament) return false;
  const enoughPlayers = !isBetweenPeople(room) || hasTwoSides(room);
  return Boolean(room.game?.result && seatOf(room, viewer)) && enoughPlayers;
}

export function owesAnswer({ room, viewer }: Visit): boolean {
  const offered = present(room).some((member) => member.wants_rematch);
  return offered && seatOf(room, viewer)?.wants_rematch === false;
}

/** Who has asked for a rematch, or whom it waits for. */
export function rematchNote(visit: Visit): string | null {
  const { room, viewer } = visit;
  const names = (wanted: boolean) =>
    present(room)
      .filter((member) => member.wants_rematch === wanted)
      .map(nameOf);
  if (!canRematch(visit)) return null;
  const decliner = room.members.find(
    ({ id, declined_rematch }) => declined_rematch && id !== viewer,
  );
  if (decliner) return text.outcome.declinedRematch(nameOf(decliner));
  if (names(true).length === 0) return null;
  const note = seatOf(room, viewer)?.wants_rematch
    ? text.outcome.awaitingRematch(names(false))
    : text.outcome.wantRematch(names(true));
  const isKept = room.members.some((member) => member.wants_rematch && member.keeps_opening);
  return isKept ? `${note} ${text.outcome.withSameOpening}` : note;
}

export function RematchButtons({
  visit,
  isSecondChoice,
}: {
  visit: Visit;
  isSecondChoice?: boolean;
}) {
  const { room, viewer, act } = visit;
  const asked = seatOf(room, viewer)?.wants_rematch;
  const offered = owesAnswer(visit);
  const words = text.outcome;
  const ranked = room.mode === "ranked";
  const [offer, accept] = ranked
    ? [words.unratedRematch, words.acceptUnrated]
    : [words.rematch, words.acceptRematch];
  return (
    <>
      <Button
        kind={asked || (isSecondChoice && !offered) ? "plain" : "primary"}
        icon="repeat"
        single
        onPress={() => act({ type: "rematch", wanted: !asked })}
      >
        {asked ? words.withdrawRematch : offered ? accept : offer}
      </Button>
      {room.game?.terms.xot && room.settings.opening === "xot" && !asked && !offered && (
        <Button single onPress={() => act({ type: "rematch", keep_opening: true })}>
          {words.sameOpening}
        </Button>
      )}
      {offered && (
        <Button onPress={() => act({ type: "rematch", wanted: false })}>{text.game.decline}</Button>
      )}
    </>
  );
}
