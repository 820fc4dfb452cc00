"""A room's logic as one pure function: (room, event, facts) → (room, effects)."""

from dataclasses import dataclass, field

from outflank.ai_worker.v1.ai_worker_pb2 import Job
from outflank.player.v1.player_pb2 import Player
from outflank.room.v1.command_pb2 import Command, Move
from outflank.room.v1.room_pb2 import (
    ActRequest,
    AnswerJobRequest,
    CallOffMatchRequest,
    ConfirmResultRequest,
    CreateMatchRequest,
    CreateRoomRequest,
    GetRoomRequest,
    ReleaseRequest,
    TickRequest,
    UpdatePlayerRequest,
)
from outflank.room.v1.state_pb2 import GameFinished, Room
from outflank.rules.v1.rules_pb2 import PlayRequest
from outflank_contracts.refusal import Grounds, Refused
from outflank_room.game import (
    assists,
    creating,
    deadlines,
    games,
    owed,
    players,
    presence,
    receipts,
    remarks,
    roster,
    seating,
    settings,
    turns,
)
from outflank_room.game.facts import Facts


@dataclass(frozen=True)
class PlayingElsewhere:
    """The player has begun a game in another room."""

    player_id: str


Creation = CreateRoomRequest | CreateMatchRequest
Event = (
    Creation
    | CallOffMatchRequest
    | GetRoomRequest
    | ActRequest
    | ReleaseRequest
    | TickRequest
    | AnswerJobRequest
    | ConfirmResultRequest
    | UpdatePlayerRequest
    | PlayingElsewhere
)


@dataclass(slots=True)
class Outcome:
    # One version on from the room that went in, if anything changed.
    room: Room
    # When to tick next. None once the room has expired.
    due: int | None
    # To send after the commit.
    job: Job | None = None
    results: list[GameFinished] = field(default_factory=list)
    # The command had no effect, though the passing of time may have had.
    refusal: Refused | None = None


def question(room: Room, event: Event) -> PlayRequest | None:
    """What to ask the rules service, so that `step` has the ruling among its facts."""
    move: Move
    if isinstance(event, AnswerJobRequest):
        move = event.move
    elif isinstance(event, ActRequest) and event.command.HasField("move"):
        move = event.command.move
    else:
        return None
    if not roster.is_running(room) or move.turn != room.game.turn:
        return None
    return PlayRequest(position=room.game.position, square=move.square)


def is_turn_unknown(room: Room, event: Event) -> bool:
    """Whether the site has so far failed to show the mover that it is their turn."""
    if not (isinstance(event, GetRoomRequest) and roster.is_running(room)):
        return False
    is_there = roster.active(room.game).player.id in event.missed.player_ids
    return is_there and room.game.turn > event.missed.last_turn_shown


def step(before: Room, event: Event, facts: Facts) -> Outcome:
    if before.version and owed.has_expired(before, facts.now):
        return Outcome(before, due=None)
    refusal, move = None, _movers_move(before, event)
    try:
        room = _advance(before, event, facts, move)
    except Refused as error:
        if not before.version:
            raise
        visit = GetRoomRequest(visitor=event.visitor) if isinstance(event, ActRequest) else None
        room, refusal = _advance(before, visit, facts, move), error
    if room.game.turn != before.game.turn or room != before:  # the first is far cheaper
        room.version += 1
    if owed.has_expired(room, facts.now):
        return Outcome(room, due=None)

    outcome = Outcome(room, owed.due(room, facts), refusal=refusal)
    # A tick sends everything that is owed again; anything else sends only what is new.
    resend = isinstance(event, TickRequest)
    job = owed.job(room, facts.pace.reply)
    if job and (resend or job != owed.job(before, facts.pace.reply)):
        outcome.job = job
    outcome.results = [
        each for each in room.unconfirmed if resend or each not in before.unconfirmed
    ]
    return outcome


def _movers_move(room: Room, event: Event) -> Move | None:
    if isinstance(event, ActRequest) and event.command.HasField("move") and roster.is_running(room):
        is_movers = roster.active(room.game).player.id == event.visitor.player.id
        return event.command.move if is_movers else None
    return None


def _advance(before: Room, event: Event | None, facts: Facts, move: Move | None) -> Room:
    room = _copy(before)
    # Time passes first, so it makes no difference whether a late move or the tick arrives first.
    presence.observe(room, facts)
    deadlines.enforce(room, facts, move)
    match event:
        case CreateRoomRequest():
            creating.create(room, event, facts)
        case CreateMatchRequest():
            creating.create_match(room, event, facts)
        case CallOffMatchRequest() if roster.is_running(room) and room.game.id == room.match_game:
            turns.call_off(room, facts.now)
        case GetRoomRequest():
            _greet(room, event.visitor.player, facts)
        case ActRequest():
            _greet(room, event.visitor.player, facts)
            _act(room, event.visitor.player, event.command, facts)
        case AnswerJobRequest():
            turns.play_for_computer(room, event.move, facts)
        case ConfirmResultRequest():
            players.confirm_result(room, event)
        case UpdatePlayerRequest():
            players.update(room, event, facts)
        case PlayingElsewhere():
            games.withdraw_offer(room, event.player_id)
    seating.replace_absent_host(room, facts.now)
    games.rematch_if_agreed(room, facts)
    return room


def _greet(room: Room, player: Player, facts: Facts) -> None:
    players.refresh(room, player)
    deadlines.hear_from(room, player.id, facts)


def _act(room: Room, player: Player, command: Command, facts: Facts) -> None:
    if receipts.has(room, player.id, command):
        return
    # A move that is not refused always changes the room, which saves copying it.
    before = None if command.HasField("move") else _copy(room)
    _obey(room, player, command, facts)
    if before is None or room != before:
        room.active_at = facts.now
        receipts.add(room, player.id, command)


def _obey(room: Room, player: Player, command: Command, facts: Facts) -> None:
    now = facts.now
    match command.WhichOneof("kind"):
        case "join":
            seating.join(room, player, command.join.team, facts)
        case "leave":
            seating.leave(room, player.id, facts)
        case "remove":
            seating.remove(room, player.id, command.remove.player_id, now)
        case "configure":
            settings.configure(room, player.id, command.configure, facts)
        case "start":
            games.start(room, player.id, facts)
        case "rematch":
            games.want_rematch(room, player.id, command.rematch, now)
        case "move":
            turns.play(room, player.id, command.move, facts)
        case "resign":
            turns.resign(room, player.id, command.resign.game_id, facts)
        case "undo":
            assists.undo(room, player.id, facts)
        case "answer_takeback":
            assists.answer_takeback(room, player.id, command.answer_takeback.accept, facts)
        case "hint":
            assists.hint(room, player.id, command.hint)
        case "hurry":
            deadlines.hurry(room, player.id, now)
        case "say":
            remarks.say(room, player.id, command.say.phrase, now)
        case _:
            raise Refused(Grounds.INVALID, "unknown_command", "That is not a command.")


def _copy(room: Room) -> Room:
    copy = Room()
    copy.CopyFrom(room)
    return copy
