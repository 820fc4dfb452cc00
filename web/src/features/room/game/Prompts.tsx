import type { Contestant, Game } from "../../../model/types";
import { nameOf, stillPlaying } from "../../../shared/players/people";
import type { Visit } from "../visit";
import { text } from "../../../text";
import { Button } from "../../../shared/ui/Button";
import { Named } from "../../../shared/players/Named";
import { stakeOf } from "../../../shared/game/stake";
import { useTimeLeft, wholeSeconds } from "../../../shared/ui/useTimeLeft";
import { takebackLine } from "../../../shared/game/wording";

interface Props {
  visit: Visit;
  game: Game;
}

/** What a running game is waiting on, other than a move. */
export function Prompts({ visit, game }: Props) {
  if (game.result) return null;
  return (
    <>
      <Takeback visit={visit} game={game} />
      {game.players.map(
        (player) =>
          !player.out &&
          player.id !== visit.viewer && (
            <Absence
              key={player.colour + player.id}
              game={game}
              player={player}
              stopped={visit.connection === "paused"}
            />
          ),
      )}
      <Hurry visit={visit} game={game} />
    </>
  );
}

function Takeback({ visit: { viewer, act }, game }: Props) {
  if (!game.takeback) return null;
  return (
    <div class="prompt">
      <p>
        <Named words={takebackLine(game, game.takeback, viewer)} people={game.players} />
      </p>
      {game.takeback.asked_of === viewer && (
        <div class="button-row">
          <Button onPress={() => act({ type: "takeback", accept: false })}>
            {text.game.decline}
          </Button>
          <Button kind="primary" onPress={() => act({ type: "takeback", accept: true })}>
            {text.game.allow}
          </Button>
        </div>
      )}
    </div>
  );
}

function Absence({ game, player, stopped }: { game: Game; player: Contestant; stopped: boolean }) {
  // No move is played for someone who never came, so their turn's end is the end of the wait.
  const isAwaited = game.absent.includes(player.id) && game.active_player === player.id;
  const turnEnds = (isAwaited ? game.deadline : null) ?? Infinity;
  const left = useTimeLeft(player.forfeits_at && Math.min(player.forfeits_at, turnEnds));
  if (left === null) return null;
  const name = nameOf(player);
  const words = stopped
    ? text.game.awayWhilePaused(name)
    : text.game.awayFor[stakeOf(game, player)](name, wholeSeconds(left));
  return (
    <div class="prompt">
      <p>
        <Named words={words} people={[player]} />{" "}
      </p>
    </div>
  );
}

function Hurry({ visit: { viewer, act }, game }: Props) {
  const waiting = stillPlaying(game, viewer) && game.active_player !== viewer;
  const left = useTimeLeft(waiting && game.deadline === null ? game.can_hurry_at : null);
  if (left !== 0) return null;
  return (
    <div class="prompt">
      <p>{text.game.longWait}</p>
      <Button onPress={() => act({ type: "hurry" })}>{text.game.hurry}</Button>
    </div>
  );
}
