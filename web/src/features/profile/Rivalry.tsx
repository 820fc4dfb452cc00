import { useCallback } from "preact/hooks";

import { api } from "../../api/calls";
import { useAnswer } from "../../api/useAnswer";
import type { Profile } from "../../model/types";
import { Named } from "../../shared/players/Named";
import { nameOf } from "../../shared/players/people";
import { Button } from "../../shared/ui/Button";
import { pageText } from "../../text/pages";

const words = pageText.history;

interface Props {
  player: Profile;
  viewerId: string;
  /** Absent while those games are shown. */
  onShow?: () => void;
}

/** The viewer's score against the profile's player, if they have met. */
export function Rivalry({ player, viewerId, onShow }: Props) {
  const ask = useCallback(
    () => api.history(viewerId, { opponent: player.id }),
    [viewerId, player.id],
  );
  const score = useAnswer(ask).answer?.score;
  if (!score?.games) return null;
  return (
    <div class="rivalry">
      <p>
        <small>
          <Named words={words.yourScore(nameOf(player))} people={[player]} />
        </small>{" "}
        <strong>{words.score(score.wins, score.losses, score.draws)}</strong>
      </p>
      <Button unavailable={!onShow} onPress={() => onShow?.()}>
        {words.together}
      </Button>
    </div>
  );
}
