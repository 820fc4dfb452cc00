"""Swiss pairing, held against every pairing that there is."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from outflank_tournament.pairing.apart import Apart
from outflank_tournament.pairing.matching import BYE, Colours
from outflank_tournament.pairing.swiss import REACH, Seat, Swiss
from services.tournament.tests.club import Club

seeded = settings(derandomize=True, deadline=None, max_examples=60)


def every_pairing(numbers):
    """With both ways of giving each pair its colours."""
    if not numbers:
        yield []
        return
    first, *rest = numbers
    for other in rest:
        for others in every_pairing([each for each in rest if each != other]):
            yield [(first, other), *others]
            if other != BYE:
                yield [(other, first), *others]


def faults(pairs, earlier, points):
    """From the rounds alone, in falling order of weight."""
    games = [pair for each in earlier for pair in each]
    lowest = min(points[each] for pair in pairs for each in pair if each != BYE)
    second_byes = sum(games.count(pair) for pair in pairs if BYE in pair)
    repeats = sum(games.count((a, b)) + games.count((b, a)) for a, b in pairs if b != BYE)
    gaps = sum((points[a] - (points[b] if b != BYE else lowest - 1)) ** 2 for a, b in pairs)
    imbalance = twice = 0
    for pair in pairs:
        for player in filter(None, pair):
            colours = [it.index(player) for it in [*games, pair] if player in it and BYE not in it]
            imbalance += (colours.count(0) - colours.count(1)) ** 2
            twice += BYE not in pair and colours[-2:] in ([0, 0], [1, 1])
    return second_byes, repeats, gaps, imbalance, twice


@seeded
@given(
    st.integers(2, 7), st.integers(0, 10**6), st.lists(st.integers(0, 9), min_size=7, max_size=7)
)
@pytest.mark.slow
def test_each_round_has_the_least_penalty_as_players_come_and_go(count, seed, comings_and_goings):
    club = Club(count, rounds=count - 1 + count % 2, seed=seed)
    club.do("start")
    for number in comings_and_goings:
        club.finish_round()
        if club.event.times.finished_at:
            break
        if number == 8 and len(club.event.entrants) < 8:
            club.do("join", by=len(club.event.entrants) + 1)
        elif 1 <= number <= count:
            club.do("withdraw" if club.status(number) == "playing" else "join", by=number)
        playing = [it for it in club.scores if club.status(it) == "playing"]
        earlier, points = (
            club.pairs,
            {it: score.half_points / 2 for it, score in club.scores.items()},
        )
        club.wait(10)
        if len(playing) < 2:
            assert club.pairs == earlier
            break

        pairs = club.pairs[-1]
        assert sorted(each for pair in pairs for each in pair if each != BYE) == playing
        possible = every_pairing(playing + [BYE] * (len(playing) % 2))
        assert faults(pairs, earlier, points) == min(faults(it, earlier, points) for it in possible)


@settings(seeded, max_examples=8)
@given(st.integers(12, 41), st.integers(0, 10**6))
@pytest.mark.slow
def test_a_club_evening_has_no_repeat_no_second_bye_and_fair_colours(count, seed):
    club = Club(count, rounds=5, seed=seed)
    club.do("start")
    while not club.event.times.finished_at:
        club.finish_round()
        club.wait(10)
    assert len(club.pairs) == 5
    for pairs in club.pairs:
        assert sorted(filter(None, sum(pairs, ()))) == list(range(1, count + 1))
    assert max(Counter(frozenset(it) for each in club.pairs for it in each).values()) == 1
    assert max(abs(each.colours.surplus) for each in club.scores.values()) <= 3


def test_the_bye_goes_to_the_lowest_placed_who_has_had_none():
    club = Club(5, rounds=3)
    club.begin((1, 2), (3, 4), (5, BYE))
    club.finish_round(64, 33)
    assert [number for number, *_ in club.table][-2:] == [4, 2]
    club.wait(10)
    assert club.pairs[1][-1] == (2, BYE)


def crowd(count, rounds, seed):
    """Seats after rounds with random opponents and results."""
    random = Random(seed)
    seats = {number: Seat(number, 0, number, Colours(), ()) for number in range(1, count + 1)}
    for _ in range(rounds):
        order = random.sample(list(seats), count)
        for pair in zip(order[::2], order[1::2], strict=True):
            won = random.choice((0, 0, 1, 2, 2))
            for number, other, colour, halves in ((*pair, 1, won), (*pair[::-1], -1, 2 - won)):
                it = seats[number]
                colours = Colours(it.colours.surplus + colour, colour)
                met, points = (*it.opponents, other), it.half_points + halves
                seats[number] = it._replace(half_points=points, colours=colours, opponents=met)
    return Swiss(tuple(sorted(seats.values(), key=lambda each: -each.half_points)))


def cost(question):
    seats = {each.number: each for each in question.seats}
    pairs = [(seats[black], seats[white]) for black, white in question.answer()]
    return (
        sum(a.number in b.opponents for a, b in pairs),
        sum((a.half_points - b.half_points) ** 2 for a, b in pairs),
        sum((a.colours.surplus + 1) ** 2 + (b.colours.surplus - 1) ** 2 for a, b in pairs),
        sum((a.colours.last == 1) + (b.colours.last == -1) for a, b in pairs),
    )


@pytest.mark.slow
def test_weighing_only_neighbours_costs_a_large_field_nothing():
    question = crowd(2 * REACH, 3, seed=1)
    assert cost(question) == cost(replace(question, reach=2 * REACH))
    assert cost(question) < cost(replace(question, reach=2)), "too few neighbours would show"


@pytest.mark.slow
async def test_another_process_gives_the_same_answer():
    question = crowd(50, 3, seed=1)
    assert await Apart().answer(question) == question.answer()
