import "./teams.css";

import { useState } from "preact/hooks";

import type { Colour, Member, Room } from "../../../model/types";
import { Stone } from "../../../shared/ui/Stone";
import { isBarred, needsAccount } from "../../../shared/players/admission";
import {
  hasFreeSeat,
  nameOf,
  runningGame,
  seatOf,
  stillPlaying,
} from "../../../shared/players/people";
import type { Visit } from "../visit";
import { COLOURS, opponent } from "../../../model/reversi";
import { text } from "../../../text";
import { Button, IconButton } from "../../../shared/ui/Button";
import { Confirm } from "../../../shared/ui/Confirm";
import { PlayerName } from "../../../shared/players/PlayerName";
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
        {COLOURS.map((side) => (
          <Team key={side} visit={visit} side={side} />
        ))}
      </div>
      {!runningGame(visit.room) && <small>{text.lobby.coloursNote[settings.colours]}</small>}
    </>
  );
}

/** The colour that a side has now, or will have in the next game. Null if that is to be drawn. */
function colourOf(room: Room, side: Colour): Colour | null {
  if (runningGame(room)) return side;
  switch (room.settings.colours) {
    case "fixed":
      return seatOf(room, room.host)?.team === "white" ? opponent(side) : side;
    case "alternate":
      return room.game && room.game.result?.reason !== "void" ? opponent(side) : side;
    default:
      return null;
  }
}

function Team({ visit, side }: { visit: Visit; side: Colour }) {
  const { room, viewer, act } = visit;
  const members = room.members.filter(({ team }) => team === side);
  const mine = seatOf(room, viewer);
  // With two seats there are no teams to choose between, unless both players are on one side.
  const worthChoosing =
    room.settings.player_limit > 2 || (room.members.length === 2 && !members[0]);
  const mayJoin = mine
    ? mine.team !== side && !runningGame(room)
    : hasFreeSeat(room) && !needsAccount(room) && !isBarred(room);
  const offered = mayJoin && worthChoosing;
  const colour = colourOf(room, side);
  const name = colour ? text.colour[colour] : text.lobby.side(COLOURS.indexOf(side) + 1);
  return (
    <div class="team" role="group" aria-label={name}>
      <h3>
        <Stone colour={colour ?? "random"} />
        {name}
      </h3>
      <ul>
        {members.map((member) => (
          <Seat key={member.id} visit={visit} member={member} />
        ))}
        {members.length === 0 && !offered && <li class="seat open">{text.lobby.openSeat}</li>}
      </ul>
      {offered && (
        <Button kind="quiet" icon="plus" onPress={() => act({ type: "join", team: side })}>
          {text.lobby.joinTeam(name)}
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
  const game = runningGame(room);
  const removable = room.host === viewer && id !== viewer && !game;
  const facts = [
    id === viewer && text.game.you,
    id === room.host && words.host,
    game && !stillPlaying(game, id) && words.notPlaying,
    game?.up_next.includes(id) && words.upNext,
    connected ? words.connected : words.away,
  ].filter(Boolean);
  return (
    <li class="seat" data-connected={connected || undefined}>
      <p>
        <strong>
          <PlayerName player={member} linked={!game} />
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
