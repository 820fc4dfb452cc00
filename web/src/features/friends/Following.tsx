import type { Schemas } from "../../model/types";
import { ChallengeButton } from "../../shared/challenges/ChallengeButton";
import { FollowButton } from "../../shared/friends/FollowButton";
import { PersonRow } from "../../shared/friends/PersonRow";
import type { Circle } from "../../shared/friends/useCircle";
import { plainName } from "../../shared/players/people";
import { Empty } from "../../shared/ui/Page";
import { text } from "../../text";
import { pageText } from "../../text/pages";

const words = pageText.friends;
/** In the order in which they are listed. */
const STATES = ["online", "playing", "offline", "oneWay"] as const;

type Followed = Schemas["Followed"];

function stateOf({ friend, online, room }: Followed): (typeof STATES)[number] {
  if (!friend) return "oneWay";
  return room ? "playing" : online ? "online" : "offline";
}

export function Following({ players, circle }: { players: Followed[]; circle: Circle }) {
  if (players.length === 0) return <Empty title={words.nobody} detail={words.nobodyDetail} />;
  const rank = (player: Followed) => STATES.indexOf(stateOf(player));
  const ordered = players.toSorted(
    (a, b) => rank(a) - rank(b) || plainName(a).localeCompare(plainName(b)),
  );
  return (
    <ul class="people">
      {ordered.map((player) => (
        <PersonRow
          key={player.id}
          player={player}
          note={
            <small class="presence" data-state={stateOf(player)}>
              {words.state[stateOf(player)]}
            </small>
          }
        >
          {player.room && (
            <a class="button" href={`/r/${player.room}`}>
              {text.home.watch}
            </a>
          )}
          {!player.deleted && (
            <ChallengeButton kind={stateOf(player) === "online" ? "primary" : "plain"} to={player}>
              {words.challenge}
            </ChallengeButton>
          )}
          <FollowButton player={player} circle={circle} />
        </PersonRow>
      ))}
    </ul>
  );
}
