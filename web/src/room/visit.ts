import { useEffect, useMemo, useState } from "preact/hooks";

import { explain } from "../api/http";
import { me } from "../api/session";
import { type Connection, RoomSocket } from "../api/socket";
import type { Command, Room } from "../api/types";
import { toast } from "../ui/Messages";
import { tell } from "./tell";

/** One player's stay in a room: what every part of the room's page is given. */
export interface Visit {
  room: Room;
  /** The viewer's id. */
  viewer: string;
  connection: Connection;
  /** Resolves to whether the command stood. A refusal has by then been shown with its reason. */
  act: (command: Command) => Promise<boolean>;
}

interface Following {
  /** Null until the room arrives. */
  visit: Visit | null;
  connection: Connection;
  /** Why the server has turned this browser away, if it has. */
  reason: string | undefined;
}

/** Follows a room for as long as the component lives. */
export function useVisit(roomId: string): Following {
  const [room, setRoom] = useState<Room | null>(null);
  const [connection, setConnection] = useState<Connection>("connecting");
  const [reason, setReason] = useState<string>();

  const socket = useMemo(() => {
    let known: Room | null = null;
    const onRoom = (latest: Room) => {
      if (known && latest.version <= known.version) return;
      tell(known, latest, me.peek()?.id ?? "");
      setRoom((known = latest));
    };
    const onConnection = (latest: Connection, why?: string) => {
      setConnection(latest);
      setReason(why);
    };
    return new RoomSocket(roomId, { onRoom, onConnection });
  }, [roomId]);

  useEffect(() => {
    socket.open();
    return () => socket.close();
  }, [socket]);

  const act = (command: Command) =>
    socket.send(command).then(
      () => true,
      (refusal: unknown) => {
        toast(explain(refusal), "problem");
        return false;
      },
    );

  const viewer = me.value?.id;
  return { connection, reason, visit: room && viewer ? { room, viewer, connection, act } : null };
}
