import "./replay.css";

import { useCallback, useMemo } from "preact/hooks";
import { useLocation } from "preact-iso";

import { api } from "../../api/calls";
import { Refused } from "../../api/http";
import { learning } from "../../api/learning";
import { records } from "../../api/records";
import { me } from "../../api/session";
import type { Colour, FinishedGame, Format } from "../../model/types";
import { useAnswer } from "../../api/useAnswer";
import { useReview } from "./useReview";
import { Walkthrough } from "./Walkthrough";
import { playerFacts, sideName } from "../../shared/players/people";
import { replay, startOf } from "../../model/reversi";
import { analysisLink } from "../../shared/study/link";
import { text } from "../../text";
import { PendingPage } from "../../shared/ui/Page";
import { faceAt } from "./movers";
import { placeOf } from "./place";
import { Summary } from "./Summary";
import { clockFace, clocksAt, timesOf } from "./times";

const STORING_TRIES = 5;
const STORING_MS = 700;

export function ReplayPage({ id }: { id: string }) {
  const wantsReview = "review" in useLocation().query;
  const asked = useAnswer(
    useCallback(() => findGame(id, wantsReview ? STORING_TRIES : 1), [id, wantsReview]),
  );
  const missing = { title: text.replay.missing, detail: text.replay.missingDetail };
  if (!asked.answer) return <PendingPage asked={asked} missing={missing} />;
  return <Replay key={asked.answer.id} game={asked.answer} wantsReview={wantsReview} />;
}

/** A player who comes straight from the result may be here before their game is stored. */
async function findGame(id: string, tries: number): Promise<FinishedGame> {
  try {
    return await api.game(id);
  } catch (error) {
    if (tries === 1 || !(error instanceof Refused && error.problem.status === 404)) throw error;
    await new Promise((resolve) => setTimeout(resolve, STORING_MS));
    return findGame(id, tries - 1);
  }
}

function Replay({ game, wantsReview }: { game: FinishedGame; wantsReview: boolean }) {
  const make = useCallback(() => learning.makeReview(game.id), [game.id]);
  const look = useCallback(() => learning.review(game.id), [game.id]);
  const write = useCallback((format: Format) => records.exportGame(game.id, format), [game.id]);
  const start = useMemo(() => startOf(game), [game]);
  const plies = useMemo(() => replay(game.moves, start), [game, start]);
  const who = (colour: Colour, shown: number) => {
    const [player, linked] = [faceAt(game, colour, shown), game.mode !== "local"];
    const clocks = clocksAt(game, plies, shown);
    const facts = [clocks && clockFace(clocks[colour]), ...playerFacts(game, player, game.level)];
    return { player, linked, facts, isReader: linked && player?.id === me.value?.id };
  };
  return (
    <Walkthrough
      game={{ ...game, start, times: timesOf(game) }}
      names={{ black: sideName(game, "black"), white: sideName(game, "white") }}
      inAnalysis={(at) => analysisLink({ ...placeOf(game), at })}
      who={who}
      reviewing={useReview(make, wantsReview ? undefined : look)}
      write={write}
      linkTo={(at) => `/g/${game.id}${at < plies.length ? `?at=${at}` : ""}`}
    >
      <Summary game={game} />
    </Walkthrough>
  );
}
