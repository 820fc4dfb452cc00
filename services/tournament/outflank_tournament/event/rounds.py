"""The rounds of a Swiss or a round robin: beginning one, and the break after it."""

from outflank.tournament.v1 import state_pb2 as pb
from outflank_contracts.refusal import Grounds, Refused
from outflank_tournament.event import acts, boards, drafts, entrants, rules
from outflank_tournament.event.facts import SECOND, Facts
from outflank_tournament.event.standings import Standings
from outflank_tournament.pairing.matching import BYE

LEAST_PLAYERS = 2
MISSES_TO_WITHDRAW = 2


def require_players(event: pb.Tournament) -> int:
    if (count := len(entrants.playing(event))) < LEAST_PLAYERS:
        reason = f"A tournament needs at least {LEAST_PLAYERS} players, and this one has {count}."
        raise Refused(Grounds.CONFLICT, "too_few_players", reason)
    return count


def require_next(event: pb.Tournament, number: int) -> None:
    """`number` is the round that the director means, if they said."""
    if boards.is_arena(event):
        raise Refused(Grounds.CONFLICT, "no_rounds", "An arena has no rounds: it pairs by itself.")
    if number and number != len(event.rounds) + 1:
        reason = f"That was meant for round {number}, but the next is {len(event.rounds) + 1}."
        raise Refused(Grounds.CONFLICT, "wrong_round", reason)
    if waiting := len(boards.still_open(event)):
        games = "1 game has" if waiting == 1 else f"{waiting} games have"
        reason = f"Round {len(event.rounds)} is not over: {games} no result yet."
        raise Refused(Grounds.CONFLICT, "round_running", reason)
    require_players(event)


def begin(event: pb.Tournament, facts: Facts) -> None:
    chosen, now = event.rules, facts.now
    if not event.rounds:
        players = require_players(event)
        chosen.rounds = rules.rounds_for(chosen, players)
        if chosen.system == pb.SYSTEM_ROUND_ROBIN:
            chosen.double = chosen.rounds > players
    drafts.complete(event, facts)
    for board in event.rounds.add(boards=event.draft.boards, began_at=now).boards:
        boards.seat(event, board)
        if board.white == BYE:
            board.black_discs = boards.BYE_DISCS
        elif not chosen.over_the_board:
            board.room_id = facts.new_id()
    event.ClearField("draft")
    event.times.started_at = event.times.started_at or now


def take_back(event: pb.Tournament, now: int) -> None:
    """On real boards, for a round that was announced a moment too soon."""
    games = [each for last in event.rounds[-1:] for each in last.boards if each.white != BYE]
    if not event.rules.over_the_board:
        reason = "Online, a round's games begin with it. Change its pairings during the break."
    elif not games:
        reason = "No round has begun."
    elif not all(map(boards.is_open, games)):
        reason = "A round that has results can't be taken back. Clear them first."
    else:
        acts.note(event, pb.DEED_UNPAIRED, now, round=len(event.rounds))
        del event.rounds[-1]
        for score in Standings(event).scores.values():
            score.entrant.has_played = bool(score.outings)
        if not event.rounds and event.rules.system == pb.SYSTEM_ROUND_ROBIN:
            event.rules.rounds = 0  # more may yet enter
        return
    raise Refused(Grounds.CONFLICT, "cannot_unpair", reason)


def is_between(event: pb.Tournament) -> bool:
    return bool(event.rounds) and not boards.still_open(event)


def begin_break(event: pb.Tournament, now: int) -> None:
    _withdraw_absent(event, now)
    event.draft.starts_at = now + event.rules.break_seconds * SECOND


def _withdraw_absent(event: pb.Tournament, now: int) -> None:
    for score in Standings(event).table:
        entrant = score.entrant
        games = [each for each in score.outings if each.opponent != BYE][-MISSES_TO_WITHDRAW:]
        misses = sum(
            (each.board.black_missed if each.is_black else each.board.white_missed)
            and each.board.finished_at > entrant.since
            for each in games
        )
        if misses == MISSES_TO_WITHDRAW and entrant.status == pb.STATUS_PLAYING:
            entrant.status = pb.STATUS_ABSENT
            acts.note(event, pb.DEED_ABSENT, now, entrants=[entrant.number])
