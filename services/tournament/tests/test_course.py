"""A Swiss from its start to its end, as time passes and the director steps in."""

import pytest

from outflank_tournament.event import boards, course
from outflank_tournament.event.facts import DAY
from outflank_tournament.event.machine import Archived
from outflank_tournament.event.results import Ending, News
from outflank_tournament.pairing.matching import BYE
from services.tournament.tests.club import START, Club


def between_rounds(players=4, **rules):
    club = Club(players, **{"rounds": 3} | rules)
    club.do("start")
    club.finish_round()
    club.wait(1)
    return club


@pytest.mark.parametrize(("players", "rounds"), [(2, 1), (4, 3), (8, 5), (12, 6), (33, 8)])
def test_rounds_that_were_left_open_follow_from_the_players(players, rounds):
    club = Club(players)
    club.do("start")
    assert club.event.rules.rounds == rounds


def test_the_next_round_is_shown_during_the_break_and_begins_after_it():
    club = between_rounds()
    drawn = club.draft
    club.wait(8.9)
    assert (len(drawn), len(club.pairs)) == (2, 1)
    club.wait(0.2)
    assert club.pairs[1] == drawn


def test_a_round_is_not_shown_until_it_has_rooms():
    club = between_rounds()
    club.open_rooms = lambda: None
    club.wait(10)
    report = club.report()
    assert (len(club.pairs), len(report.rounds), report.summary.round) == (2, 1, 1)
    assert len(report.next_round.boards.boards) == 2


def test_a_result_counts_once_however_often_and_late_it_comes():
    club = Club(4, rounds=3)
    club.do("start")
    first, second = club.games
    club.end_game(first, 40)
    club.do("set_result", round=1, black=second.black, black_discs=10)
    assert boards.to_call_off(club.event)
    club.wait(10)
    before = club.event
    for game in (first, second):
        club.end_game(game, 64)
    assert club.event == before


@pytest.mark.parametrize("rated", [False, True])
def test_the_director_can_stop_games_unless_they_are_rated(rated):
    club = Club(4, rated=rated)
    club.begin((1, 2), (3, 4))
    if rated:
        assert club.refusal("set_result", round=1, black=1, black_discs=64) == "rated_game_running"
    club.do("end")
    club.apply(News(complete_at=club.now))
    assert len(boards.to_call_off(club.event)) == (0 if rated else 2)


def test_a_correction_draws_the_next_round_again():
    club = Club(4, rounds=3)
    club.begin((1, 2), (3, 4))
    club.finish_round(64, 64)
    club.wait(1)
    assert {1, 3} in map(set, club.draft)
    club.do("set_result", round=1, black=3, black_discs=0)
    club.wait(1)
    assert {1, 4} in map(set, club.draft)


def test_the_directors_pairs_stay_when_others_come_and_go():
    club = between_rounds(7)
    pairs = (1, 2), (3, 4), (5, BYE)
    club.do("pair", boards=[{"black": black, "white": white} for black, white in pairs])
    club.do("withdraw", by=4)
    for late in (8, 9):
        club.do("join", by=late)
    club.wait(10)
    assert club.pairs[1][0] == (1, 2)
    assert sorted(sum(club.pairs[1][1:], ())) == [3, 5, 8, 9], "6 and 7 were left out"


def test_two_missed_games_running_withdraw_and_coming_back_forgives_them():
    club = Club(8, rounds=7)
    club.do("start")
    statuses = []
    for missed in ([1], [], [1], [1], [1], [1]):
        club.finish_round(missed=missed)
        statuses.append(club.status(1))
        club.do("join", by=1)
        club.wait(10)
    assert statuses == ["playing"] * 3 + ["absent", "playing", "absent"]


def test_it_waits_ten_minutes_for_a_second_player_and_then_ends():
    for club in (Club(1, starts_at=START + 1000), between_rounds()):
        for number in range(2, len(club.event.entrants) + 1):
            club.do("withdraw", by=number)
        club.wait(600)
        assert not club.event.times.finished_at
        club.wait(10)
        assert club.event.times.finished_at
        assert club.deeds[-1] == "too_few"


def test_a_second_player_who_comes_in_time_starts_it():
    club = Club(1, starts_at=START + 1000)
    club.wait(300)
    club.do("join", by=2)
    club.wait(0)
    assert len(club.games) == 1


def test_a_pause_holds_the_next_round_and_resuming_gives_a_fresh_break():
    club = between_rounds()
    club.do("pause", paused=True)
    club.wait(3600)
    club.do("pause", paused=False)
    club.wait(9)
    assert len(club.pairs) == 1
    club.wait(1)
    assert len(club.pairs) == 2


def test_rounds_can_be_added_or_dropped_but_not_past_what_is_possible():
    club = between_rounds(rounds=2)

    def amend(rounds):
        return {"rules": {"rounds": rounds}, "fields": ["rounds"]}

    assert club.refusal("amend", **amend(4)) == "impossible_rounds"
    club.do("amend", **amend(3))
    club.do("amend", **amend(1))
    assert club.event.times.finished_at


def test_a_game_that_can_never_end_is_played_again():
    club = Club(2)
    club.do("start")
    (lost,) = club.games
    club.apply(News(lost={lost.room_id}))
    club.open_rooms()
    (again,) = club.games
    assert (again.black, again.room_id != lost.room_id) == (lost.black, True)


def test_a_result_may_overtake_the_news_of_its_room():
    club = Club(2)
    club.open_rooms = lambda: None
    club.do("start")
    club.apply(News(ended={club.games[0].room_id: Ending("game", 40, club.now, False, False)}))
    assert club.report().rounds[0].boards[1].game_id == "game"
    assert club.event.times.finished_at


def test_redis_keeps_a_finished_one_until_the_archive_has_its_last_correction():
    club = Club(2)
    club.begin((1, 2))
    club.finish_round(40)
    club.apply(Archived(club.event.version))
    assert course.leaves_at(club.event) == club.now + DAY
    archived = club.event.version
    club.do("set_result", round=1, black=1, black_discs=20)
    club.apply(Archived(archived))
    assert course.leaves_at(club.event) is None


def test_one_that_is_forgotten_for_a_month_ends():
    club = Club(4, over_the_board=True)
    club.do("begin_round")
    club.wait(29 * 24 * 3600)
    assert not club.event.times.finished_at
    club.wait(24 * 3600 + 60)
    assert course.is_owed_to_archive(club.event)
