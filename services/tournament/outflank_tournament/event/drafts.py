"""The next round of a Swiss or a round robin, while it can still be changed."""

import zlib
from collections import Counter
from collections.abc import Sequence

from outflank.tournament.v1 import state_pb2 as pb
from outflank_contracts.refusal import Grounds, Refused
from outflank_tournament.event import entrants
from outflank_tournament.event.facts import Facts
from outflank_tournament.event.standings import Score, Standings
from outflank_tournament.pairing import round_robin
from outflank_tournament.pairing.matching import BYE, Pair
from outflank_tournament.pairing.swiss import Seat, Swiss


def unpaired(event: pb.Tournament) -> list[int]:
    draft = event.draft
    placed = {*draft.resting, *(n for each in draft.boards for n in (each.black, each.white))}
    return [number for number in entrants.playing(event) if number not in placed]


def complete(event: pb.Tournament, facts: Facts) -> None:
    """Pairs those whom the draft lacks."""
    if not (numbers := unpaired(event)):
        return
    standings = Standings(event)
    is_round_robin = event.rules.system == pb.SYSTEM_ROUND_ROBIN
    pairs = _from_schedule(event, standings, numbers) if is_round_robin else None
    if pairs is None:
        scores = [standings.scores[number] for number in numbers]
        pairs = facts.draw(question(scores, len(event.rounds), by_points=not is_round_robin))

    def board_order(pair: Pair) -> tuple[bool, int]:
        return BYE in pair, min(standings.scores[each].place for each in pair if each != BYE)

    for black, white in sorted(pairs, key=board_order):
        event.draft.boards.add(black=black, white=white)


def question(scores: Sequence[Score], round_index: int, by_points: bool = True) -> Swiss:
    def seat(score: Score) -> Seat:
        met = tuple(each.opponent for each in score.outings)
        points = score.half_points if by_points else 0
        return Seat(score.entrant.number, points, score.place, score.colours, met)

    def lot(score: Score) -> int:
        return zlib.crc32(f"{round_index} {score.entrant.lot}".encode())

    seats = map(seat, sorted(scores, key=lot))
    return Swiss(tuple(sorted(seats, key=lambda each: -each.half_points)))


def clear(event: pb.Tournament) -> None:
    event.draft.CopyFrom(pb.Draft(starts_at=event.draft.starts_at))


def upset(event: pb.Tournament) -> None:
    """The players or the results have changed. Of the director's own games, what can stay does."""
    draft, playing = event.draft, set(entrants.playing(event))
    kept = [each for each in draft.boards if {each.black, each.white} <= playing]
    resting = [each for each in draft.resting if each in playing]
    if draft.by_director:
        draft.CopyFrom(
            pb.Draft(boards=kept, resting=resting, by_director=True, starts_at=draft.starts_at)
        )
    elif draft.boards:
        clear(event)


def dictate(event: pb.Tournament, boards: Sequence[pb.Board]) -> None:
    """Whoever is left out misses the round."""
    named = [number for each in boards for number in (each.black, each.white) if number != BYE]
    for number, count in Counter(named).items():
        entrant = entrants.numbered(event, number)
        if count > 1:
            raise _bad(f"{entrant.name} is in the pairings more than once.")
        if entrant.status != pb.STATUS_PLAYING:
            raise _bad(f"{entrant.name} is not playing. Admit them first.")
    if not all(each.black for each in boards):
        raise _bad("Each pairing needs a Black. For a bye, name its player first.")
    if not any(each.white for each in boards):
        raise _bad("A round needs at least one game.")
    clear(event)
    event.draft.by_director = True
    for each in boards:
        event.draft.boards.add(black=each.black, white=each.white)
    event.draft.resting[:] = unpaired(event)


def _from_schedule(
    event: pb.Tournament, standings: Standings, numbers: Sequence[int]
) -> list[Pair] | None:
    """The next round that is yet to be played. None if the director's changes have left none."""
    seats = sorted(standings.table, key=lambda each: each.entrant.lot)
    circle, wanted = [each.entrant.number for each in seats], set(numbers)
    length, index = round_robin.cycle_length(len(circle)), len(event.rounds)
    cycle, playing = index // length, set(entrants.playing(event)) - set(event.draft.resting)

    def can_meet(black: int, white: int) -> bool:
        met = sum(each.opponent == white for each in standings.scores[black].outings)
        is_torn = {black, white} <= playing and (black in wanted) != (white in wanted)
        return not is_torn and (white == BYE or met <= cycle)

    for turn in range(index, index + length):
        pairs = round_robin.scheduled(circle, cycle * length + turn % length)
        if all(can_meet(*pair) for pair in pairs):
            # Whoever was to meet someone who has withdrawn has a bye.
            present = ([each for each in pair if each in wanted] for pair in pairs)
            return [(each[0], each[1] if each[1:] else BYE) for each in present if each]
    return None


def _bad(reason: str) -> Refused:
    return Refused(Grounds.INVALID, "bad_pairings", reason)
