import type { Challenge, ColourChoice, Schemas } from "../../model/types";
import { PlayerName } from "../../shared/players/PlayerName";
import { OpeningNote } from "../../shared/terms/OpeningChoice";
import { openingName, timeName } from "../../shared/terms/wording";
import { Stone } from "../../shared/ui/Stone";
import { text } from "../../text";
import { pageText } from "../../text/pages";
import { colourOf, isOpen, sideOf, stakesOf } from "./sides";

const words = pageText.challenge;

/** Who would play, and on what terms. */
export function Offer({ challenge, viewer }: { challenge: Challenge; viewer: string }) {
  const { challenger, to, terms, opening } = challenge;
  const isForViewer = isOpen(challenge) && sideOf(challenge, viewer) === "taker";
  return (
    <>
      <ul class="challenge-sides">
        <Side player={challenger} colour={challenge.colour} />
        <Side
          player={to}
          colour={colourOf(challenge, to?.id ?? "")}
          standIn={isForViewer ? words.you : words.anyone}
        />
      </ul>
      <dl class="challenge-terms">
        <div>
          <dt>{text.terms.time}</dt>
          <dd>
            {timeName(terms)} {terms.clock && <small>{text.terms.spelt(terms.clock)}</small>}
          </dd>
        </div>
        <div>
          <dt>{words.stakes}</dt>
          <dd>{stakesOf(challenge)}</dd>
        </div>
        <div>
          <dt>{text.terms.opening}</dt>
          <dd>{openingName(opening) ?? text.terms.standard}</dd>
        </div>
      </dl>
      <OpeningNote opening={opening} />
    </>
  );
}

function Side(props: {
  player: Schemas["Challenger"] | null;
  colour: ColourChoice;
  standIn?: string;
}) {
  const { player, colour, standIn } = props;
  const rating = player?.rating;
  return (
    <li>
      <Stone colour={colour} />
      <strong>{player ? <PlayerName player={player} /> : standIn}</strong>{" "}
      {rating && <small>{text.rating.value(rating.value, rating.provisional)} </small>}
      <small>{colour === "random" ? words.colourDrawn : text.colour[colour]}</small>
    </li>
  );
}
