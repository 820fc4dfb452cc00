import { me } from "../../api/session";
import type { Person } from "../../model/types";
import { ChallengeButton } from "../../shared/challenges/ChallengeButton";
import { ReportButton } from "../../shared/conduct/ReportButton";
import { FollowButton } from "../../shared/friends/FollowButton";
import { useCircle } from "../../shared/friends/useCircle";
import { nameOf } from "../../shared/players/people";
import { ConfirmButton } from "../../shared/ui/Confirm";
import { useKeptFocus } from "../../shared/ui/focus";
import { text } from "../../text";
import { pageText } from "../../text/pages";

const words = pageText.friends;
const REST_MS = 30_000;
const FOCUS_HEIRS = [".ties button"];

/** What the viewer can do about another player. */
export function Ties({ player }: { player: Person }) {
  const circle = useCircle(REST_MS);
  useKeptFocus(FOCUS_HEIRS);
  const isBlocked = circle.has(player, "block");
  const followed = circle.answer?.following.find(({ id }) => id === player.id);
  const question = { title: words.blockTitle(nameOf(player)), detail: words.blockDetail };
  return (
    <div class="button-row ties">
      {isBlocked && <span class="tag">{words.blocked}</span>}
      {!isBlocked && (
        <ChallengeButton kind="primary" icon="swords" to={player}>
          {words.challenge}
        </ChallengeButton>
      )}
      {followed?.room && (
        <a class="button" href={`/r/${followed.room}`}>
          {text.home.watch}
        </a>
      )}
      {circle.answer && <FollowButton player={player} circle={circle} />}
      {circle.answer && !isBlocked && (
        <ConfirmButton
          kind="quiet"
          question={{ ...question, yes: words.block }}
          onPress={() => circle.set(player, "block", true)}
        >
          {words.block}
        </ConfirmButton>
      )}
      <ReportButton players={[player]} />
      {me.value?.moderator && (
        <a class="button quiet" href={`/moderation/players/${player.id}`}>
          {pageText.conduct.moderate}
        </a>
      )}
    </div>
  );
}
