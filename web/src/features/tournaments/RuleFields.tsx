/** The rules that a director chooses at first, and can change later. */

import "./rules.css";

import type { Rules, Summary } from "../../model/tournament";
import { Field, Select, Switch } from "../../shared/ui/fields";
import { TextField } from "../../shared/ui/Form";
import { text } from "../../text";
import { tournamentText } from "../../text/tournaments";

const words = tournamentText.form;
const labels = words.rules;

const LONGEST_NAME = 60;
const ROUNDS = Array.from({ length: 20 }, (_, i) => i + 1);
const MINUTES = [5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 240, 360, 720];
const BREAKS = [0, 10, 30, 60, 120, 300, 600, 1800, 3600, 86_400];
const LIMITS = [4, 6, 8, 10, 12, 16, 20, 24, 32, 40, 64, 100, 200, 500];
const MOST_IN_ROUND_ROBIN = 40;
const LEVELS = [2, 3, 5, 10, 15, 20, 30, 50];

interface Props {
  event: Pick<Summary, "system" | "over_the_board" | "state">;
  rules: Rules;
  onChange: (changes: Partial<Rules>) => void;
}

export function NameField({ initial = "" }: { initial?: string }) {
  return (
    <TextField
      name="name"
      label={labels.name}
      initial={initial}
      longest={LONGEST_NAME}
      autocomplete="off"
    />
  );
}

export function LengthField({ event: { system, state }, rules, onChange }: Props) {
  if (system === "arena") {
    return (
      <Select
        label={labels.minutes}
        {...among(MINUTES, rules.minutes, text.terms.minutes)}
        onChange={(minutes) => onChange({ minutes })}
      />
    );
  }
  if (system !== "swiss") return null;
  return (
    <Select
      label={labels.rounds}
      {...among(state === "open" ? [0, ...ROUNDS] : ROUNDS, rules.rounds, or(words.automatic))}
      onChange={(rounds) => onChange({ rounds: rounds || null })}
    />
  );
}

export function MoreFields({
  event,
  rules,
  onChange,
  needsAccounts,
}: Props & { needsAccounts: boolean }) {
  const isOnline = !event.over_the_board;
  const limits = LIMITS.filter((n) => event.system !== "round_robin" || n <= MOST_IN_ROUND_ROBIN);
  const toggle = (rule: "listed" | "allow_guests" | "allow_bots" | "needs_approval") => (
    <Switch label={labels[rule]} on={rules[rule]} onChange={(on) => onChange({ [rule]: on })} />
  );
  return (
    <>
      {event.state === "open" && (
        <div class="event-start">
          <Field label={labels.starts_at} detail={words.startDetail}>
            <input
              class="input"
              type="datetime-local"
              defaultValue={rules.starts_at ? localTime(rules.starts_at) : ""}
              onInput={({ currentTarget: { value } }) =>
                onChange({ starts_at: value ? new Date(value).getTime() : null })
              }
            />
          </Field>
        </div>
      )}
      {isOnline && event.system !== "arena" && (
        <Select
          label={labels.break_seconds}
          {...among(BREAKS, rules.break_seconds, breakName)}
          onChange={(break_seconds) => onChange({ break_seconds })}
        />
      )}
      {toggle("listed")}
      {toggle("needs_approval")}
      {needsAccounts ? <small>{words.ratedDetail}</small> : toggle("allow_guests")}
      {isOnline && toggle("allow_bots")}
      {isOnline && (
        <Select
          label={labels.min_level}
          {...among([0, ...LEVELS], rules.min_level, or(text.settings.none))}
          onChange={(level) => onChange({ min_level: level || null })}
        />
      )}
      <Select
        label={labels.player_limit}
        {...among([0, ...limits], rules.player_limit, or(words.noLimit))}
        onChange={(limit) => onChange({ player_limit: limit || null })}
      />
    </>
  );
}

/** A list has 0 for null. A program may have chosen a value that it lacks. */
function among(usual: number[], chosen: number | null, name: (value: number) => string) {
  const value = chosen ?? 0;
  const all = [...new Set([...usual, value])].sort((a, b) => a - b);
  return { value, options: all.map((each) => ({ value: each, label: name(each) })) };
}

const or = (none: string) => (value: number) => (value ? String(value) : none);

function breakName(seconds: number): string {
  if (seconds === 0) return words.noBreak;
  if (seconds % 60) return text.terms.seconds(seconds);
  return seconds % 3600 ? text.terms.minutes(seconds / 60) : words.hours(seconds / 3600);
}

/** As a `datetime-local` field holds it. */
function localTime(at: number): string {
  return new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}
