import "./tournament.css";

import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso";

import { mayBeCalled } from "../../../api/entered";
import { LEAST, tournaments } from "../../../api/tournaments";
import { useAnswer } from "../../../api/useAnswer";
import { callsToBoard, isArena, isOver } from "../../../model/tournament";
import type { Game } from "../../../model/types";
import { contestant } from "../../../shared/players/people";
import { explainOrder, titleOf } from "../../../shared/tournaments/wording";
import { Button } from "../../../shared/ui/Button";
import { Icon } from "../../../shared/ui/Icon";
import { announce, toast } from "../../../shared/ui/Messages";
import { useTimeLeft } from "../../../shared/ui/useTimeLeft";
import { text } from "../../../text";
import { mentionText as words } from "../../../text/mentions";

const BACK_AFTER_S = 8;
/** By this long after an arena's end, the server has closed it. */
const CLOSING_MS = 2000;

interface Props {
  id: string;
  game: Game;
  viewer: string;
}

/** Names a game's tournament among its actions, and after the game leads its players back there. */
export function InTournament({ id, game, viewer }: Props) {
  const { route } = useLocation();
  const { answer: event, reload } = useAnswer(useCallback(() => tournaments.get(id, LEAST), [id]));
  const hasPlayed = game.result !== null && contestant(game, viewer) !== undefined;
  // Whoever opens a finished game has come to look at it.
  const sawItRun = useRef(game.result === null).current;
  const [left, stay] = useReturn(hasPlayed && sawItRun && !game.terms.days, `/t/${id}`);
  const isEntered = event?.you?.status === "playing" && callsToBoard(event);
  useEffect(() => {
    if (isEntered) mayBeCalled.value = true;
  }, [isEntered]);

  // By the game's end, the tournament may be over or they may have been withdrawn.
  const hasJustEnded = hasPlayed && sawItRun;
  const closesAt = event?.ends_at ? event.ends_at + CLOSING_MS : null;
  const isPastClose = useTimeLeft(closesAt, CLOSING_MS) === 0;
  const askAgain = useRef(reload).current;
  useEffect(() => {
    if (hasJustEnded || isPastClose) askAgain();
  }, [hasJustEnded, isPastClose, askAgain]);
  const isOvertaken =
    event && isOver(event) && !game.result && contestant(game, viewer) !== undefined;
  useEffect(() => {
    if (isOvertaken) toast(words.overtaken);
  }, [isOvertaken]);

  const pause = () =>
    tournaments.order(id, "withdraw", {}, LEAST).then(
      () => {
        toast(words.pausedYou);
        route(`/t/${id}`);
      },
      (error: unknown) => toast(explainOrder(error), "problem"),
    );
  return (
    <>
      {left === null ? (
        <a class="button in-tournament" href={`/t/${id}`}>
          <Icon name="trophy" />
          <bdi class="one-line">{event ? titleOf(event) : text.game.tournament}</bdi>
        </a>
      ) : (
        <button type="button" class="button in-tournament" onClick={stay}>
          <small>{words.leavingIn(left)}</small> {words.stay}
        </button>
      )}
      {hasPlayed && isEntered && isArena(event) && (
        <Button icon="pause" onPress={pause}>
          {words.pause}
        </Button>
      )}
    </>
  );
}

/** The seconds until the page goes to `address`. Pressing anything else keeps it where it is. */
function useReturn(isDue: boolean, address: string): [left: number | null, stay: () => void] {
  const { route } = useLocation();
  const [left, setLeft] = useState<number | null>(BACK_AFTER_S);
  const isCounting = isDue && left !== null;
  useEffect(() => {
    if (!isCounting) return;
    announce(words.goingBack(BACK_AFTER_S));
    const timer = setInterval(() => setLeft((was) => was && was - 1), 1000);
    const over = new AbortController();
    const notice = ({ target }: Event) => {
      // A tap that was meant as a move is no sign of wanting to stay.
      if (!(target instanceof Element && target.closest(".board"))) setLeft(null);
    };
    for (const type of ["click", "keydown"]) addEventListener(type, notice, over);
    return () => {
      clearInterval(timer);
      over.abort();
    };
  }, [isCounting]);
  useEffect(() => {
    if (left !== 0) return;
    setLeft(null);
    if (!document.querySelector("dialog[open]")) route(address);
  }, [left, address, route]);
  return [isCounting ? left : null, () => setLeft(null)];
}
