import { useState } from "preact/hooks";

import { moderation } from "../../api/moderation";
import { pageText } from "../../text/pages";
import { nameOf } from "../players/people";
import { Dialog } from "../ui/Dialog";
import { Choice } from "../ui/fields";
import { Form } from "../ui/Form";
import { toast } from "../ui/Messages";
import { ReasonField } from "./Reason";
import type { Reported } from "./ReportButton";

const words = pageText.conduct.report;
const LONGEST = 1000;

type About = keyof typeof words.about;

export function ReportDialog(props: Reported & { onClose: () => void }) {
  const { players, game, tournament, onClose } = props;
  const [player, setPlayer] = useState(players.length === 1 ? players[0]?.id : undefined);
  const topics: About[] = game ? ["game", "person", "name"] : ["person", "name"];
  const [about, setAbout] = useState<About>(game ? "game" : "person");
  const send = async (typed: (field: string) => string) => {
    const subject = tournament ? { tournament } : { player, about, game };
    await moderation.report({ ...subject, reason: typed("reason") });
    onClose();
    toast(words.sent);
  };
  const one = players.length === 1 ? words.titleOf(nameOf(players[0])) : words.title;
  return (
    <Dialog title={tournament ? words.tournament : one} steady onClose={onClose}>
      <p class="muted">{words.detail}</p>
      {players.length > 1 && (
        <div class="reported">
          <Choice
            legend={words.who}
            layout="list"
            options={players.map((each) => ({ value: each.id, label: nameOf(each) }))}
            value={player}
            onChange={setPlayer}
          />
        </div>
      )}
      {player && (
        <Form submit={words.send} blame={{}} onSubmit={send}>
          {!tournament && (
            <Choice
              legend={words.what}
              options={topics.map((value) => ({ value, label: words.about[value] }))}
              value={about}
              onChange={setAbout}
            />
          )}
          <ReasonField label={words.reason} longest={LONGEST} required />
        </Form>
      )}
    </Dialog>
  );
}
