import "./people.css";

import type { ComponentChildren } from "preact";

import type { Person } from "../../model/types";
import { nameOf } from "../players/people";
import { PlayerName } from "../players/PlayerName";

/** A line in a list of `people`. Its buttons are grouped under the player's name. */
export function PersonRow(props: {
  player: Person;
  note?: ComponentChildren;
  children?: ComponentChildren;
}) {
  return (
    <li>
      <p>
        <PlayerName player={props.player} /> {props.note}
      </p>
      <div class="button-row" role="group" aria-label={nameOf(props.player)}>
        {props.children}
      </div>
    </li>
  );
}
