/** The viewer's own part in a tournament: entering it, their next game, and stepping out. */

import { useState } from "preact/hooks";

import { me } from "../../api/session";
import {
  callsToBoard,
  colourOf,
  type Entrant,
  isArena,
  isOpenBoard,
  isOver,
} from "../../model/tournament";
import { EntryButtons } from "../../shared/entry/entry";
import { explainOrder } from "../../shared/tournaments/wording";
import { Button } from "../../shared/ui/Button";
import { ConfirmButton } from "../../shared/ui/Confirm";
import { Dialog } from "../../shared/ui/Dialog";
import { blameName, Form, TextField } from "../../shared/ui/Form";
import { Stone } from "../../shared/ui/Stone";
import { mentionText } from "../../text/mentions";
import { tournamentText } from "../../text/tournaments";
import { nameOf } from "./names";
import { takesEntries } from "./stage";
import type { Visit } from "./visit";

const words = tournamentText.you;
const LONGEST_NAME = 40;

interface Props {
  visit: Visit;
  onName: () => void;
}

export function You({ visit }: { visit: Visit }) {
  const [isNaming, setNaming] = useState(false);
  const { event } = visit;
  const { you } = event;
  if (isOver(event)) {
    return you?.place && you.games > 0 ? (
      <p class="event-you">{words.finished(you.place, event.players)}</p>
    ) : null;
  }
  const props = { visit, onName: () => setNaming(true) };
  // Someone who left before their first game is as any visitor.
  const isEntered = you && (you.status !== "withdrawn" || you.place !== null);
  return (
    <div class="event-you">
      {isEntered ? <Entered {...props} you={you} /> : <Entry {...props} />}
      {isNaming && <NameDialog visit={visit} onClose={() => setNaming(false)} />}
    </div>
  );
}

function Entry({ visit: { event, isDirector, order }, onName }: Props) {
  const player = me.value;
  if (!player) return null;
  if (!takesEntries(event)) return <p class="muted">{words.closed}</p>;
  if (player.guest && !event.allow_guests) {
    return (
      <>
        <p>{words.needsAccount}</p>
        <div class="button-row">
          <EntryButtons />
        </div>
      </>
    );
  }
  return (
    <div class="button-row">
      <Button
        kind={isDirector || (event.over_the_board && event.round > 0) ? "plain" : "primary"}
        icon="plus"
        onPress={player.guest ? onName : () => order("join", {})}
      >
        {event.needs_approval && !isDirector ? words.apply : words.join}
      </Button>
      {!player.guest && (
        <Button kind="quiet" onPress={onName}>
          {words.joinAs}
        </Button>
      )}
    </div>
  );
}

function Entered({ visit, you, onName }: Props & { you: Entrant }) {
  const { event, order } = visit;
  const pauses = isArena(event) && event.state === "running";
  const isOut = you.status === "withdrawn" || you.status === "absent";
  const question = {
    title: words.withdrawTitle,
    detail: words.withdrawDetail,
    yes: words.withdraw,
  };
  return (
    <>
      <div role="status">
        {you.status === "playing" ? (
          <NextGame visit={visit} you={you} />
        ) : (
          <p>{pauses && you.status === "withdrawn" ? words.resting : words.status[you.status]}</p>
        )}
      </div>
      <div class="button-row">
        {event.your_room && (
          <a class="button primary" href={`/r/${event.your_room}`}>
            {mentionText.toBoard}
          </a>
        )}
        {isOut && (
          <Button kind="primary" icon="play" single onPress={() => order("join", {})}>
            {words.comeBack}
          </Button>
        )}
        {you.status === "playing" && event.state === "open" && (
          <Button onPress={onName}>{words.rename}</Button>
        )}
        {(you.status === "playing" || you.status === "applied") && (
          <ConfirmButton
            icon={pauses ? "pause" : "leave"}
            single
            question={pauses || event.state === "open" ? null : question}
            onPress={() => order("withdraw", {})}
          >
            {pauses ? mentionText.pause : words.withdraw}
          </ConfirmButton>
        )}
      </div>
    </>
  );
}

function NextGame({ visit: { event, name }, you }: { visit: Visit; you: Entrant }) {
  const next = event.next_round;
  const current = event.rounds
    .at(-1)
    ?.find((it) => colourOf(it, you.entrant) && (isOpenBoard(it) || !it.white));
  const [round, game] = next
    ? [next.number, next.pairings.find((it) => colourOf(it, you.entrant))]
    : [event.round, current];
  const colour = game && colourOf(game, you.entrant);
  const note = callsToBoard(event) && !event.your_room && <small>{words.willBeCalled}</small>;

  if (isArena(event) && event.state === "running" && !event.paused) {
    if (event.your_room) return <p>{mentionText.begunThere}</p>;
    return (
      <p class="event-next">
        <span class="spinner" />
        <span>
          {words.pairing} {note}
        </span>
      </p>
    );
  }
  if (!game?.white || !colour || isArena(event)) {
    const rests = next?.resting.includes(you.entrant);
    return (
      <p>
        {game && !game.white
          ? words.bye(round)
          : rests
            ? words.sitsOut(round)
            : words.inAs(nameOf(you))}{" "}
        {note}
      </p>
    );
  }
  return (
    <p class="event-next">
      <Stone colour={colour} />
      <span>
        {event.over_the_board && <strong>{words.atTable(game.number)} </strong>}
        {words.plays(round, colour, name(colour === "black" ? game.white : game.black))}{" "}
        {next && <small>{tournamentText.rounds.provisional}</small>}
      </span>
    </p>
  );
}

function NameDialog({ visit: { event, feed }, onClose }: { visit: Visit; onClose: () => void }) {
  const player = me.value;
  const initial = event.you?.name ?? (player?.guest === false ? player.name : "");
  return (
    <Dialog title={words.nameTitle} onClose={onClose}>
      <Form
        submit={event.you?.status === "playing" ? words.save : words.join}
        blame={blameName("name")}
        reword={explainOrder}
        onSubmit={(typed) => feed.order("join", { name: typed("name") }).then(onClose)}
      >
        <TextField
          name="name"
          label={words.name}
          rule={words.nameRule}
          initial={initial}
          longest={LONGEST_NAME}
          autocomplete="off"
        />
      </Form>
    </Dialog>
  );
}
