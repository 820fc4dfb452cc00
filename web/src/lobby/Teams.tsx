import "./teams.css";

import { useState } from "preact/hooks";

import type { Colour, Member } from "../api/types";
import { Stone } from "../board/Stone";
import { hasFreeSeat, nameOf, runningGame, seatOf } from "../room/people";
import { needsAccount } from "../room/Sit";
import type { Visit } from "../room/visit";
import { COLOURS } from "../rules/reversi";
import { text } from "../text";
import { Button, IconButton } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { PlayerName } from "../ui/PlayerName";
import { Heading } from "./Heading";

export function Teams({ visit }: { visit: Visit }) {
  const { members, settings } = visit.room;
  return (
    <>
      <Heading
        title={text.lobby.players}
        note={text.lobby.seats(members.length, settings.player_limit)}
      />
      <div class="teams">
        {COLOURS.map((colour) => (
          <Team key={colour} visit={visit} colour={colour} />
        ))}
      </div>
      {!runningGame(visit.room) && <small>{text.lobby.coloursNote[settings.colours]}</small>}
    </>
  );
}

function Team({ visit, colour }: { visit: Visit; colour: Colour }) {
  const { room, viewer, act } = visit;
  const members = room.members.filter(({ team }) => team === colour);
  const mine = seatOf(room, viewer);
  // With two seats there are no teams to choose between, unless both players are on one side.
  const worthChoosing =
    room.settings.player_limit > 2 || (room.members.length === 2 && !members[0]);
  const mayJoin = mine
    ? mine.team !== colour && !runningGame(room)
    : hasFreeSeat(room) && !needsAccount(room);
  const offered = mayJoin && worthChoosing;
  return (
    <div class="team" role="group" aria-label={text.lobby.team(colour)}>
      <h3>
        <Stone colour={colour} />
        {text.lobby.team(colour)}
      </h3>
      <ul>
        {members.map((member) => (
          <Seat key={member.id} visit={visit} member={member} />
        ))}
        {members.length === 0 && !offered && <li class="seat open">{text.lobby.openSeat}</li>}
      </ul>
      {offered && (
        <Button kind="quiet" icon="plus" onPress={() => act({ type: "join", team: colour })}>
          {text.lobby.joinTeam(colour)}
        </Button>
      )}
    </div>
  );
}

function Seat({ visit: { room, viewer, act }, member }: { visit: Visit; member: Member }) {
  const [removing, setRemoving] = useState(false);
  const words = text.lobby;
  const { id, connected } = member;
  const name = nameOf(member);
  const removable = room.host === viewer && id !== viewer && !runningGame(room);
  const facts = [
    id === viewer && text.game.you,
    id === room.host && words.host,
    connected ? words.connected : words.away,
  ].filter(Boolean);
  return (
    <li class="seat" data-connected={connected || undefined}>
      <p>
        <strong>
          <PlayerName player={member} linked={!runningGame(room)} />
        </strong>{" "}
        <small>{facts.join(" · ")}</small>
      </p>
      {removable && (
        <IconButton icon="close" label={words.removeName(name)} onPress={() => setRemoving(true)} />
      )}
      {removable && removing && (
        <Confirm
          question={{
            title: words.removeTitle(name),
            detail: words.removeDetail,
            yes: words.remove,
          }}
          onYes={() => act({ type: "remove", player: id })}
          onClose={() => setRemoving(false)}
        />
      )}
    </li>
  );
}
