import "./projector.css";

import { useEffect, useState } from "preact/hooks";

import { isArena, isOver } from "../../../model/tournament";
import { QrCode } from "../../../shared/invite/Invite";
import { Countdown } from "../../../shared/tournaments/Countdown";
import { formatLine, stageOf, titleOf } from "../../../shared/tournaments/wording";
import { IconButton } from "../../../shared/ui/Button";
import { Icon } from "../../../shared/ui/Icon";
import { useTitle } from "../../../shared/ui/title";
import { mentionText } from "../../../text/mentions";
import { tournamentText } from "../../../text/tournaments";
import { Name, pointsOf } from "../names";
import { Pending } from "../Pending";
import { Podium } from "../Podium";
import { hasDraft, nextMoment, takesEntries } from "../stage";
import { Trouble } from "../Trouble";
import { useVisit, type Visit } from "../visit";
import { Games } from "./Games";
import { Turning } from "./Turning";

const words = tournamentText.projector;
const LEADERS = 100;

export function ProjectorPage({ id }: { id: string }) {
  const [visit, feed] = useVisit(id, (known) => ({
    // On real boards, everyone looks here for their table.
    count: known?.over_the_board && known.players > LEADERS ? undefined : LEADERS,
    last_rounds: 1,
    last_acts: 0,
  }));
  useWakefulScreen();
  return visit ? <Projector visit={visit} /> : <Pending feed={feed} />;
}

function Projector({ visit }: { visit: Visit }) {
  const { event } = visit;
  const [isHeld, setHeld] = useState(false);
  const awaited = nextMoment(event);
  const link = `${location.origin}/t/${event.id}`;
  const hasGames = event.rounds.length > 0 || hasDraft(event);
  const invites = !hasGames && !isOver(event);
  const ranking =
    event.standings.length < event.players
      ? words.leaders(event.standings.length)
      : tournamentText.page.tabs.standings;
  const code = (
    <figure class="projector-code">
      <QrCode link={link} label={tournamentText.page.qr} />
      <figcaption>
        {takesEntries(event) ? words.scan : words.follow}{" "}
        {invites && <small>{link.replace(/^\w+:\/\//, "")}</small>}
      </figcaption>
    </figure>
  );
  useTitle(`${words.title} · ${titleOf(event)}`);

  return (
    <div class="projector">
      <Trouble feed={visit.feed} />
      <div class="projector-head">
        <div>
          <h1 class="one-line">
            <bdi>{titleOf(event)}</bdi>
          </h1>
          <p>
            <strong>{stageOf(event)}</strong>{" "}
            <span class="muted">{`${formatLine(event)} · ${mentionText.players(event.players)}`}</span>
          </p>
        </div>
        {awaited && <Countdown {...awaited} />}
        {!invites && code}
      </div>
      <div class="projector-panels">
        {invites && <div class="projector-feature card">{code}</div>}
        {event.finished && hasGames && (
          <div class="projector-feature card">
            <Podium event={event} />
          </div>
        )}
        {hasGames && !event.finished && <Games visit={visit} isHeld={isHeld} />}
        <Turning
          title={event.state === "open" ? words.entrants : ranking}
          kind={invites ? "entrants" : "standings"}
          items={event.standings}
          isHeld={isHeld}
        >
          {(shown) =>
            shown.map((each) => (
              <li key={each.entrant}>
                {event.state !== "open" && <span class="projector-place muted">{each.place}</span>}{" "}
                <Name of={each} />{" "}
                {each.on_streak && !event.finished && (
                  <span class="tag">{tournamentText.standings.streak}</span>
                )}{" "}
                {event.state !== "open" && <b>{pointsOf(each.points)}</b>}{" "}
                {event.state !== "open" && !isArena(event) && (
                  <small title={tournamentText.standings.quotient}>{each.brightwell}</small>
                )}
              </li>
            ))
          }
        </Turning>
      </div>
      <div class="projector-tools">
        <IconButton
          icon="pause"
          label={words.hold}
          pressed={isHeld}
          onPress={() => setHeld(!isHeld)}
        />
        {document.fullscreenEnabled && (
          <IconButton icon="screen" label={words.fullScreen} onPress={switchFullScreen} />
        )}
        <a class="icon-button" href={`/t/${event.id}`} title={words.leave} aria-label={words.leave}>
          <Icon name="close" />
        </a>
      </div>
    </div>
  );
}

function switchFullScreen(): void {
  const done = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  done.catch(() => null);
}

/** Nobody touches a projector's computer for a whole round. A browser lets go when the tab is hidden. */
function useWakefulScreen(): void {
  useEffect(() => {
    if (!("wakeLock" in navigator)) return;
    let held: Promise<WakeLockSentinel | null> | undefined;
    const hold = () => {
      if (!document.hidden) held = navigator.wakeLock.request().catch(() => null);
    };
    hold();
    addEventListener("visibilitychange", hold);
    return () => {
      removeEventListener("visibilitychange", hold);
      void held?.then((lock) => lock?.release());
    };
  }, []);
}
