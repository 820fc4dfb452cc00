/** A challenge, from where the viewer stands. */

import { opponent } from "../../model/reversi";
import type { Challenge, ColourChoice } from "../../model/types";
import { nameOf } from "../../shared/players/people";
import { openingName, timeName } from "../../shared/terms/wording";
import { text } from "../../text";
import { pageText } from "../../text/pages";

const words = pageText.challenge;

/** An open link is for whoever looks at it. */
export function sideOf(challenge: Challenge, viewer: string): "maker" | "taker" | "bystander" {
  if (challenge.challenger.id === viewer) return "maker";
  return !challenge.to || challenge.to.id === viewer ? "taker" : "bystander";
}

export const isOpen = ({ state }: Challenge) => state === "open" || state === "maker_away";
export const isLive = ({ terms }: Challenge) => terms.days === null;

export function colourOf({ colour, challenger }: Challenge, playerId: string): ColourChoice {
  return colour === "random" || playerId === challenger.id ? colour : opponent(colour);
}

export function stakesOf({ terms }: Challenge): string {
  return terms.pool ? words.ratedIn(text.terms.pool[terms.pool]) : text.terms.casual;
}

export function termsLine(challenge: Challenge, viewer: string): string {
  const colour = colourOf(challenge, viewer);
  const parts = [timeName(challenge.terms), openingName(challenge.opening), stakesOf(challenge)];
  return [...parts, colour !== "random" && words.youPlay(text.colour[colour])]
    .filter(Boolean)
    .join(" · ");
}

/** How it ended, in a sentence. */
export function endingOf(challenge: Challenge, viewer: string): string {
  const { state, challenger, to } = challenge;
  const [maker, taker] = [nameOf(challenger), nameOf(to ?? undefined)];
  if (state === "accepted") return to?.id === viewer ? words.youAccepted : words.accepted(taker);
  if (state === "declined") return to?.id === viewer ? words.youDeclined : words.declined(taker);
  if (state !== "withdrawn") return words.lapsed;
  return challenger.id === viewer ? words.youWithdrew : words.withdrawn(maker);
}
