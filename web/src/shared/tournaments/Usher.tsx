import "./usher.css";

import { useCallback, useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";

import { api } from "../../api/calls";
import { mayBeCalled } from "../../api/entered";
import { awaitGame, inLiveGame, lastLiveRoom, onNews } from "../../api/notices";
import { LEAST, tournaments } from "../../api/tournaments";
import { useAnswer } from "../../api/useAnswer";
import { withStorage } from "../../model/preference";
import { callsToBoard } from "../../model/tournament";
import { text } from "../../text";
import { mentionText as words } from "../../text/mentions";
import { isLive, stillPlaying } from "../players/people";
import { IconButton } from "../ui/Button";
import { playSound } from "../ui/sound";
import { titleOf } from "./wording";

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
  const board = useOwnBoard(viewer, path);
  const roomId = board?.room;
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
  if (!board || isThere || isOnShow || [lastLiveRoom.value, dismissed].includes(board.room))
    return null;
  return <Call key={board.room} board={board} onClose={() => setDismissed(board.room)} />;
}

interface OwnBoard {
  room: string;
  tournament: string;
}

/** It doesn't wait for the tournament's name. */
function Call({ board: { room, tournament }, onClose }: { board: OwnBoard; onClose: () => void }) {
  const event = useAnswer(
    useCallback(() => tournaments.get(tournament, LEAST), [tournament]),
  ).answer;
  return (
    <div class="usher" role="alert">
      <p>
        {event && <bdi class="one-line">{titleOf(event)}</bdi>}{" "}
        <strong>{event ? words.begunThere : words.begun}</strong>
      </p>{" "}
      <a href={`/r/${room}`}>{words.toBoard}</a>
      <IconButton icon="close" label={text.site.close} onPress={onClose} />
    </div>
  );
}

/** The room of their running tournament game. Once they have none to come, it stops the usher. */
function useOwnBoard(viewer: string, path: string): OwnBoard | null {
  const [board, setBoard] = useState<OwnBoard | null>(null);
  const roomId = board?.room ?? null;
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
          setBoard(
            running?.tournament ? { room: running.id, tournament: running.tournament } : null,
          );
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

  return isAway && !isSure ? null : board;
}
