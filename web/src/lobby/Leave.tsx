import { useLocation } from "preact-iso";

import { stillPlaying } from "../room/people";
import type { Visit } from "../room/visit";
import { text } from "../text";
import { ConfirmButton } from "../ui/Confirm";

export function Leave({ visit: { room, viewer, act } }: { visit: Visit }) {
  const location = useLocation();
  const words = text.lobby;
  const playing = room.game && stillPlaying(room.game, viewer);
  const leave = async () => {
    if (await act({ type: "leave" })) location.route("/");
  };
  return (
    <ConfirmButton
      icon="leave"
      question={{
        title: words.leaveTitle,
        detail: playing ? words.leaveGameDetail : words.leaveDetail,
        yes: words.leave,
        no: words.stay,
      }}
      onPress={leave}
    >
      {words.leave}
    </ConfirmButton>
  );
}
