import { me } from "../../api/session";
import type { Pool, Schemas } from "../../model/types";
import { ChallengeButton } from "../../shared/challenges/ChallengeButton";
import { PersonRow } from "../../shared/friends/PersonRow";
import { text } from "../../text";
import { pageText } from "../../text/pages";

export function BotRow({ bot }: { bot: Schemas["Bot"] }) {
  const state = bot.playing ? "playing" : "online";
  const ratings = Object.entries(bot.ratings).filter(([pool]) => pool in text.terms.pool);
  const note = (
    <small class="bot-facts">
      <span class="presence" data-state={state}>
        {pageText.friends.state[state]}
      </span>
      {ratings.map(([pool, { value, provisional }]) => (
        <span key={pool}>
          {" "}
          {text.terms.pool[pool as Pool]} {text.rating.value(value, provisional)}
        </span>
      ))}
    </small>
  );
  return (
    <PersonRow player={bot} note={note}>
      {bot.id === me.value?.id ? (
        <small>{text.game.you}</small>
      ) : bot.takes_guests || me.value?.guest === false ? (
        <ChallengeButton kind={bot.playing ? "plain" : "primary"} to={bot}>
          {pageText.friends.challenge}
        </ChallengeButton>
      ) : (
        <small>{pageText.bots.accountsOnly}</small>
      )}
    </PersonRow>
  );
}
