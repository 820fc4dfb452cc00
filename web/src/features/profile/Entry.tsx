import type { FinishedGame, PlayedGame } from "../../model/types";
import { Diagram } from "../../shared/board/Board";
import { nameOf, sideName, team } from "../../shared/players/people";
import { opponent } from "../../model/reversi";
import { timeName } from "../../shared/terms/wording";
import { text } from "../../text";
import { outcomeOf, resultLine } from "./result";

const words = text.profile;

export function Entry({
  played: { game, reward },
  playerId,
}: {
  played: PlayedGame;
  playerId: string;
}) {
  const player = game.players.find(({ id }) => id === playerId);
  const own = player?.colour ?? "black";
  const local = game.mode === "local";
  const notes = [
    player?.out && team(game, own).length > 1 && text.replay.droppedOut,
    reward.rating && text.signed(reward.rating.after - reward.rating.before),
    reward.experience > 0 && text.earned.points(reward.experience),
  ].filter(Boolean);
  return (
    <a href={`/g/${game.id}`}>
      <Diagram cells={game.board} />
      <p>
        <strong>
          {local
            ? text.home.versus(sideName(game, "black"), sideName(game, "white"))
            : words.against(team(game, opponent(own)).map(nameOf))}
        </strong>{" "}
        <small>{[...termsOf(game), text.date(game.finished_at)].join(" · ")}</small>
      </p>{" "}
      <p class="history-result">
        <strong data-outcome={outcomeOf(game, own)}>{resultLine(game, own)}</strong>{" "}
        <small>{notes.join(" · ")}</small>
      </p>
    </a>
  );
}

function termsOf({ mode, level, terms, given, start }: FinishedGame): string[] {
  const isTimed = terms.turn_seconds ?? terms.clock ?? terms.days;
  return [
    terms.pool ? text.terms.rated : text.mode(mode, level),
    isTimed && timeName(terms),
    terms.xot ? text.terms.xot : (given > 0 || start !== null) && text.terms.fromPosition,
  ].filter((part) => typeof part === "string");
}
