/** What the viewer is told of their challenges, and where those take them, on whatever page. */

import { useLayoutEffect } from "preact/hooks";

import { api } from "../../api/calls";
import { refreshChallenges } from "../../api/challenges";
import { Refused } from "../../api/http";
import { lastKnownOpen as known, meeting, wantedHere } from "../../api/meeting";
import { awaitGame, inLiveGame } from "../../api/notices";
import type { Challenge } from "../../model/types";
import { nameOf, runningGame } from "../../shared/players/people";
import { toast } from "../../shared/ui/Messages";
import { playSound } from "../../shared/ui/sound";
import { pageText } from "../../text/pages";
import { endingOf, isLive, isOpen, sideOf, termsLine } from "./sides";
import { useEnter } from "./useAnswering";

/** Asking shows that the maker is there, through a break in the socket, and finds lost news. */
const ASK_MS = 4000;

const isShown = ({ id }: Challenge) => location.pathname === `/c/${id}`;

/** Layout effects, since a hidden tab runs the others late. */
export function useNews(open: Challenge[], viewer: string): void {
  const enter = useEnter();

  const tellOfEnd = (ended: Challenge, toEnter: string | null) => {
    const isMaker = sideOf(ended, viewer) === "maker";
    if (inLiveGame.peek()) return;
    if (isMaker && ended.room) playSound("attention");
    if (toEnter) enter(ended.id, toEnter);
    else if (isMaker && ended.state !== "withdrawn" && !isShown(ended)) {
      toast(endingOf(ended, viewer));
    }
  };
  const findEnd = async (id: string) => {
    try {
      const latest = await meeting.look(id);
      const toEnter = await gameAwaiting(latest, viewer);
      if (!isOpen(latest) && known.delete(id)) tellOfEnd(latest, toEnter);
    } catch (error) {
      if (error instanceof Refused && error.problem.status === 404) known.delete(id);
      else setTimeout(() => known.has(id) && void findEnd(id), ASK_MS);
    }
  };

  useLayoutEffect(() => {
    const [newest] = open.filter((it) => !known.has(it.id) && sideOf(it, viewer) === "taker");
    if (newest && !isShown(newest) && !inLiveGame.peek()) {
      toast(pageText.challenge.arrived(nameOf(newest.challenger), termsLine(newest, viewer)));
      playSound("attention");
    }
    for (const each of open) known.set(each.id, each);
    for (const id of known.keys()) if (!open.some((each) => each.id === id)) void findEnd(id);
    // eslint-disable-next-line hooks/exhaustive-deps -- only a new list is news
  }, [open]);
  useLayoutEffect(() => () => known.clear(), []);

  const awaited = open.filter((each) => sideOf(each, viewer) === "maker" && isLive(each));
  const isWaiting = awaited.length > 0;
  useLayoutEffect(() => {
    if (!isWaiting) return;
    const refresh = () => void refreshChallenges();
    const [stop, timer] = [awaitGame(refresh), setInterval(refresh, ASK_MS)];
    return () => {
      stop();
      clearInterval(timer);
    };
  }, [isWaiting]);

  useLayoutEffect(() => {
    // A link stays, since a phone may put the page away while its maker is sending it.
    const leave = () => {
      for (const { id, to } of awaited) if (to) meeting.leave(id);
    };
    addEventListener("pagehide", leave);
    return () => removeEventListener("pagehide", leave);
  });
}

/** The room of a live game that the challenge began, unless a sleeping tab learns of it too late. */
async function gameAwaiting(challenge: Challenge, viewer: string): Promise<string | null> {
  const { id, room } = challenge;
  // For a taker, the answer to their own acceptance may have been lost.
  const isWanted = sideOf(challenge, viewer) === "maker" || wantedHere.has(id);
  if (!room || !isLive(challenge) || !isWanted) return null;
  return runningGame(await api.room(room)) && room;
}
