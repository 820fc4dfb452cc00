import "./usher.css";

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";

import { api } from "../../api/calls";
import { mayBeCalled } from "../../api/entered";
import { awaitGame, inLiveGame, lastLiveRoom, onNews } from "../../api/notices";
import { tournaments } from "../../api/tournaments";
import { withStorage } from "../../model/preference";
import { callsToBoard } from "../../model/tournament";
import { text } from "../../text";
import { mentionText as words } from "../../text/mentions";
import { isLive, stillPlaying } from "../players/people";
import { IconButton } from "../ui/Button";
import { playSound } from "../ui/sound";

const RETRY_MS = 2000;
const STILL_ENTERED_MS = 60_000;
/** A tab out of view gives one in view this long to take the player there. */
const DEFER_MS = 700;
const KEY = "outflank.ushered";
const ROOMS_REMEMBERED = 8;

/** Nobody is taken to a room twice, by this tab or another, so that Back leads away from it. */
let ushered: string[] = [];
const allUshered = () => withStorage((storage) => storage.getItem(KEY))?.split(" ") ?? ushered;

function claim(roomId: string): boolean {
  if (allUshered().includes(roomId)) return false;
  ushered = [...allUshered(), roomId].slice(-ROOMS_REMEMBERED);
  withStorage((storage) => storage.setItem(KEY, ushered.join(" ")));
  return true;
}

/** Takes a tournament's player to their board, from whatever page. Where it may not, it says so. */
export function Usher({ viewer }: { viewer: string }) {
  const { path, route } = useLocation();
  const roomId = useOwnBoard(viewer, path);
  const isThere = path === `/r/${roomId ?? ""}`;
  const [dismissed, setDismissed] = useState<string | null>(null);
  const isBusy = inLiveGame.value;
  const isOnShow = path.endsWith("/projector");

  // Layout effects, since a hidden tab runs the others late.
  useLayoutEffect(() => {
    if (!roomId || isOnShow) return;
    if (isThere) claim(roomId);
    else if (isBusy && !allUshered().includes(roomId)) playSound("attention");
    if (isThere || isBusy) return;
    const go = () => {
      if (!claim(roomId)) return;
      playSound("attention");
      route(`/r/${roomId}`);
    };
    const timer = setTimeout(go, document.hidden ? DEFER_MS : 0);
    return () => clearTimeout(timer);
  }, [roomId, isThere, isBusy, isOnShow, route]);

  // The header leads back to a game that they have walked away from.
  if (!roomId || isThere || isOnShow || [lastLiveRoom.value, dismissed].includes(roomId))
    return null;
  return (
    <div class="usher" role="alert">
      <strong>{words.begun}</strong> <a href={`/r/${roomId}`}>{words.toBoard}</a>
      <IconButton icon="close" label={text.site.close} onPress={() => setDismissed(roomId)} />
    </div>
  );
}

/** The room of their running tournament game. Once they have none to come, it stops the usher. */
function useOwnBoard(viewer: string, path: string): string | null {
  const [roomId, setRoomId] = useState<string | null>(null);
  const isAway = roomId !== null && path !== `/r/${roomId}`;
  // Leaving the board is a reason to look again, and until then the game may be over.
  const [isSure, setSure] = useState(true);

  useLayoutEffect(() => {
    let asked = 0;
    let retry: ReturnType<typeof setTimeout> | undefined;
    const look = () => {
      const own = ++asked;
      clearTimeout(retry);
      api.myRooms().then(
        ({ rooms }) => {
          if (own !== asked) return;
          const all = rooms.filter(
            (it) => it.tournament && isLive(it) && it.game && stillPlaying(it.game, viewer),
          );
          // Someone in two tournaments needs to hear of the game that they are not at.
          const running = all.find(({ id }) => path !== `/r/${id}`) ?? all[0];
          setRoomId(running?.id ?? null);
          setSure(path !== `/r/${running?.id ?? ""}`);
        },
        () => {
          if (own === asked) retry = setTimeout(look, RETRY_MS);
        },
      );
    };
    look();
    const stops = [awaitGame(look), onNews(isAway ? "rooms" : "missed", look)];
    return () => {
      asked++;
      clearTimeout(retry);
      for (const stop of stops) stop();
    };
  }, [viewer, isAway, path]);

  useEffect(() => {
    if (roomId) return;
    const check = () =>
      tournaments.mine().then(
        ({ tournaments: own }) => {
          const waits = ["playing", "applied"];
          if (!own.some((it) => callsToBoard(it) && waits.includes(it.your_status ?? "")))
            mayBeCalled.value = false;
        },
        () => null,
      );
    const timer = setInterval(() => void check(), STILL_ENTERED_MS);
    return () => clearInterval(timer);
  }, [roomId]);

  return isAway && !isSure ? null : roomId;
}
