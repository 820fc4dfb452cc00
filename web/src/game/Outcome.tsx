import "./outcome.css";

import type { Game, Result } from "../api/types";
import { Stone } from "../board/Stone";
import { contestant, isWinner } from "../room/people";
import type { Visit } from "../room/visit";
import { COLOURS } from "../rules/reversi";
import { text } from "../text";
import { IconButton } from "../ui/Button";
import { NextGame, ReviewLink, seeksOpponents } from "./Actions";
import { Earned } from "./Earned";
import { headline, verdict } from "./wording";

const LONG_TITLE = 19;
const CONFETTI = 28;
/** Steps of the golden angle spread any number of things evenly around a circle. */
const GOLDEN_ANGLE = 137.5;

interface Props {
  visit: Visit;
  game: Game;
  result: Result;
  onClose: () => void;
}

/** The result, on a card over the board. */
export function Outcome({ visit, game, result, onClose }: Props) {
  const { black, white } = game.discs;
  const title = headline(visit.room, game, visit.viewer);
  const mine = contestant(game, visit.viewer);
  return (
    <section class="outcome" aria-label={text.outcome.label}>
      {isWinner(game, visit.viewer) && <Confetti />}
      <div class="outcome-card">
        <h2 data-long={title.length > LONG_TITLE || undefined}>{title}</h2>
        <p class="muted">{verdict(game, result, visit.viewer)}</p>
        {result.reason !== "void" && (
          <div class="final-score" role="img" aria-label={text.game.tally(black, white)}>
            {COLOURS.map((colour) => (
              <span key={colour} class={colour === result.winner ? "winner" : undefined}>
                <Stone colour={colour}>
                  <b>{game.discs[colour]}</b>
                </Stone>
              </span>
            ))}
            <span class="share" style={{ "--black": `${(100 * black) / (black + white)}%` }} />
          </div>
        )}
        {mine && result.reason !== "void" && <Earned room={visit.room} game={game} mine={mine} />}
        <div class="button-row">
          <NextGame visit={visit} />
          {!seeksOpponents(visit) && <ReviewLink game={game} />}
        </div>
        <IconButton icon="close" label={text.outcome.seeBoard} onPress={onClose} />
      </div>
    </section>
  );
}

function Confetti() {
  return (
    <div class="confetti">
      {Array.from({ length: CONFETTI }, (_, i) => (
        <i key={i} style={{ "--angle": `${i * GOLDEN_ANGLE}deg`, "--reach": (i % 7) / 6 }} />
      ))}
    </div>
  );
}
