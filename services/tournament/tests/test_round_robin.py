from collections import Counter
from itertools import combinations, permutations

import pytest

from outflank_tournament.pairing.matching import BYE
from outflank_tournament.pairing.round_robin import cycle_length, scheduled
from services.tournament.tests.club import ROUND_ROBIN, Club


def play_out(club):
    while not club.event.times.finished_at:
        club.finish_round()
        club.wait(10)
    return Counter(frozenset(pair) for each in club.pairs for pair in each)


@pytest.mark.parametrize("count", [2, 3, 4, 7, 12, 39, 40])
def test_everyone_meets_everyone_with_colours_that_even_out(count):
    numbers, length = range(1, count + 1), cycle_length(count)
    rounds = [scheduled(numbers, index) for index in range(2 * length)]
    for pairs in rounds:
        assert sorted(filter(None, sum(pairs, ()))) == list(numbers)
    first, both = (
        [it for each in some for it in each if BYE not in it] for some in (rounds[:length], rounds)
    )
    assert sorted(map(tuple, map(sorted, first))) == list(combinations(numbers, 2))
    assert sorted(both) == list(permutations(numbers, 2))
    blacks = Counter(black for black, _ in first)
    assert {abs(2 * blacks[each] - (count - 1)) for each in numbers} == {(count - 1) % 2}


@pytest.mark.parametrize(
    ("rules", "rounds"), [({}, 5), ({"double": True}, 10), ({"rounds": 10}, 10)]
)
def test_its_rounds_follow_from_its_players(rules, rounds):
    club = Club(5, ROUND_ROBIN, **rules)
    club.do("start")
    meetings = play_out(club)
    assert (len(club.pairs), len(meetings), set(meetings.values())) == (rounds, 15, {rounds // 5})
    assert club.event.rules.double == (rounds == 10)


@pytest.mark.parametrize("rounds", [2, 4, 7])
def test_other_numbers_of_rounds_are_refused(rounds):
    assert Club(4, ROUND_ROBIN, rounds=rounds).refusal("start") == "impossible_rounds"


def test_whoever_was_to_meet_a_player_who_withdrew_has_a_bye_and_nobody_new_comes_in():
    club = Club(4, ROUND_ROBIN)
    club.do("start")
    club.do("withdraw", by=4)
    assert club.refusal("join", by=5) == "entries_closed"
    meetings = play_out(club)
    assert all(meetings[frozenset(pair)] == 1 for pair in combinations((1, 2, 3), 2))
    assert sum(count for pair, count in meetings.items() if BYE in pair) == 2


@pytest.mark.parametrize("seed", range(5))
def test_the_schedule_goes_on_around_a_round_of_the_directors_own(seed):
    club = Club(4, ROUND_ROBIN, seed=seed)
    club.begin((1, 2), (3, 4))
    assert play_out(club) == Counter(map(frozenset, combinations(range(1, 5), 2)))
