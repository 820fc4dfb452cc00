import type { Settings } from "../../../model/types";
import { text } from "../../../text";
import { Heading } from "./Heading";

export function SettingsSummary({ settings, note }: { settings: Settings; note: string }) {
  const words = text.settings;
  const yesNo = (on: boolean) => (on ? words.yes : words.no);
  const rows = [
    [words.timer, settings.turn_seconds ? words.seconds(settings.turn_seconds) : words.noTimer],
    [words.colours, words.coloursChoice[settings.colours]],
    [words.playerLimit, settings.player_limit],
    [words.minLevel, settings.min_level ?? words.none],
    [words.guests, yesNo(settings.allow_guests)],
    [words.forfeit, yesNo(settings.forfeit_on_timeouts)],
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
    </>
  );
}
