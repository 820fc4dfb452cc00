import type { Person } from "../../model/types";
import { COMPUTER, plainName } from "./people";
import { text } from "../../text";

/** A name on one line, with a bot's label, that leads to the profile if there is one. */
export function PlayerName({ player, linked = true }: { player: Person; linked?: boolean }) {
  const name = plainName(player);
  const hasProfile = !player.deleted && player.id !== COMPUTER;
  const shown = (
    <bdi class="one-line" title={name}>
      {name}
    </bdi>
  );
  return (
    <span class="name" data-deleted={player.deleted || undefined}>
      {linked && hasProfile ? <a href={`/p/${player.id}`}>{shown}</a> : shown}
      {player.bot && <span class="tag"> {text.player.bot}</span>}
    </span>
  );
}
