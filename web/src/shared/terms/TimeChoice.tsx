import type { ComponentChildren } from "preact";

import { me } from "../../api/session";
import type { Clock, TimeControl } from "../../model/types";
import { text } from "../../text";
import { Choice, Select } from "../ui/fields";
import { clockName } from "./wording";

const words = text.terms;

const NO_LIMIT: TimeControl = { turn_seconds: null, clock: null, days: null };
/** What each kind begins as. */
const KINDS = {
  timer: { turn_seconds: 30 },
  clock: { clock: { initial: 300, increment: 0 } },
  days: { days: 3 },
  none: {},
};
const TIMERS = [15, 30, 60] as const;
const CLOCKS: Clock[] = [60, 180, 300, 600, 1200].map((initial) => ({
  initial,
  increment: initial === 180 ? 2 : 0,
}));
const INITIALS = [0.5, 0.75, 1, 1.5, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 25, 30, 40, 45, 60].map(
  (minutes) => minutes * 60,
);
const INCREMENTS = Array.from({ length: 61 }, (_, seconds) => seconds);
const DAYS = [1, 2, 3, 5, 7, 14];

interface Props {
  value: TimeControl;
  /** Given all three fields, so that the choice takes the place of any other. */
  onChange: (value: TimeControl) => void;
  /** Shown below the turn timer's presets. */
  children?: ComponentChildren;
}

export function TimeChoice({ value: { turn_seconds, clock, days }, onChange, children }: Props) {
  const kind = clock ? "clock" : days ? "days" : turn_seconds ? "timer" : "none";
  const choose = (chosen: Partial<TimeControl>) => onChange({ ...NO_LIMIT, ...chosen });
  const kinds = (["timer", "clock", "days", "none"] as const).filter(
    (each) => each !== "days" || days !== null || me.value?.guest === false,
  );
  return (
    <>
      <Choice<keyof typeof KINDS>
        legend={words.time}
        options={kinds.map((value) => ({ value, label: words.kind[value] }))}
        value={kind}
        onChange={(chosen) => choose(KINDS[chosen])}
      />
      {kind === "timer" && (
        <>
          <Choice<number | null>
            legend={words.timer}
            options={TIMERS.map((value) => ({
              value,
              label: words.presets[value],
              detail: words.seconds(value),
            }))}
            value={turn_seconds}
            onChange={(turn_seconds) => choose({ turn_seconds })}
          />
          {children}
        </>
      )}
      {clock && <ClockChoice clock={clock} onChange={(clock) => choose({ clock })} />}
      {days && (
        <Choice
          legend={words.days}
          options={DAYS.map((value) => ({ value, label: value }))}
          value={days}
          onChange={(days) => choose({ days })}
        />
      )}
    </>
  );
}

function ClockChoice({ clock, onChange }: { clock: Clock; onChange: (clock: Clock) => void }) {
  // A program may have chosen a time that the list lacks.
  const initials = [...new Set([...INITIALS, clock.initial])].sort((a, b) => a - b);
  return (
    <>
      <Choice
        legend={words.clock}
        options={CLOCKS.map(clockName).map((value) => ({ value, label: value }))}
        value={clockName(clock)}
        onChange={(name) => onChange(CLOCKS.find((each) => clockName(each) === name) ?? clock)}
      />
      <Select
        label={words.initial}
        options={initials.map((value) => ({
          value,
          label: value % 60 ? words.seconds(value) : words.minutes(value / 60),
        }))}
        value={clock.initial}
        onChange={(initial) => onChange({ ...clock, initial })}
      />
      <Select
        label={words.increment}
        options={INCREMENTS.map((value) => ({ value, label: words.seconds(value) }))}
        value={clock.increment}
        onChange={(increment) => onChange({ ...clock, increment })}
      />
    </>
  );
}
