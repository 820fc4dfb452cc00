import { minutesAndSeconds, spanName } from "../terms/wording";
import { useTimeLeft, wholeSeconds } from "../ui/useTimeLeft";
import type { Awaited } from "./wording";

const TO_THE_SECOND_MS = 2 * 3_600_000;

export function Countdown({ label, at }: Awaited) {
  const left = useTimeLeft(at, 500);
  if (left === null) return null;
  return (
    <span class="event-countdown" role="timer">
      <span>{label}</span>{" "}
      <b>{left < TO_THE_SECOND_MS ? minutesAndSeconds(wholeSeconds(left)) : spanName(left)}</b>
    </span>
  );
}
