import type { FinishedGame } from "../../model/types";
import { ReportButton } from "../../shared/conduct/ReportButton";
import { Stone } from "../../shared/ui/Stone";
import { verdict, victor } from "../../shared/game/wording";
import { team } from "../../shared/players/people";
import { COLOURS } from "../../model/reversi";
import { timeName } from "../../shared/terms/wording";
import { text } from "../../text";
import { PlayerName } from "../../shared/players/PlayerName";

export function Summary({ game }: { game: FinishedGame }) {
  const { terms } = game;
  const isChosen = game.start !== null || game.given > 0;
  const facts = new Set([
    text.mode(game.mode, game.level),
    terms.pool && text.terms.pool[terms.pool],
    // A game from before terms were kept shows none, so "no timer" can't be claimed.
    (terms.clock ?? terms.days ?? terms.turn_seconds) && timeName(terms),
    terms.xot ? text.terms.xot : isChosen && text.terms.fromPosition,
    text.date(game.finished_at),
  ]);
  return (
    <div class="status">
      <Stone colour={game.result.winner ?? "random"} />
      <h2>{victor(game, game.result)}</h2>
      <div>
        <p class="muted">
          {verdict(game, game.result)}{" "}
          <span class="replay-facts">{[...facts].filter(Boolean).join(" · ")}</span>{" "}
          {terms.tournament && <a href={`/t/${terms.tournament}`}>{text.game.tournament}</a>}
        </p>
        {game.players.length > 2 && (
          <ul class="replay-players">
            {COLOURS.flatMap((colour) => team(game, colour)).map((player, i) => (
              <li key={i}>
                <Stone colour={player.colour} />
                <span class="visually-hidden">{text.colour[player.colour]} </span>
                <PlayerName player={player} />
                {player.out && <small> {text.replay.droppedOut}</small>}
              </li>
            ))}
          </ul>
        )}
        <div class="replay-report">
          <ReportButton players={game.players} game={game.id} />
        </div>
      </div>
    </div>
  );
}
