import "./pill.css";

import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";

import { api } from "../../api/calls";
import { lastLiveRoom, onNews } from "../../api/notices";
import { me } from "../../api/session";
import { text } from "../../text";
import { stillPlaying } from "../players/people";

/** Leads back to a live game that the player has walked away from, as its time runs on. */
export function GamePill() {
  const { path } = useLocation();
  const roomId = path === `/r/${lastLiveRoom.value ?? ""}` ? null : lastLiveRoom.value;
  const viewer = me.value?.id ?? "";
  useEffect(() => {
    if (!roomId) return;
    const look = () =>
      void api.room(roomId).then(
        ({ game }) => {
          const isOver = !game || !stillPlaying(game, viewer);
          if (isOver && lastLiveRoom.peek() === roomId) lastLiveRoom.value = null;
        },
        () => null,
      );
    look();
    return onNews("rooms", look);
  }, [roomId, viewer]);
  // The home page has the game at its top.
  if (!roomId || path === "/") return null;
  return (
    <span class="search-pill" data-problem="" role="status">
      <a href={`/r/${roomId}`}>{text.pairing.backToGame}</a>
    </span>
  );
}
