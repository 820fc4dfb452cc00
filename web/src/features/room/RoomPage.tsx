import "./room.css";

import { useEffect, useState } from "preact/hooks";

import type { Room } from "../../model/types";
import { GameView } from "./game/GameView";
import { Lobby } from "./lobby/Lobby";
import { text } from "../../text";
import { useKeptFocus } from "../../shared/ui/focus";
import { Loading, Notice } from "../../shared/ui/Notice";
import { isBarred } from "../../shared/players/admission";
import { contestant, hasHost, present } from "../../shared/players/people";
import { Trouble } from "./Trouble";
import { useVisit, type Visit } from "./visit";

const FOCUS_HEIRS = [".outcome h2", ".square[tabindex='0']", ".lobby h1"];

export function RoomPage({ id }: { id: string }) {
  return <LiveRoom key={id} id={id} />;
}

function LiveRoom({ id }: { id: string }) {
  const { visit, connection, reason } = useVisit(id);
  if (connection === "no_room") {
    return <Notice title={text.room.gone} detail={text.room.goneDetail} />;
  }
  if (!visit) {
    const waits = { lost: text.room.unreachable, paused: text.trouble.beforeRoom };
    const label = connection === "lost" || connection === "paused" ? waits[connection] : null;
    return <Loading label={reason ?? label ?? text.room.loading} />;
  }
  return <BoardOrLobby visit={visit} />;
}

function BoardOrLobby({ visit }: { visit: Visit }) {
  const { game } = visit.room;
  // The finished game that the viewer has put away. Someone who arrives after it starts so.
  const [putAway, setPutAway] = useState(() =>
    hasHost(visit.room) && game?.result && !contestant(game, visit.viewer) ? game.id : null,
  );
  useLapses(visit.room);
  useKeptFocus(FOCUS_HEIRS);
  if (!game || game.id === putAway) {
    return (
      <>
        <Trouble visit={visit} />
        <Lobby visit={visit} onSeeGame={() => setPutAway(null)} />
      </>
    );
  }
  return <GameView key={game.id} visit={visit} game={game} onLobby={() => setPutAway(game.id)} />;
}

/** Draws the room again when a wait for an absent member, or a removal, ends. No version marks that. */
function useLapses(room: Room): void {
  const [, setStanding] = useState("");
  useEffect(() => {
    const look = () => setStanding(`${present(room).length} ${isBarred(room)}`);
    look();
    if (room.members.every(({ gone_at }) => gone_at === null) && room.removals.length === 0) return;
    const timer = setInterval(look, 1000);
    return () => clearInterval(timer);
  }, [room]);
}
