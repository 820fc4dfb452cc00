"""What becomes of a board: its room is opened, and its game ends or is decided by the director."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, field
from typing import NamedTuple

from outflank.profile.v1.record_pb2 import GameRecord
from outflank.room.v1.state_pb2 import REASON_BOARD, Game
from outflank.rules.v1.rules_pb2 import COLOUR_BLACK, COLOUR_WHITE
from outflank.tournament.v1 import state_pb2 as pb
from outflank.tournament.v1.tournament_pb2 import SetResult
from outflank_contracts.refusal import Grounds, Refused
from outflank_contracts.tournament_rules import ALL_DISCS, DISCS
from outflank_tournament.event import acts, boards, drafts, entrants
from outflank_tournament.event.boards import DRAW_DISCS
from outflank_tournament.event.facts import Facts
from outflank_tournament.event.standings import Outing, Standings
from outflank_tournament.pairing.matching import BYE


class Ending(NamedTuple):
    game_id: str
    black_discs: int
    at: int
    black_missed: bool
    white_missed: bool


@dataclass(frozen=True)
class News:
    """Of rooms, by their ids. Any of it may be old, or have come before."""

    # With the game's id.
    opened: Mapping[str, str] = field(default_factory=dict)
    ended: Mapping[str, Ending] = field(default_factory=dict)
    called_off: Set[str] = frozenset()
    # Not made, since a player of an arena began another game after they were found to be free.
    busy: Set[str] = frozenset()
    # Their games can never end, as after a restore, so they are played again.
    lost: Set[str] = frozenset()
    # The ids of players who are deleted or banned.
    gone: Set[str] = frozenset()
    # Set if every running game was looked at, from this moment on.
    complete_at: int = 0


def ending_of(game: Game | GameRecord) -> Ending:
    """Empty squares go to the winner, and a game that was given up counts 64 to none."""
    winner, is_played_out = game.result.winner, game.result.reason == REASON_BOARD
    discs = DRAW_DISCS
    if winner == COLOUR_BLACK:
        discs = ALL_DISCS - is_played_out * game.position.white.bit_count()
    elif winner == COLOUR_WHITE:
        discs = is_played_out * game.position.black.bit_count()
    absent = {each.colour for each in game.contestants if each.absent}
    return Ending(game.id, discs, game.result.at, COLOUR_BLACK in absent, COLOUR_WHITE in absent)


def hear(event: pb.Tournament, news: News, facts: Facts) -> None:
    for board in boards.recent(event):
        room_id = board.room_id
        if room_id in news.opened and not board.game_id:
            board.to_call_off |= boards.fell_through(event, board)  # another replica had more luck
            board.game_id = news.opened[room_id]
        if room_id in news.called_off:
            board.to_call_off = False
        if not boards.is_open(board):
            continue
        if ending := news.ended.get(room_id):
            _record(event, board, ending)
        elif room_id in news.lost:
            board.room_id, board.game_id = facts.new_id(), ""
        elif room_id in news.busy and not board.game_id:
            board.uncounted, board.to_call_off, board.finished_at = True, True, facts.now
        elif news.gone and not board.game_id:
            _forfeit(event, board, news.gone, facts.now)


def set_by_director(event: pb.Tournament, order: SetResult, now: int) -> None:
    outing = _find(event, order)
    board, after = outing.board, order.black_discs if order.HasField("black_discs") else None
    if after is None:
        _require_clearable(event, outing)
    elif not DISCS.holds(after):
        reason = f"Black has {DISCS} discs, and White the rest. Empty squares go to the winner."
        raise Refused(Grounds.INVALID, "impossible_score", reason)
    if boards.is_open(board) and board.room_id and not boards.can_be_called_off(event, board):
        reason = "A rated game is played to its end. You can correct its result afterwards."
        raise Refused(Grounds.CONFLICT, "rated_game_running", reason)
    if after == outing.discs:
        return
    # Entering the results of real boards is the director's ordinary work.
    if outing.discs is not None or not event.rules.over_the_board:
        both, number = (board.black, board.white), outing.round + 1
        acts.note(
            event,
            pb.DEED_SET_RESULT,
            now,
            entrants=both,
            round=number,
            before=outing.discs,
            after=after,
        )
    if boards.is_open(board):
        board.finished_at, board.to_call_off = now, bool(board.room_id)
    board.by_director, board.uncounted = True, False
    board.black_missed = board.white_missed = False
    if after is None:
        board.ClearField("black_discs")
        event.rounds[-1].settled = False
    else:
        board.black_discs = after
    drafts.upset(event)


def _record(event: pb.Tournament, board: pb.Board, ending: Ending) -> None:
    board.game_id, times = ending.game_id, event.times
    if ending.at > (times.closed_at or (not times.paused_at and times.ends_at) or ending.at):
        board.uncounted = True
        return
    board.black_discs, board.finished_at = ending.black_discs, ending.at
    board.black_missed, board.white_missed = ending.black_missed, ending.white_missed
    for number, missed in ((board.black, board.black_missed), (board.white, board.white_missed)):
        entrant = event.entrants[number - 1]
        is_paired_on = entrant.status == pb.STATUS_PLAYING and entrant.since < ending.at
        if missed and is_paired_on and boards.is_arena(event):
            entrant.status = pb.STATUS_ABSENT


def _forfeit(event: pb.Tournament, board: pb.Board, gone: Set[str], now: int) -> None:
    black, white = (event.entrants[number - 1] for number in (board.black, board.white))
    board.black_missed, board.white_missed = black.player_id in gone, white.player_id in gone
    for entrant in (black, white):
        if entrant.player_id in gone:
            entrant.status = pb.STATUS_WITHDRAWN
            board.black_discs, board.finished_at = ALL_DISCS * (not board.black_missed), now


def _find(event: pb.Tournament, order: SetResult) -> Outing:
    entrant = entrants.numbered(event, order.black)
    theirs = [
        each
        for each in Standings(event).scores[entrant.number].outings
        if each.round + 1 == order.round and order.board in (0, each.number)
    ]
    as_black = [each for each in theirs if each.is_black]
    if not theirs:
        reason = f"{entrant.name} has no such game in round {order.round}."
    elif not as_black:
        reason = f"{entrant.name} had White in that game. Name the player who had Black."
    elif as_black[-1].opponent == BYE:
        reason = f"{entrant.name} had a bye in round {order.round}, which counts 40 to 24."
    else:
        return as_black[-1]
    raise Refused(Grounds.INVALID, "no_such_board", reason)


def _require_clearable(event: pb.Tournament, outing: Outing) -> None:
    is_current = outing.round + 1 == len(event.rounds) and not event.times.closed_at
    if not (event.rules.over_the_board and is_current):
        reason = "Only a result in the current round on real boards can be cleared. Correct it."
        raise Refused(Grounds.CONFLICT, "cannot_clear", reason)
    event.ClearField("draft")
