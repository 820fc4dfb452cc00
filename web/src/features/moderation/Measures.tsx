/** The acts that ask for more than a reason. */

import { useCallback, useState } from "preact/hooks";

import { tournaments } from "../../api/tournaments";
import type { Schemas } from "../../model/types";
import { nameOf } from "../../shared/players/people";
import { Choice, Select } from "../../shared/ui/fields";
import { TextField } from "../../shared/ui/Form";
import { text } from "../../text";
import { moderationText } from "../../text/moderation";
import { Act } from "./Act";
import { useDocket } from "./docket";

type Dossier = Schemas["Dossier"];

const words = moderationText.form;
const HOURS = [1, 24, 168, 720, 0] as const;

export function Rename(subject: { player: string } | { tournament: string }) {
  return (
    <Act
      measure={"player" in subject ? "rename" : "rename_tournament"}
      fields={(typed) => ({ ...subject, name: typed("name").trim() || null })}
    >
      <NewName />
    </Act>
  );
}

/** Offered if the tournament has entrants by name alone. Any other has a record of their own. */
export function RenameEntrant({ tournament }: { tournament: string }) {
  const { answer } = useDocket(useCallback(() => tournaments.get(tournament, {}), [tournament]));
  const [chosen, setChosen] = useState<number>();
  const options = [...(answer?.standings ?? []), ...(answer?.others ?? [])]
    .filter(({ player, deleted }) => !player && !deleted)
    .map(({ entrant, name }) => ({ value: Number(entrant), label: name }));
  const entrant = chosen ?? options[0]?.value;
  if (entrant === undefined) return null;
  return (
    <Act
      measure="rename_entrant"
      fields={(typed) => ({
        tournament,
        entrant: String(entrant),
        name: typed("name").trim() || null,
      })}
    >
      <div class="docket-entrant">
        <Select label={words.entrant} options={options} value={entrant} onChange={setChosen} />
      </div>
      <NewName />
    </Act>
  );
}

function NewName() {
  return (
    <TextField name="name" label={words.name} rule={words.nameRule} autocomplete="off" optional />
  );
}

export function Restrain({ measure, dossier }: { measure: "mute" | "ban"; dossier: Dossier }) {
  const { player, can_bar_network } = dossier;
  const [hours, setHours] = useState<number>(24);
  const [bars, setBars] = useState(player.deleted);
  return (
    <Act
      measure={measure}
      fields={() => ({ player: player.id, hours: hours || null, bar_network: bars })}
    >
      <div class="docket-spans">
        <Choice
          legend={words.span}
          options={HOURS.map((value) => ({ value, label: words.spans[value] }))}
          value={hours}
          onChange={setHours}
        />
      </div>
      {measure === "ban" && can_bar_network && (
        <Tick label={words.bar} on={bars} onChange={setBars} />
      )}
      {measure === "ban" && <small>{can_bar_network ? words.barRule : words.noBar}</small>}
    </Act>
  );
}

export function Refund({ dossier: { player, losses } }: { dossier: Dossier }) {
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const games = losses.map(({ game }) => game).filter((game) => !leftOut.includes(game));
  const choose = (game: string, on: boolean) =>
    setLeftOut(on ? leftOut.filter((each) => each !== game) : [...leftOut, game]);
  return (
    <Act
      measure="refund"
      isNote
      unavailable={losses.length === 0}
      fields={() => ({ player: player.id, games })}
    >
      <div class="docket-losses" role="group" aria-label={words.games}>
        {losses.map(({ game, player: loser, points, finished_at }) => (
          <Tick
            key={game}
            label={words.loss(nameOf(loser), points, text.date(finished_at))}
            on={games.includes(game)}
            required={games.length === 0}
            onChange={(on) => choose(game, on)}
          />
        ))}
      </div>
    </Act>
  );
}

function Tick(props: {
  label: string;
  on: boolean;
  required?: boolean;
  onChange: (on: boolean) => void;
}) {
  return (
    <label class="form-consent">
      <input
        type="checkbox"
        checked={props.on}
        required={props.required}
        onChange={({ currentTarget }) => props.onChange(currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}
