import "./earned.css";

import { useEffect } from "preact/hooks";

import { refreshMe } from "../../../api/session";
import type { Contestant, Game, Reward, Room } from "../../../model/types";
import { ItemChip } from "../../../shared/equipment/ItemChip";
import { drawable } from "../../../shared/equipment/items";
import { text } from "../../../text";
import { Icon } from "../../../shared/ui/Icon";
import { levelsReached, whyNoExperience } from "../../../shared/game/wording";

const words = text.earned;

/** What a finished game gave the viewer. It is known a moment after the result. */
export function Earned({ room, game, mine }: { room: Room; game: Game; mine: Contestant }) {
  const { reward } = mine;
  const known = reward !== null;
  useEffect(() => {
    if (known) void refreshMe();
  }, [known]);
  return (
    <div class="earned" role="group" aria-label={words.label}>
      {reward ? <Gains reward={reward} /> : <small class="earned-pending">{words.pending}</small>}
      {(reward?.experience === 0 || reward?.withheld) && (
        <small>{whyNoExperience(room, game, mine)}</small>
      )}
    </div>
  );
}

function Gains({ reward }: { reward: Reward }) {
  const { rating, experience, achievements, equipment } = reward;
  const levels = levelsReached(reward);
  if (!rating && experience === 0) return null;
  return (
    <>
      <dl>
        {rating && (
          <div>
            <dt>{rating.provisional ? text.rating.provisionalLabel : text.rating.label}</dt>
            <dd>
              {text.rating.value(rating.after, rating.provisional)}{" "}
              <span data-fell={rating.after < rating.before || undefined}>
                {text.signed(rating.after - rating.before)}
              </span>
            </dd>
          </div>
        )}
        {experience > 0 && (
          <div>
            <dt>{words.experience}</dt>
            <dd>
              <span>{words.points(experience)}</span>
            </dd>
          </div>
        )}
      </dl>
      <p class="unlocks">
        {levels.map((level) => (
          <span key={level} class="chip">
            <Icon name="up" />
            {level}
          </span>
        ))}
        {achievements.map((id) => (
          <span key={id} class="chip brass" title={text.achievement[id].detail}>
            <Icon name={id} />
            {text.achievement[id].name}
          </span>
        ))}
        {drawable(equipment).map((item) => (
          <ItemChip key={item.id} item={item} />
        ))}
      </p>
    </>
  );
}
