import { text } from "../../../text";
import { OpeningChoice } from "../../../shared/terms/OpeningChoice";
import { TimeChoice } from "../../../shared/terms/TimeChoice";
import { Choice, Field, Switch } from "../../../shared/ui/fields";
import { useId } from "../../../shared/ui/id";
import { Heading } from "./Heading";
import type { Change, Draft, NumberSetting } from "./useDraft";

const COLOUR_RULES = ["random", "alternate", "fixed"] as const;
const PLAYER_LIMITS = [2, 3, 4, 5, 6, 7, 8];

/** The host's settings. Each change is sent at once; the server judges it and explains a refusal. */
export function SettingsForm({ draft }: { draft: Draft }) {
  const { settings, change } = draft;
  const words = text.settings;

  return (
    <>
      <Heading title={words.title} />
      <TimeChoice value={settings} onChange={(time) => change(time as Change)}>
        <NumberField
          label={words.custom}
          detail={words.customDetail}
          draft={draft}
          setting="turn_seconds"
        />
      </TimeChoice>
      <OpeningChoice value={settings.opening} onChange={(opening) => change({ opening })} />
      <Choice
        legend={words.colours}
        options={COLOUR_RULES.map((value) => ({ value, label: words.coloursChoice[value] }))}
        value={settings.colours}
        onChange={(colours) => colours !== "unknown" && change({ colours })}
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
        draft={draft}
        setting="min_level"
      />
      <Switch
        label={words.guests}
        on={settings.allow_guests}
        onChange={(allow_guests) => change({ allow_guests })}
      />
      {settings.turn_seconds && (
        <Switch
          label={words.forfeit}
          on={settings.forfeit_on_timeouts}
          onChange={(forfeit_on_timeouts) => change({ forfeit_on_timeouts })}
        />
      )}
      <Switch label={words.listed} on={settings.listed} onChange={(listed) => change({ listed })} />
    </>
  );
}

interface NumberFieldProps {
  label: string;
  detail: string;
  draft: Draft;
  setting: NumberSetting;
}

/** A number, or none when left empty. What is being typed survives changes to the room. */
function NumberField({ label, detail, draft, setting }: NumberFieldProps) {
  const typed = draft.typed[setting];
  const problemId = useId();
  return (
    <div>
      <Field label={label} detail={detail}>
        <input
          class="input"
          name={setting}
          inputMode="numeric"
          autocomplete="off"
          placeholder={text.settings.none}
          aria-invalid={Boolean(typed?.problem)}
          aria-describedby={problemId}
          value={typed?.text ?? draft.settings[setting] ?? ""}
          onInput={({ currentTarget }) => draft.type(setting, currentTarget.value)}
          onChange={() => draft.commit(setting)}
        />
      </Field>
      <p id={problemId} class="setting-problem" role="alert">
        {typed?.problem}
      </p>
    </div>
  );
}
