"""A tournament's games, and how their discs are counted."""

from collections.abc import Iterator, Sequence

from outflank.tournament.v1.state_pb2 import SYSTEM_ARENA, Board, Round, Tournament
from outflank_tournament.event.facts import SECOND

DRAW_DISCS = 32
BYE_DISCS = 40
# After a game in an arena, to see how it ended.
REST = 3 * SECOND


def is_arena(event: Tournament) -> bool:
    return event.rules.system == SYSTEM_ARENA


def is_open(board: Board) -> bool:
    return not (board.HasField("black_discs") or board.uncounted)


def fell_through(event: Tournament, board: Board) -> bool:
    """In an arena, a pairing that never became a game is as if it had not been made."""
    return board.uncounted and not board.game_id and is_arena(event)


def recent(event: Tournament) -> Iterator[Board]:
    """Among them are all that are open or owed something, and those that have only just ended."""
    return (board for each in event.rounds if not each.settled for board in each.boards)


def still_open(event: Tournament) -> list[Board]:
    return list(filter(is_open, recent(event)))


def to_open(event: Tournament) -> list[Board]:
    """Their rooms are owed."""
    if event.times.closed_at:
        return []
    return [each for each in still_open(event) if each.room_id and not each.game_id]


def running(event: Tournament) -> list[Board]:
    return [each for each in still_open(event) if each.game_id]


def to_call_off(event: Tournament) -> list[Board]:
    return [each for each in recent(event) if each.to_call_off]


def seat(event: Tournament, board: Board) -> None:
    for number in filter(None, (board.black, board.white)):
        event.entrants[number - 1].has_played = True


def can_be_called_off(event: Tournament, board: Board) -> bool:
    """A rated game is played out, or a director could spare someone a loss."""
    return bool(board.room_id) and not (event.rules.terms.rated and board.game_id)


def settle(event: Tournament, now: int) -> None:
    for each in event.rounds:
        if not each.settled:
            each.settled = not any(
                is_open(board) or board.to_call_off or now < board.finished_at + REST
                for board in each.boards
            )


def announced(event: Tournament) -> Sequence[Round]:
    """A round is shown once it has rooms to go to."""
    rounds = event.rounds
    if rounds and not (is_arena(event) or event.rules.over_the_board):
        games = [each for each in rounds[-1].boards if each.white]
        if all(is_open(each) and not each.game_id for each in games):
            return rounds[:-1]
    return rounds
