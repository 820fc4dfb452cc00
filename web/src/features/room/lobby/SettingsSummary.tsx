import type { Settings } from "../../../model/types";
import { OpeningNote } from "../../../shared/terms/OpeningChoice";
import { openingName, timeName } from "../../../shared/terms/wording";
import { text } from "../../../text";
import { Heading } from "./Heading";

export function SettingsSummary({ settings, note }: { settings: Settings; note: string }) {
  const words = text.settings;
  const yesNo = (on: boolean) => (on ? words.yes : words.no);
  const rows = [
    [text.terms.time, settings.clock ? text.terms.spelt(settings.clock) : timeName(settings)],
    [text.terms.opening, openingName(settings.opening) ?? text.terms.standard],
    [words.colours, words.coloursChoice[settings.colours]],
    [words.playerLimit, settings.player_limit],
    [words.minLevel, settings.min_level ?? words.none],
    [words.guests, yesNo(settings.allow_guests)],
    ...(settings.turn_seconds ? [[words.forfeit, yesNo(settings.forfeit_on_timeouts)]] : []),
    [words.listed, yesNo(settings.listed)],
  ];
  return (
    <>
      <Heading title={words.title} note={note} />
      <dl class="summary">
        {rows.map(([name, value]) => (
          <div key={name}>
            <dt class="muted">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <OpeningNote opening={settings.opening} />
    </>
  );
}
