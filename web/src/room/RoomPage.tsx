import "./room.css";

import { useEffect, useState } from "preact/hooks";

import type { Room } from "../api/types";
import { GameView } from "../game/GameView";
import { Lobby } from "../lobby/Lobby";
import { text } from "../text";
import { Loading, Notice } from "../ui/Notice";
import { contestant, present } from "./people";
import { Trouble } from "./Trouble";
import { useVisit, type Visit } from "./visit";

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
  return (
    <>
      {connection !== "open" && connection !== "connecting" && (
        <Trouble visit={visit} reason={reason} />
      )}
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
