import { minutesAndSeconds, spanName } from "../terms/wording";
import { useTimeLeft, wholeSeconds } from "../ui/useTimeLeft";
import type { Awaited } from "./wording";

const TO_THE_SECOND_MS = 2 * 3_600_000;

export function Countdown({ label, at, overdue }: Awaited) {
  const left = useTimeLeft(at, 500);
  if (left === null) return <span class="event-countdown" />;
  // It may be waiting for a second player, or for its director.
  if (left === 0 && overdue) return <span class="event-countdown">{overdue}</span>;
  return (
    <span class="event-countdown" role="timer">
      <span>{label}</span>{" "}
      <b>{left < TO_THE_SECOND_MS ? minutesAndSeconds(wholeSeconds(left)) : spanName(left)}</b>
    </span>
  );
}
