import "./friends.css";

import { explain } from "../../api/http";
import { identify, me } from "../../api/session";
import { useAnswer } from "../../api/useAnswer";
import type { Me, Person } from "../../model/types";
import { ChallengeButton } from "../../shared/challenges/ChallengeButton";
import { FollowButton } from "../../shared/friends/FollowButton";
import { PersonRow } from "../../shared/friends/PersonRow";
import { PlayerSearch } from "../../shared/friends/PlayerSearch";
import { type Circle, useCircle } from "../../shared/friends/useCircle";
import { useKeptFocus } from "../../shared/ui/focus";
import { Page, Part, PendingPage } from "../../shared/ui/Page";
import { text } from "../../text";
import { pageText } from "../../text/pages";
import { Challengers } from "./Challengers";
import { Following } from "./Following";

const words = pageText.friends;
const REST_MS = 5000;
const FOCUS_HEIRS = [".friends h2"];

export function FriendsPage() {
  const asked = useAnswer(identify);
  return me.value ? <Friends key={me.value.id} viewer={me.value} /> : <PendingPage asked={asked} />;
}

function Friends({ viewer }: { viewer: Me }) {
  const circle = useCircle(REST_MS);
  useKeptFocus(FOCUS_HEIRS);
  if (!circle.answer) return <PendingPage asked={circle} />;
  const { following, followers, blocked } = circle.answer;
  const found = (player: Person) =>
    player.id === viewer.id ? (
      <PersonRow key={player.id} player={player} note={<small>{text.game.you}</small>} />
    ) : (
      <PersonRow key={player.id} player={player}>
        {!circle.has(player, "block") && (
          <ChallengeButton to={player}>{words.challenge}</ChallengeButton>
        )}
        <FollowButton player={player} circle={circle} />
      </PersonRow>
    );
  return (
    <Page title={text.site.friends} lead={words.lead} narrow>
      <Part title={words.find} lead={viewer.guest ? words.guestsAreNotFound : undefined}>
        <PlayerSearch row={found} />
      </Part>
      <div class="friends">
        <Part title={words.following}>
          {Boolean(circle.error) && (
            <p class="form-problem" role="alert">
              {words.stale(explain(circle.error))}
            </p>
          )}
          <Following players={following} circle={circle} />
        </Part>
      </div>
      <Others
        title={words.followers}
        lead={words.followersLead}
        players={followers}
        circle={circle}
      />
      <Part title={text.site.challenges} lead={words.linkLead}>
        <ChallengeButton icon="share" to={null}>
          {pageText.challenge.byLink}
        </ChallengeButton>
        <Challengers chosen={circle.answer.challengers} onChosen={circle.show} />
      </Part>
      <Others title={words.blocked} lead={words.blockedLead} players={blocked} circle={circle} />
    </Page>
  );
}

function Others(props: { title: string; lead: string; players: Person[]; circle: Circle }) {
  const { title, lead, players, circle } = props;
  if (players.length === 0) return null;
  return (
    <Part title={title} lead={lead}>
      <ul class="people">
        {players.map((player) => (
          <PersonRow key={player.id} player={player}>
            <FollowButton player={player} circle={circle} />
          </PersonRow>
        ))}
      </ul>
    </Part>
  );
}
