import "./cards.css";

import { useEffect } from "preact/hooks";

import { mayBeCalled } from "../../api/entered";
import { callsToBoard, isArena, type Listed } from "../../model/tournament";
import { text } from "../../text";
import { mentionText as words } from "../../text/mentions";
import { Icon } from "../ui/Icon";
import { Countdown } from "./Countdown";
import { awaitedBy, formatLine, stageOf, titleOf } from "./wording";

export function EventCards({ events }: { events: Listed[] }) {
  const isEntered = events.some((it) => it.your_status === "playing" && callsToBoard(it));
  useEffect(() => {
    if (isEntered) mayBeCalled.value = true;
  }, [isEntered]);
  return (
    <ul class="event-cards">
      {events.map((event) => (
        <li key={event.id}>
          <EventCard event={event} />
        </li>
      ))}
    </ul>
  );
}

function EventCard({ event }: { event: Listed }) {
  const awaited = awaitedBy(event);
  const isEntered = event.your_status === "playing" && !event.finished;
  const role = event.directing ? words.directing : isEntered && words.entered;
  return (
    <a class="event-card" href={`/t/${event.id}`} data-state={event.state}>
      <span class="event-card-icon">
        <Icon name={event.over_the_board ? "board" : isArena(event) ? "swords" : "trophy"} />
      </span>
      <span class="event-card-words">
        <span class="name">
          <strong class="one-line">
            <bdi>{titleOf(event)}</bdi>
          </strong>{" "}
          {role && <span class="tag">{role}</span>}
        </span>{" "}
        <small>{formatLine(event)}</small>{" "}
        <span class="event-card-foot">
          {awaited ? (
            <Countdown {...awaited} />
          ) : (
            <span>{event.finished_at ? text.date(event.finished_at) : stageOf(event)}</span>
          )}{" "}
          <small>{words.players(event.players)}</small>
        </span>
      </span>
    </a>
  );
}
