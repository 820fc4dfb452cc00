import "./stone.css";

import type { ComponentChildren } from "preact";

import type { ColourChoice } from "../../model/types";

/** A disc off the board, one em wide. */
export function Stone(props: { colour: ColourChoice; children?: ComponentChildren }) {
  return (
    <span class="stone" data-colour={props.colour} aria-hidden="true">
      {props.children}
    </span>
  );
}
