"""Whatever is asked and heard, in whatever order, a tournament stays sound."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from outflank_contracts.refusal import Refused
from outflank_tournament.event import boards
from outflank_tournament.event.results import News
from services.tournament.tests.club import ARENA, ROUND_ROBIN, START, SWISS, Club

KINDS = {
    "swiss": {"system": SWISS},
    "by the clock": {"system": SWISS, "rounds": 6, "starts_at": START + 20_000},
    "round robin": {"system": ROUND_ROBIN, "double": True, "needs_approval": True},
    "real boards": {"system": SWISS, "over_the_board": True, "rounds": 3},
    "real round robin": {"system": ROUND_ROBIN, "over_the_board": True},
    "arena": {"system": ARENA, "minutes": 5},
}


def something(club, random):
    someone, discs = random.randint(1, 8), random.choice((0, 32, 40))
    some = random.sample(range(9), 4)
    pairs = [{"black": some[0], "white": some[1]}, {"black": some[2], "white": some[3]}]
    game = random.choice(club.games) if club.games else None
    result = {"round": random.randint(0, len(club.pairs)), "black": someone}
    if game and not boards.is_arena(club.event):
        result = random.choice((result, {"round": len(club.pairs), "black": game.black}))
    change = {"rounds": random.randint(0, 7), "break_seconds": 5, "minutes": random.randint(0, 9)}
    common = [
        lambda: club.do("join", by=someone),
        lambda: club.do("admit", entrant=someone),
        lambda: club.do("start"),
        lambda: club.do("begin_round"),
        lambda: club.do("set_result", **result, black_discs=discs),
        lambda: game and game.room_id and club.end_game(game, discs, missed=some[:1]),
        lambda: club.wait(random.choice((0.1, 4, 11))),
        lambda: club.do("pause", paused=False),
    ]
    rare = [
        lambda: club.do("withdraw", by=someone),
        lambda: club.do("withdraw", entrant=someone),
        lambda: club.do("admit", name=f"Name {someone}"),
        lambda: club.do(random.choice(("pair", "begin_round")), boards=pairs),
        lambda: club.do("pair"),
        lambda: club.do("unpair"),
        lambda: club.do("set_result", **result),
        lambda: club.do("pause", paused=True),
        lambda: club.do("amend", rules=change, fields=[random.choice(list(change))]),
        lambda: game and game.room_id and club.apply(News(lost={game.room_id})),
        lambda: club.apply(News(called_off={it.room_id for it in boards.to_call_off(club.event)})),
    ]
    return random.choice(common * 3 + rare)


def check(club):
    event = club.event
    engaged = Counter(each for it in club.games for each in (it.black, it.white))
    assert max(engaged.values(), default=1) == 1, "nobody has two games at once"
    everywhere = [it for each in event.rounds for it in each.boards if boards.is_open(it)]
    assert everywhere == club.games, "no open board is overlooked"
    for pairs in [club.draft, *(() if boards.is_arena(event) else club.pairs)]:
        players = [each for pair in pairs for each in pair if each]
        assert len(players) == len(set(players))
    assert {club.status(each) for pair in club.draft for each in pair if each} <= {"playing"}
    assert boards.is_arena(event) or len(club.pairs) <= event.rules.rounds
    report = club.report()
    assert len(report.standings) == report.summary.players


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_it_stays_sound_and_can_always_be_ended(kind):
    rounds = 0
    for seed in range(12):
        club, random = Club(4, seed=seed, **KINDS[kind]), Random(seed)
        for _ in range(150):
            with suppress(Refused):
                something(club, random)()
            check(club)
        rounds += bool(club.pairs)
        club.do("end")
        club.apply(News(complete_at=club.now))
        assert club.event.times.finished_at
    assert rounds > 8
