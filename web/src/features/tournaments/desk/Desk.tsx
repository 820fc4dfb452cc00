import "../../../shared/ui/form.css";
import "./desk.css";

import { useState } from "preact/hooks";

import { me } from "../../../api/session";
import { isArena, isOver, type Rules } from "../../../model/tournament";
import { openEntry } from "../../../shared/entry/entry";
import { explainOrder } from "../../../shared/tournaments/wording";
import { Button } from "../../../shared/ui/Button";
import { ConfirmButton } from "../../../shared/ui/Confirm";
import { Dialog } from "../../../shared/ui/Dialog";
import { blameName, Form } from "../../../shared/ui/Form";
import { Loading } from "../../../shared/ui/Notice";
import { Part } from "../../../shared/ui/Page";
import { text } from "../../../text";
import { tournamentText } from "../../../text/tournaments";
import { InviteCard } from "../About";
import { LengthField, MoreFields, NameField } from "../RuleFields";
import { hasDraft, isBetweenRounds } from "../stage";
import type { Visit } from "../visit";
import { Draft } from "./Draft";
import { Entrants } from "./Entrants";
import { Results } from "./Results";

const words = tournamentText.desk;

/** The director's work, with what is most pressing at the top. */
export function Desk({ visit }: { visit: Visit }) {
  const { event } = visit;
  // Pairings that were made from a part of the players would leave out the rest.
  if (!visit.isCurrent && event.standings.length < event.players)
    return <Loading label={text.site.loading} />;
  const isOpen = event.state === "open";
  const isEntering = event.round === 0 && !(event.over_the_board && hasDraft(event));
  const entrants = !isOver(event) && <Entrants visit={visit} />;
  const controls = !isOver(event) && <Controls visit={visit} />;
  // An arena runs by itself, and what is left to its director is to pause or end it.
  const isPlayingOn = isArena(event) && !isOpen;
  const warning = me.value?.guest && !isOver(event) && (
    <div class="form-warning desk-key">
      <p>{words.guestKey}</p>
      <Button onPress={() => openEntry("signUp")}>{text.entry.signUp}</Button>
    </div>
  );
  return (
    <>
      {isOpen && warning}
      {isOpen && !event.over_the_board && <InviteCard event={event} urgent={event.players < 2} />}
      {isPlayingOn && controls}
      {isEntering && entrants}
      {isBetweenRounds(event) && event.players >= 2 && <Draft visit={visit} />}
      {event.rounds.some((boards) => boards.length > 0) && <Results visit={visit} />}
      {!isEntering && entrants}
      {!isPlayingOn && controls}
      {!isOpen && warning}
    </>
  );
}

function Controls({ visit }: { visit: Visit }) {
  const { event, order } = visit;
  const [isChanging, setChanging] = useState(false);
  const runsByItself = !event.over_the_board && (event.state === "running" || event.starts_at);
  return (
    <Part title={words.controls}>
      <div class="button-row">
        {runsByItself && !event.paused && (
          <Button icon="pause" onPress={() => order("pause", {})}>
            {words.pause}
          </Button>
        )}
        <Button onPress={() => setChanging(true)}>{words.rules}</Button>
        <ConfirmButton
          icon="flag"
          question={{ title: words.endTitle, detail: words.endDetail, yes: words.end }}
          onPress={() => order("end", {})}
        >
          {words.end}
        </ConfirmButton>
      </div>
      {isChanging && <RulesDialog visit={visit} onClose={() => setChanging(false)} />}
    </Part>
  );
}

function RulesDialog({ visit: { event, feed }, onClose }: { visit: Visit; onClose: () => void }) {
  const [changes, setChanges] = useState<Partial<Rules>>({});
  const fields = {
    event,
    rules: { ...event, rounds: event.planned_rounds, ...changes },
    onChange: (more: Partial<Rules>) => setChanges({ ...changes, ...more }),
  };
  return (
    <Dialog title={words.rules} steady onClose={onClose}>
      <div class="event-form">
        <Form
          submit={words.save}
          blame={blameName("name")}
          reword={explainOrder}
          onSubmit={(typed) =>
            feed.order("change", { ...changes, name: typed("name") }).then(onClose)
          }
        >
          <NameField initial={event.name} />
          <LengthField {...fields} />
          <MoreFields
            {...fields}
            needsAccounts={event.terms.pool !== null || event.terms.days !== null}
          />
        </Form>
      </div>
    </Dialog>
  );
}
