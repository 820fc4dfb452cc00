import { useEffect, useRef } from "preact/hooks";

import { isOver } from "../../model/tournament";
import { Countdown } from "../../shared/tournaments/Countdown";
import { stageOf } from "../../shared/tournaments/wording";
import { Button } from "../../shared/ui/Button";
import { announce } from "../../shared/ui/Messages";
import { mentionText } from "../../text/mentions";
import { tournamentText } from "../../text/tournaments";
import { NextStep } from "./desk/NextStep";
import { Podium } from "./Podium";
import { nextMoment, stageDetail } from "./stage";
import type { Visit } from "./visit";
import { You } from "./You";

const words = tournamentText.desk;

/** What is happening, and what the viewer can do about it. */
export function Now({ visit, atDesk }: { visit: Visit; atDesk: boolean }) {
  const { event, isDirector, order } = visit;
  const [stage, awaited] = [stageOf(event), nextMoment(event)];
  const told = useRef(stage);
  useEffect(() => {
    if (told.current !== stage) announce((told.current = stage));
  }, [stage]);
  const directs = isDirector && !isOver(event);
  return (
    <section class="event-now part card" aria-label={tournamentText.now.label}>
      <div class="event-stage">
        <div>
          <h2>{stage}</h2>
          <small>
            {[mentionText.players(event.players), stageDetail(event)].filter(Boolean).join(" · ")}
          </small>
        </div>
        {awaited && <Countdown {...awaited} />}
      </div>
      <Podium event={event} />
      {directs && event.state === "open" && !event.over_the_board && (
        <Button
          kind="primary"
          icon="play"
          unavailable={event.players < 2}
          onPress={() => order("start", {})}
        >
          {words.start}
        </Button>
      )}
      {directs && event.paused && (
        <Button kind="primary" icon="play" single onPress={() => order("resume", {})}>
          {words.resume}
        </Button>
      )}
      {directs && atDesk && <NextStep visit={visit} />}
      {directs && !atDesk && event.applicants.length > 0 && (
        <a class="button" href={`/t/${event.id}/director`}>
          {words.waiting(event.applicants.length)}
        </a>
      )}
      {!(atDesk && event.over_the_board) && <You visit={visit} />}
    </section>
  );
}
