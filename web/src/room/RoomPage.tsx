import "./room.css";

import { useEffect, useState } from "preact/hooks";

import type { Room } from "../api/types";
import { GameView } from "../game/GameView";
import { Lobby } from "../lobby/Lobby";
import { text } from "../text";
import { announce } from "../ui/Messages";
import { Loading, Notice } from "../ui/Notice";
import { contestant, present } from "./people";
import { useVisit, type Visit } from "./visit";

export function RoomPage({ id }: { id: string }) {
  return <LiveRoom key={id} id={id} />;
}

function LiveRoom({ id }: { id: string }) {
  const { visit, connection } = useVisit(id);
  if (connection === "no_room") {
    return <Notice title={text.room.gone} detail={text.room.goneDetail} />;
  }
  if (!visit) {
    return <Loading label={connection === "lost" ? text.room.unreachable : text.room.loading} />;
  }
  return (
    <>
      {connection === "lost" && <Reconnecting />}
      <BoardOrLobby visit={visit} />
    </>
  );
}

function BoardOrLobby({ visit }: { visit: Visit }) {
  const { game, mode } = visit.room;
  // The finished game that the viewer has put away. Someone who arrives after it starts so.
  const [putAway, setPutAway] = useState(() =>
    mode === "online" && game?.result && !contestant(game, visit.viewer) ? game.id : null,
  );
  useDepartures(visit.room);
  if (!game || game.id === putAway) {
    return <Lobby visit={visit} onSeeGame={() => setPutAway(null)} />;
  }
  return <GameView key={game.id} visit={visit} game={game} onLobby={() => setPutAway(game.id)} />;
}

/** Draws the room again when nobody waits for an absent member any more. No version marks that. */
function useDepartures(room: Room): void {
  const [, setPresent] = useState(room.members.length);
  useEffect(() => {
    const count = () => setPresent(present(room).length);
    count();
    if (room.members.every(({ gone_at }) => gone_at === null)) return;
    const timer = setInterval(count, 1000);
    return () => clearInterval(timer);
  }, [room]);
}

function Reconnecting() {
  useEffect(() => announce(text.room.reconnecting), []);
  return (
    <p class="toast reconnecting">
      <span class="spinner" />
      {text.room.reconnecting}
    </p>
  );
}
