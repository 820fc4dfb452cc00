import { useLocation } from "preact-iso";

import { explain } from "../../api/http";
import { meeting } from "../../api/meeting";
import type { Challenge } from "../../model/types";
import { toast } from "../../shared/ui/Messages";
import { pageText } from "../../text/pages";
import { isLive } from "./sides";

/** Goes to a challenge's game. Its own page has then done its job, so Back passes over it. */
export function useEnter(): (challengeId: string, roomId: string) => void {
  const { route } = useLocation();
  return (challengeId, roomId) => {
    if (location.pathname === `/r/${roomId}`) return;
    route(`/r/${roomId}`, location.pathname === `/c/${challengeId}`);
  };
}

/** What can be done to a challenge. Each resolves to the challenge as it then is, if that is known. */
export function useAnswering(challenge: Challenge) {
  const enter = useEnter();
  const { id } = challenge;
  const fail = (error: unknown) => {
    toast(explain(error), "problem");
    return null;
  };
  return {
    accept: async (): Promise<null> => {
      await meeting.accept(id).then((room) => enter(id, room.id), fail);
      return null;
    },
    decline: () => meeting.decline(id).catch(fail),
    withdraw: async (): Promise<Challenge | null> => {
      const ended = await meeting.withdraw(id).catch(fail);
      if (ended?.room) toast(pageText.challenge.tooLate);
      if (ended?.room && isLive(ended)) enter(id, ended.room);
      return ended;
    },
  };
}
