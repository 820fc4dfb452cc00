import "./outcome.css";

import type { Game, Result } from "../../../model/types";
import { Stone } from "../../../shared/ui/Stone";
import { ShareButton } from "../../../shared/game/Share";
import { contestant, isWinner } from "../../../shared/players/people";
import { owesAnswer, rematchNote } from "../Rematch";
import type { Visit } from "../visit";
import { COLOURS } from "../../../model/reversi";
import { text } from "../../../text";
import { IconButton } from "../../../shared/ui/Button";
import { Named } from "../../../shared/players/Named";
import { NextGame, ReviewLink, seeksOpponents } from "./Actions";
import { Earned } from "./Earned";
import { headline, verdict } from "../../../shared/game/wording";

const LONG_TITLE = 14;
const DOUBLE_WIDTH = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu;
const isLong = (title: string) => title.replace(DOUBLE_WIDTH, "$&$&").length > LONG_TITLE;

interface Props {
  visit: Visit;
  game: Game;
  result: Result;
  onClose: () => void;
}

/** The result, on a card that takes the status line's place. */
export function Outcome({ visit, game, result, onClose }: Props) {
  const title = headline(visit.room, game, visit.viewer);
  const mine = contestant(game, visit.viewer);
  const counts = result.reason !== "void";
  const rematch = rematchNote(visit);
  return (
    <section class="outcome" aria-label={text.outcome.label}>
      <div class="outcome-head" data-won={isWinner(game, visit.viewer) || undefined}>
        <h2 data-long={isLong(title) || undefined}>
          <Named words={title} people={game.players} />
        </h2>
        <p>
          <Named words={verdict(game, result, visit.viewer)} people={game.players} />
        </p>
        {counts && <FinalScore game={game} result={result} />}
        <IconButton icon="close" label={text.outcome.seeBoard} onPress={onClose} />
      </div>
      <div class="outcome-body">
        {mine && counts && <Earned room={visit.room} game={game} mine={mine} />}
        {rematch && (
          <p class="status-news">
            <Named words={rematch} people={visit.room.members} />
          </p>
        )}
        <div class="button-row">
          <NextGame visit={visit} />
          {!seeksOpponents(visit) && <ReviewLink game={game} />}
          {counts && !owesAnswer(visit) && (
            <div class="outcome-share" data-brief={seeksOpponents(visit) ? true : undefined}>
              <ShareButton path={`/g/${game.id}`} />
            </div>
          )}
        </div>
      </div>
    </section>
  );
}

function FinalScore({ game: { discs }, result }: Pick<Props, "game" | "result">) {
  const { black, white } = discs;
  return (
    <div class="final-score" role="img" aria-label={text.game.tally(black, white)}>
      {COLOURS.map((colour) => (
        <span key={colour} class={colour === result.winner ? "winner" : undefined}>
          <Stone colour={colour}>
            <b>{discs[colour]}</b>
          </Stone>
        </span>
      ))}
      <span class="share" style={{ "--black": `${(100 * black) / (black + white)}%` }} />
    </div>
  );
}
