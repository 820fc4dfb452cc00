import { useEffect, useMemo, useRef, useState } from "preact/hooks";

import { explain } from "../../api/http";
import { inLiveGame, lastLiveRoom } from "../../api/notices";
import { me } from "../../api/session";
import { type Connection, RoomSocket } from "../../api/socket";
import { type Command, LEVELS, type Room } from "../../model/types";
import { toast } from "../../shared/ui/Messages";
import { isLive, seatOf, stillPlaying } from "../../shared/players/people";
import { useNewRoom } from "../../shared/setup/newRoom";
import { useWaiting } from "../../shared/setup/useWaiting";
import { tell } from "./tell";

/** One player's stay in a room: what every part of the room's page is given. */
export interface Visit {
  room: Room;
  /** The viewer's id. */
  viewer: string;
  connection: Connection;
  /** Why the server has turned this browser away, if it has. */
  reason: string | undefined;
  /** Resolves to whether the command stood. A refusal has by then been shown, with its reason or `reword`'s. */
  act: (command: Command, reword?: (room: Room) => string | null) => Promise<boolean>;
}

interface Following extends Pick<Visit, "connection" | "reason"> {
  /** Null until the room arrives. */
  visit: Visit | null;
}

/** Follows a room for as long as the component lives. */
export function useVisit(roomId: string): Following {
  const [room, setRoom] = useState<Room | null>(null);
  const [connection, setConnection] = useState<Connection>("connecting");
  const [reason, setReason] = useState<string>();

  const known = useRef<Room | null>(null);
  const socket = useMemo(() => {
    const onRoom = (latest: Room) => {
      if (known.current && latest.version <= known.current.version) return;
      tell(known.current, latest, me.peek()?.id ?? "");
      setRoom((known.current = latest));
    };
    const onConnection = (latest: Connection, why?: string) => {
      setConnection(latest);
      setReason(why);
    };
    return new RoomSocket(roomId, { onRoom, onConnection });
  }, [roomId]);

  const viewer = me.value?.id;
  const isPlaying = room?.game && isLive(room) && stillPlaying(room.game, viewer ?? "");
  useEffect(() => socket.pings.setEager(Boolean(isPlaying)), [socket, isPlaying]);
  const isBusy = Boolean(isPlaying) && room?.game?.terms.days === null;
  useEffect(() => {
    inLiveGame.value = isBusy;
    return () => void (inLiveGame.value = false);
  }, [isBusy]);
  useEffect(() => {
    if (isBusy) lastLiveRoom.value = roomId;
    else if (lastLiveRoom.peek() === roomId) lastLiveRoom.value = null;
  }, [isBusy, roomId]);

  const hasOffered = useRef(false);
  useEffect(() => {
    hasOffered.current = Boolean(
      room && !room.settings.days && seatOf(room, viewer)?.wants_rematch,
    );
  });
  useEffect(() => {
    socket.open();
    return () => {
      // The server would wait a moment, in case this is only a reload.
      if (hasOffered.current) void socket.send({ type: "rematch", wanted: false });
      socket.close();
    };
  }, [socket]);

  const waitFor = useWaiting();
  const { create } = useNewRoom();
  const act: Visit["act"] = (command, reword) =>
    waitFor({
      ask: () => socket.send(command).then(() => true),
      level: LEVELS.find((each) => each === room?.level),
      settle: (level) => create({ mode: "computer", level, colour: room?.colour ?? "random" }),
    }).then(Boolean, (refusal: unknown) => {
      toast((known.current && reword?.(known.current)) ?? explain(refusal), "problem");
      return false;
    });

  return {
    connection,
    reason,
    visit: room && viewer ? { room, viewer, connection, reason, act } : null,
  };
}
