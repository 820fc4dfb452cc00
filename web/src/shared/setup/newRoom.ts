import { useSignal } from "@preact/signals";
import { useLocation } from "preact-iso";

import { api } from "../../api/calls";
import { explain } from "../../api/http";
import { asPlayer } from "../../api/session";
import type { NewRoom } from "../../model/types";
import { toast } from "../ui/Messages";

/** Makes a room and goes to it. A double click makes one. */
export function useNewRoom(): { create: (room: NewRoom) => void; creating: boolean } {
  const location = useLocation();
  const creating = useSignal(false);
  const create = (room: NewRoom) => {
    if (creating.value) return;
    creating.value = true;
    asPlayer(() => api.createRoom(room)).then(
      ({ id }) => location.route(`/r/${id}`),
      (error: unknown) => {
        creating.value = false;
        toast(explain(error), "problem");
      },
    );
  };
  return { create, creating: creating.value };
}
