import "./score.css";

import type { Colour, Contestant } from "../../model/types";
import { Stone } from "../ui/Stone";
import { text } from "../../text";
import { PlayerName } from "../players/PlayerName";

interface Props {
  colour: Colour;
  discs: number;
  toMove: boolean;
  player: Contestant | undefined;
  /** For a side that no player of this site holds. */
  name?: string;
  linked: boolean;
  facts: (string | false | null)[];
}

/** One end of the score bar. */
export function Side({ colour, discs, toMove, player, name, linked, facts }: Props) {
  const colourWord = text.colour[colour];
  const named = (player?.name || name || colourWord) !== colourWord;
  const fallback = toMove ? text.game.toMove : named && colourWord;
  return (
    <div class={`side ${colour}`} aria-current={toMove}>
      <Stone colour={colour}>
        <b>{discs}</b>
      </Stone>
      <span class="visually-hidden">{text.game.discs(colour, discs)}</span>
      <p>
        <strong>
          {player ? (
            <PlayerName player={player} linked={linked} />
          ) : (
            <span class="name">
              <bdi class="one-line">{name || colourWord}</bdi>
            </span>
          )}
        </strong>{" "}
        <small class="one-line">{facts.filter(Boolean).join(" · ") || fallback}</small>
      </p>
    </div>
  );
}

/** The middle of the score bar, while no timer runs. */
export function Dial({ label, value }: { label: string; value: number | string }) {
  return (
    <p class="dial">
      <small>{label}</small> <strong>{value}</strong>
    </p>
  );
}
