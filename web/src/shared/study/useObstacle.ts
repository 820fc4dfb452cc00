import { useEffect, useRef, useState } from "preact/hooks";

import { api } from "../../api/calls";
import { onNews } from "../../api/notices";
import { asPlayer, me } from "../../api/session";
import type { Room } from "../../model/types";
import { isBetweenPeople, stillPlaying } from "../players/people";

const PAUSE_MS = 3000;

/** For each refusal that lasts as long as a game does, the games that cause it. */
const CAUSES = {
  in_live_game: (room: Room) => isBetweenPeople(room) && !room.game?.terms.days,
  counts_as_hint: ({ mode, game }: Room) => mode === "computer" && !game?.assisted,
};

/** The room whose game keeps the engine from helping. Calls `onGone` once there is none. */
export function useObstacle(refusal: keyof typeof CAUSES, onGone: () => void): string | undefined {
  const [roomId, setRoomId] = useState<string>();
  const latest = useRef(onGone);
  latest.current = onGone;
  useEffect(() => {
    let here = true;
    const find = async () => {
      const { rooms } = await asPlayer(api.myRooms);
      const found = rooms.find(
        (room) =>
          room.game && stillPlaying(room.game, me.peek()?.id ?? "") && CAUSES[refusal](room),
      );
      if (here) setRoomId(found?.id);
      return found;
    };
    const lookAgain = () => {
      find().then((found) => here && !found && latest.current(), noAnswer);
    };
    // The game may have ended since the refusal. If no game explains that, it would come again at
    // once, so this look waits before it says so.
    let pause: ReturnType<typeof setTimeout> | undefined;
    const lookSoon = () => here && (pause = setTimeout(lookAgain, PAUSE_MS));
    find().then((found) => found ?? lookSoon(), lookSoon);
    const stop = onNews("rooms", lookAgain);
    return () => {
      here = false;
      clearTimeout(pause);
      stop();
    };
  }, [refusal]);
  return roomId;
}

/** The refusal stands until the next look. */
const noAnswer = () => null;
