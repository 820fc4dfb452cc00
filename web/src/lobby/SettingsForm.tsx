import { useState } from "preact/hooks";

import type { Settings } from "../api/types";
import type { Visit } from "../room/visit";
import { text } from "../text";
import { Choice, Field, Switch } from "../ui/fields";
import { toast } from "../ui/Messages";
import { Heading } from "./Heading";

const PRESETS = [
  ["quick", 15],
  ["normal", 30],
  ["relaxed", 60],
] as const;
const COLOUR_RULES = ["random", "alternate", "fixed"] as const;
const PLAYER_LIMITS = [2, 3, 4, 5, 6, 7, 8];

/** The host's settings. Each change is sent at once; the server judges it and explains a refusal. */
export function SettingsForm({ visit: { room, act } }: { visit: Visit }) {
  const [unanswered, setUnanswered] = useState<Partial<Settings>[]>([]);
  const settings = Object.assign({}, room.settings, ...unanswered) as Settings;
  const words = text.settings;

  const change = (wanted: Partial<Settings>) => {
    setUnanswered((all) => [...all, wanted]);
    void act({ type: "settings", ...wanted }).then(() => {
      setUnanswered((all) => all.filter((other) => other !== wanted));
    });
  };

  return (
    <>
      <Heading title={words.title} />
      <Choice
        legend={words.timer}
        options={[
          ...PRESETS.map(([name, value]) => ({
            value,
            label: words[name],
            detail: words.seconds(value),
          })),
          { value: null, label: words.noTimer },
        ]}
        value={settings.turn_seconds}
        onChange={(turn_seconds) => change({ turn_seconds })}
      />
      <NumberField
        label={words.custom}
        detail={words.customDetail}
        range={{ least: 3, most: 120, rule: words.timerRule }}
        value={settings.turn_seconds}
        onChange={(turn_seconds) => change({ turn_seconds })}
      />
      <Choice
        legend={words.colours}
        options={COLOUR_RULES.map((value) => ({ value, label: words.coloursChoice[value] }))}
        value={settings.colours}
        onChange={(colours) => change({ colours })}
      />
      <Choice
        legend={words.playerLimit}
        options={PLAYER_LIMITS.map((value) => ({ value, label: value }))}
        value={settings.player_limit}
        onChange={(player_limit) => change({ player_limit })}
      />
      <NumberField
        label={words.minLevel}
        detail={words.minLevelDetail}
        range={{ least: 1, most: 999, rule: words.minLevelRule }}
        value={settings.min_level}
        onChange={(min_level) => change({ min_level })}
      />
      <Switch
        label={words.guests}
        on={settings.allow_guests}
        onChange={(allow_guests) => change({ allow_guests })}
      />
      <Switch
        label={words.forfeit}
        on={settings.forfeit_on_timeouts}
        onChange={(forfeit_on_timeouts) => change({ forfeit_on_timeouts })}
      />
      <Switch label={words.listed} on={settings.listed} onChange={(listed) => change({ listed })} />
    </>
  );
}

interface NumberFieldProps {
  label: string;
  detail: string;
  /** The server has the same limits, but words them for programs. */
  range: { least: number; most: number; rule: string };
  value: number | null;
  onChange: (value: number | null) => void;
}

/** A number, or none when left empty. What is being typed survives changes to the room. */
function NumberField({ label, detail, range, value, onChange }: NumberFieldProps) {
  const [typing, setTyping] = useState<string | null>(null);
  const commit = (typed: string) => {
    setTyping(null);
    // Japanese keyboards type full-width digits.
    const digits = typed.normalize("NFKC").trim();
    const number = Number(digits);
    if (digits === "") onChange(null);
    else if (/^\d+$/.test(digits) && number >= range.least && number <= range.most)
      onChange(number);
    else toast(range.rule, "problem");
  };
  return (
    <Field label={label} detail={detail}>
      <input
        class="input"
        inputMode="numeric"
        autocomplete="off"
        placeholder={text.settings.none}
        value={typing ?? value ?? ""}
        onInput={({ currentTarget }) => setTyping(currentTarget.value)}
        onChange={({ currentTarget }) => commit(currentTarget.value)}
      />
    </Field>
  );
}
