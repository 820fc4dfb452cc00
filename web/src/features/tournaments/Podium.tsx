import "./podium.css";

import type { Tournament } from "../../model/tournament";
import { Icon } from "../../shared/ui/Icon";
import { tournamentText } from "../../text/tournaments";
import { Name, pointsOf } from "./names";

const words = tournamentText.now;

export function Podium({ event: { finished, standings } }: { event: Tournament }) {
  const best = standings.filter(({ place, games }) => place !== null && place <= 3 && games > 0);
  if (!finished || best.length === 0) return null;
  return (
    <ol class="event-podium" aria-label={words.podium}>
      {best.map((each) => (
        <li key={each.entrant} data-place={each.place}>
          {each.place === 1 && <Icon name="trophy" />}
          <strong>
            <Name of={each} />
          </strong>{" "}
          <small>{words.points(pointsOf(each.points))}</small>
          <span class="event-step" aria-hidden="true">
            {each.place}
          </span>
        </li>
      ))}
    </ol>
  );
}
