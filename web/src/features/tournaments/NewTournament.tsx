import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";

import { tournaments } from "../../api/tournaments";
import type { Rules, System } from "../../model/tournament";
import type { Opening, Schemas } from "../../model/types";
import { POOL_TIMES } from "../../shared/pairing/pools";
import { OpeningChoice } from "../../shared/terms/OpeningChoice";
import { TimeChoice } from "../../shared/terms/TimeChoice";
import { explainOrder } from "../../shared/tournaments/wording";
import { Dialog } from "../../shared/ui/Dialog";
import { Choice, Switch } from "../../shared/ui/fields";
import { blameName, Form } from "../../shared/ui/Form";
import { mentionText } from "../../text/mentions";
import { tournamentText } from "../../text/tournaments";
import { LengthField, MoreFields, NameField } from "./RuleFields";

type Time = Pick<Schemas["NewTournament"], "turn_seconds" | "clock" | "days">;

const words = tournamentText.form;
const SYSTEMS = ["swiss", "round_robin", "arena"] as const;
const USUAL: Rules = {
  rounds: null,
  minutes: 30,
  starts_at: null,
  break_seconds: 30,
  listed: false,
  player_limit: null,
  min_level: null,
  allow_guests: true,
  allow_bots: false,
  needs_approval: false,
};

export function NewTournament({ onClose }: { onClose: () => void }) {
  const { route } = useLocation();
  const [system, setSystem] = useState<System>("swiss");
  const [wantsBoards, setWantsBoards] = useState(false);
  const [double, setDouble] = useState(false);
  const [rated, setRated] = useState(false);
  const [time, setTime] = useState(POOL_TIMES.blitz);
  const [opening, setOpening] = useState<Opening>(null);
  const [rules, setRules] = useState(USUAL);

  const over_the_board = wantsBoards && system !== "arena";
  const fields = {
    event: { system, over_the_board, state: "open" as const },
    rules,
    onChange: (changes: Partial<Rules>) => setRules({ ...rules, ...changes }),
  };
  const create = async (typed: (field: string) => string) => {
    const { id } = await tournaments.create({
      ...rules,
      ...(over_the_board
        ? { turn_seconds: null, min_level: null }
        : { ...(time as Time), opening, rated }),
      name: typed("name"),
      system,
      over_the_board,
      double: double && system === "round_robin",
      rounds: system === "swiss" ? rules.rounds : null,
      minutes: system === "arena" ? rules.minutes : null,
    });
    route(`/t/${id}/director`);
  };

  return (
    <Dialog title={words.title} steady onClose={onClose}>
      <div class="event-form">
        <Form
          submit={words.create}
          blame={blameName("name")}
          reword={explainOrder}
          onSubmit={create}
        >
          <NameField />
          <Choice<System>
            legend={words.system}
            options={SYSTEMS.map((value) => ({ value, label: mentionText.system[value] }))}
            value={system}
            onChange={setSystem}
          />
          <small>{words.systems[system]}</small>
          <LengthField {...fields} />
          {system === "round_robin" && (
            <Switch label={words.double} on={double} onChange={setDouble} />
          )}
          {system !== "arena" && (
            <Choice<boolean>
              legend={words.where}
              options={[
                { value: false, label: words.online },
                { value: true, label: words.realBoards },
              ]}
              value={wantsBoards}
              onChange={setWantsBoards}
            />
          )}
          {over_the_board ? (
            <small>{words.realBoardsDetail}</small>
          ) : (
            <>
              <TimeChoice value={time} onChange={setTime} />
              <OpeningChoice value={opening} onChange={setOpening} />
            </>
          )}
          <details>
            <summary>{words.more}</summary>
            <div class="form">
              {!over_the_board && <Switch label={words.rated} on={rated} onChange={setRated} />}
              <MoreFields
                {...fields}
                needsAccounts={!over_the_board && (rated || time.days !== null)}
              />
            </div>
          </details>
        </Form>
      </div>
    </Dialog>
  );
}
