"""An arena pairs whoever is free, until its time is up."""

from collections.abc import Set

from outflank.tournament.v1 import state_pb2 as pb
from outflank_tournament.event import boards
from outflank_tournament.event.facts import MINUTE, SECOND, Facts
from outflank_tournament.event.standings import Score, Standings
from outflank_tournament.pairing.arena import Seat, Wave

WAVE_EVERY = SECOND
# No game begun this late could count.
LAST_CALL = 5 * SECOND
# After this long with nobody else free, the last opponent will do.
PATIENCE = MINUTE
GAMES_IN_A_LOT = 100
# So that a whole tournament fits in one message. The arena closes when it has had them.
MOST_GAMES = 30_000


def is_pairing(event: pb.Tournament, now: int) -> bool:
    times = event.times
    is_on = boards.is_arena(event) and not (times.paused_at or times.closed_at)
    return is_on and now < times.ends_at - LAST_CALL


def is_full(event: pb.Tournament) -> bool:
    return sum(len(each.boards) for each in event.rounds) >= MOST_GAMES


def free(event: pb.Tournament, now: int) -> list[pb.Entrant]:
    engaged = {
        number
        for each in boards.recent(event)
        if boards.is_open(each) or each.to_call_off or now < each.finished_at + boards.REST
        for number in (each.black, each.white)
    }
    playing = (each for each in event.entrants if each.status == pb.STATUS_PLAYING)
    return [each for each in playing if each.number not in engaged]


def pair(event: pb.Tournament, available: Set[str], now: int, facts: Facts) -> None:
    """`available` are players who were in no other game at `now`."""
    numbers = {each.number for each in free(event, now) if each.player_id in available}
    if len(numbers) < 2:
        return
    table = Standings(event).table
    are_alone = sum(each.entrant.status == pb.STATUS_PLAYING for each in table) == 2

    def seat(score: Score) -> Seat:
        last = score.outings[-1] if score.outings else None
        waited = max(0, now - max(score.entrant.since, last.board.finished_at if last else 0))
        avoids = last.opponent if last and waited < PATIENCE and not are_alone else 0
        return Seat(score.entrant.number, score.place, score.colours, avoids, waited // SECOND)

    wave = Wave(tuple(seat(each) for each in table if each.entrant.number in numbers))
    for black, white in facts.draw(wave):
        if not event.rounds or len(event.rounds[-1].boards) == GAMES_IN_A_LOT:
            event.rounds.add(began_at=facts.now)
        lot = event.rounds[-1]
        boards.seat(event, lot.boards.add(black=black, white=white, room_id=facts.new_id()))
        lot.settled = False
