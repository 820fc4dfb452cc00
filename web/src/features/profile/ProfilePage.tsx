import "./profile.css";

import { useCallback, useState } from "preact/hooks";

import { EntryButtons } from "../../shared/entry/entry";
import { api } from "../../api/calls";
import { me } from "../../api/session";
import { LEVELS, type Profile } from "../../model/types";
import { useAnswer } from "../../api/useAnswer";
import { Stone } from "../../shared/ui/Stone";
import { Achievements } from "../../shared/progress/Achievements";
import { LevelTiles, Tile } from "../../shared/progress/Levels";
import { nameOf, plainName } from "../../shared/players/people";
import { mostPlayed, ratingIn } from "../../shared/progress/played";
import { text } from "../../text";
import { Part, PendingPage } from "../../shared/ui/Page";
import { useTitle } from "../../shared/ui/title";
import { History } from "./History";
import { Ratings } from "./Ratings";
import { Ties } from "./Ties";

const words = text.profile;
const LONG_NAME = 16;

export function ProfilePage({ id }: { id: string }) {
  // One's own profile is read again on signing up.
  const signedUp = me.value?.id === id && !me.value.guest;
  return <Loaded key={`${id} ${signedUp}`} id={id} />;
}

function Loaded({ id }: { id: string }) {
  const asked = useAnswer(useCallback(() => api.profile(id), [id]));
  const missing = { title: words.missing, detail: words.missingDetail };
  return asked.answer ? (
    <Shown player={asked.answer} />
  ) : (
    <PendingPage asked={asked} missing={missing} />
  );
}

function Shown({ player }: { player: Profile }) {
  useTitle(nameOf(player));
  const [pool, setPool] = useState(() => mostPlayed(player));
  const rating = ratingIn(player, pool);
  const certainty = rating?.provisional ? text.rating.provisional : words.established;
  return (
    <div class="page">
      <Nameplate player={player} />
      <dl class="tiles">
        <Tile
          label={text.rating.label}
          value={rating ? text.rating.value(rating.value, rating.provisional) : "–"}
        >
          <small>{rating ? `${text.terms.pool[pool]} · ${certainty}` : words.unrated}</small>
        </Tile>
        <Tile label={words.played} value={text.number(player.games_played)}>
          <small>{words.rankedGames(player.ranked_games)}</small>
        </Tile>
        <LevelTiles player={player} />
      </dl>
      <div class="page-columns">
        <Ratings player={player} pool={pool} onChoose={setPool} />
        <Part title={words.achievements}>
          <Achievements earned={player.achievements} />
          <h3 class="wins-heading">{words.computerWins}</h3>
          <dl class="wins">
            {LEVELS.map((level) => (
              <div key={level}>
                <dt>{text.level[level]}</dt>
                <dd>{text.number(player.computer_wins[level] ?? 0)}</dd>
              </div>
            ))}
          </dl>
        </Part>
      </div>
      <History player={player} />
    </div>
  );
}

function Nameplate({ player }: { player: Profile }) {
  const name = plainName(player);
  const initial = /[\p{L}\p{N}]\p{M}*/u.exec(name)?.[0];
  return (
    <div class="nameplate">
      <Stone colour="black">
        <b>{initial}</b>
      </Stone>
      <div>
        <h1 data-long={name.length > LONG_NAME || undefined}>
          <bdi>{name}</bdi>
        </h1>
        <p class="muted">
          {player.bot && <span class="tag">{text.player.bot}</span>}{" "}
          {player.guest && <span class="tag">{text.player.guest}</span>}{" "}
          {words.joined(player.joined_at)}
        </p>
      </div>
      {me.value && me.value.id !== player.id && <Ties key={me.value.id} player={player} />}
      {player.guest && me.value?.id === player.id && (
        <div class="button-row">
          <EntryButtons />
        </div>
      )}
    </div>
  );
}
