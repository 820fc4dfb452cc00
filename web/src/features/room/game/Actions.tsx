import { useLocation } from "preact-iso";

import { api } from "../../../api/calls";
import { explain } from "../../../api/http";
import { useAnswer } from "../../../api/useAnswer";
import { toast } from "../../../shared/ui/Messages";
import type { LiveWish } from "../../../api/notices";
import { livePoolOf, wantsRated } from "../../../shared/pairing/pools";
import { addressOf } from "../../../shared/pairing/search";
import type { Contestant, Game } from "../../../model/types";
import { RoomSheet } from "../lobby/RoomSheet";
import { Chat } from "../Chat";
import {
  COMPUTER,
  contestant,
  hasFreeSeat,
  hasHost,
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
  const online = hasHost(room);
  return (
    <div class="actions" role="group" aria-label={text.game.actions}>
      {mine && <PlayerActions {...props} mine={mine} />}
      {mine && game.terms.days && <NextLetter roomId={room.id} viewer={viewer} />}
      {!cardShown && <NextGame visit={visit} />}
      {isBetweenPeople(room) && <Chat visit={visit} />}
      {(!cardShown || seeksOpponents(visit)) && <ReviewLink game={game} />}
      {room.tournament && <Tournament id={room.tournament} game={game} viewer={viewer} />}
      {online && !game.result && <RoomSheet visit={visit} />}
      {online && game.result && (
        <Button icon="people" onPress={onLobby}>
          {text.outcome.lobby}
        </Button>
      )}
      {!online && !mine && !room.tournament && !seeksOpponents(visit) && (
        <a class="button" href="/">
          <Icon name="plus" />
          {text.outcome.newGame}
        </a>
      )}
    </div>
  );
}

const loadTournament = () => import("./InTournament");

/** Its code is fetched only in a tournament's room. */
function Tournament(props: { id: string; game: Game; viewer: string }) {
  const { answer } = useAnswer(loadTournament);
  return answer && <answer.InTournament {...props} />;
}

/** What the viewer asked of a queue, if they have just finished the live game that it gave them. */
export function seeksOpponents({ room: { game }, viewer }: Visit): LiveWish | null {
  if (!game?.result || !contestant(game, viewer)) return null;
  const isHouseGame = game.players.some(({ id, bot }) => id === COMPUTER && bot);
  const pool = (isHouseGame || game.terms.source === "pairing") && livePoolOf(game.terms);
  return pool ? { pool, rated: isHouseGame ? wantsRated() : game.terms.pool !== null } : null;
}

/** To the next correspondence game in which it is the viewer's turn. */
function NextLetter({ roomId, viewer }: { roomId: string; viewer: string }) {
  const { route } = useLocation();
  const go = async () => {
    const { rooms } = await api.myRooms();
    const next = rooms.find(
      ({ id, game }) => id !== roomId && game?.terms.days && game.active_player === viewer,
    );
    if (next) route(`/r/${next.id}`);
    else toast(text.game.noNextGame);
  };
  return (
    <Button
      icon="next"
      onPress={() => go().catch((error: unknown) => toast(explain(error), "problem"))}
    >
      {text.game.nextGame}
    </Button>
  );
}

/** The viewer's ways into the next game, if they have any. */
export function NextGame({ visit }: { visit: Visit }) {
  const wish = seeksOpponents(visit);
  const { tournament, game } = visit.room;
  return (
    <>
      {tournament && game?.result && (
        <a class="button primary" href={`/t/${tournament}`}>
          <Icon name="trophy" />
          {text.outcome.toStandings}
        </a>
      )}
      {wish && (
        <a class={owesAnswer(visit) ? "button" : "button primary"} href={addressOf(wish)}>
          <Icon name="podium" />
          {text.outcome.newOpponent}
        </a>
      )}
      {canRematch(visit) && <RematchButtons visit={visit} isSecondChoice={wish !== null} />}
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
  const hasMoved = plies
    .slice(game.given)
    .some(({ colour }) => room.mode === "local" || colour === mine.colour);
  const rewardsAtStake = room.mode === "computer" && !game.assisted;
  const warning = (yes: string) =>
    rewardsAtStake
      ? { title: words.assistTitle, detail: words.assistDetail, yes, harmless: true }
      : null;

  return (
    <>
      {room.mode !== "ranked" && !room.tournament && (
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
          detail:
            words.resignDetail[stakeOf(game, mine)](mine.colour) +
            (stakeOf(game, mine) === "void" && game.terms.source === "pairing"
              ? words.dodgeWarning
              : ""),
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
