import type { Contestant, Game } from "../../../model/types";
import { RoomSheet } from "../lobby/RoomSheet";
import { Chat } from "../Chat";
import {
  contestant,
  hasFreeSeat,
  isBetweenPeople,
  seatOf,
  stillPlaying,
} from "../../../shared/players/people";
import { canRematch, owesAnswer, RematchButtons } from "../Rematch";
import { Sit } from "../Sit";
import type { Visit } from "../visit";
import type { Ply } from "../../../model/reversi";
import { text } from "../../../text";
import { Button } from "../../../shared/ui/Button";
import { ConfirmButton } from "../../../shared/ui/Confirm";
import { Icon } from "../../../shared/ui/Icon";
import { stakeOf } from "../../../shared/game/stake";

interface Props {
  visit: Visit;
  game: Game;
  plies: Ply[];
  /** The result's card is up, and holds the rematch button. */
  cardShown: boolean;
  askHint: () => Promise<void>;
  onLobby: () => void;
}

export function Actions(props: Props) {
  const { visit, game, cardShown, onLobby } = props;
  const { room, viewer } = visit;
  const mine = stillPlaying(game, viewer);
  const online = room.mode === "online";
  return (
    <div class="actions" role="group" aria-label={text.game.actions}>
      {mine && <PlayerActions {...props} mine={mine} />}
      {!cardShown && <NextGame visit={visit} />}
      {isBetweenPeople(room) && <Chat visit={visit} />}
      {(!cardShown || seeksOpponents(visit)) && <ReviewLink game={game} />}
      {online && !game.result && <RoomSheet visit={visit} />}
      {online && game.result && (
        <Button icon="people" onPress={onLobby}>
          {text.outcome.lobby}
        </Button>
      )}
      {!online && !mine && !seeksOpponents(visit) && (
        <a class="button" href="/">
          <Icon name="plus" />
          {text.outcome.newGame}
        </a>
      )}
    </div>
  );
}

/** Whether the viewer has just finished a ranked game here. */
export function seeksOpponents({ room: { mode, game }, viewer }: Visit): boolean {
  return mode === "ranked" && Boolean(game?.result && contestant(game, viewer));
}

/** The viewer's ways into the next game, if they have any. */
export function NextGame({ visit }: { visit: Visit }) {
  return (
    <>
      {seeksOpponents(visit) && (
        <a class={owesAnswer(visit) ? "button" : "button primary"} href="/ranked">
          <Icon name="podium" />
          {text.outcome.newOpponent}
        </a>
      )}
      {canRematch(visit) && <RematchButtons visit={visit} />}
      {!seatOf(visit.room, visit.viewer) && hasFreeSeat(visit.room) && <Sit visit={visit} />}
    </>
  );
}

export function ReviewLink({ game: { id, result } }: { game: Game }) {
  if (!result || result.reason === "void") return null;
  return (
    <a class="button" href={`/g/${id}?review`}>
      <Icon name="graph" />
      {text.review.title}
    </a>
  );
}

function PlayerActions({ visit, game, plies, askHint, mine }: Props & { mine: Contestant }) {
  const { room, viewer, connection, act } = visit;
  const words = text.game;
  // A command sent now would wait for the link, and could land on a very different board.
  const offline = connection !== "open";
  const hasMoved = plies.some(({ colour }) => room.mode === "local" || colour === mine.colour);
  const rewardsAtStake = room.mode === "computer" && !game.assisted;
  const warning = (yes: string) =>
    rewardsAtStake
      ? { title: words.assistTitle, detail: words.assistDetail, yes, harmless: true }
      : null;

  return (
    <>
      {room.mode !== "ranked" && (
        <ConfirmButton
          icon="undo"
          single
          unavailable={offline || !hasMoved || game.takeback !== null || game.takeback_declined}
          question={warning(words.assistUndo)}
          onPress={() => act({ type: "undo" })}
        >
          {room.mode === "online" ? words.takeback : words.undo}
        </ConfirmButton>
      )}
      {room.mode === "computer" && (
        <ConfirmButton
          icon="bulb"
          unavailable={offline || game.active_player !== viewer}
          question={warning(words.assistHint)}
          onPress={askHint}
        >
          {words.hint}
        </ConfirmButton>
      )}
      <ConfirmButton
        icon="flag"
        unavailable={offline}
        question={{
          title: words.resignTitle,
          detail: words.resignDetail[stakeOf(game, mine)](mine.colour),
          yes: words.resign,
          no: words.keepPlaying,
        }}
        onPress={() => act({ type: "resign", game: game.id })}
      >
        {words.resign}
      </ConfirmButton>
    </>
  );
}
