import type { Person } from "../../model/types";
import { plainName } from "../../shared/players/people";
import { text } from "../../text";

export const recordOf = ({ id }: Person) => `/moderation/players/${id}`;

/** A name that leads to the player's record, which the banned and the deleted have too. */
export function Subject({ player }: { player: Person }) {
  const kind = (player.bot && text.player.bot) || (player.guest && text.player.guest);
  return (
    <span class="name">
      <a href={recordOf(player)}>
        <bdi class="one-line">{plainName(player)}</bdi>
      </a>
      {kind && <span class="tag"> {kind}</span>}
    </span>
  );
}
