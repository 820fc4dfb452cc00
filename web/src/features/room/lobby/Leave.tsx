import { useLocation } from "preact-iso";

import { stakeOf } from "../../../shared/game/stake";
import { stillPlaying } from "../../../shared/players/people";
import type { Visit } from "../visit";
import { text } from "../../../text";
import { ConfirmButton } from "../../../shared/ui/Confirm";

export function Leave({ visit: { room, viewer, act } }: { visit: Visit }) {
  const location = useLocation();
  const words = text.lobby;
  const { game } = room;
  const playing = game && stillPlaying(game, viewer);
  const leave = async () => {
    if (await act({ type: "leave" })) location.route("/");
  };
  return (
    <ConfirmButton
      icon="leave"
      question={{
        title: words.leaveTitle,
        detail: playing ? words.leaveGameDetail[stakeOf(game, playing)] : words.leaveDetail,
        yes: words.leave,
        no: words.stay,
      }}
      onPress={leave}
    >
      {words.leave}
    </ConfirmButton>
  );
}
