import { useSignal } from "@preact/signals";
import { useLocation } from "preact-iso";

import { api } from "../../api/calls";
import { explain } from "../../api/http";
import { asPlayer } from "../../api/session";
import type { NewRoom } from "../../model/types";
import { toast } from "../ui/Messages";
import { useWaiting } from "./useWaiting";

/** Makes a room and goes to it. A double click makes one. */
export function useNewRoom(): { create: (room: NewRoom) => void; creating: boolean } {
  const location = useLocation();
  const creating = useSignal(false);
  const waitFor = useWaiting();
  const create = (room: NewRoom) => {
    if (creating.value) return;
    creating.value = true;
    waitFor({
      ask: () => asPlayer(() => api.createRoom(room)),
      level: room.level,
      settle: (level) => create({ ...room, level }),
    }).then(
      (made) => (made ? location.route(`/r/${made.id}`) : (creating.value = false)),
      (error: unknown) => {
        creating.value = false;
        toast(explain(error), "problem");
      },
    );
  };
  return { create, creating: creating.value };
}
