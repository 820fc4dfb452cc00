"""Every figure here is worked out from the rules, and not by the code."""

import pytest

from outflank.room.v1 import state_pb2 as room
from outflank.rules.v1.rules_pb2 import COLOUR_BLACK, COLOUR_WHITE
from outflank_tournament.event.results import ending_of
from outflank_tournament.pairing.matching import BYE
from services.tournament.tests.club import Club


@pytest.mark.parametrize(
    ("black", "white", "winner", "reason", "discs"),
    [
        (13, 0, COLOUR_BLACK, room.REASON_BOARD, 64),
        (33, 29, COLOUR_BLACK, room.REASON_BOARD, 35),
        (29, 33, COLOUR_WHITE, room.REASON_BOARD, 29),
        (31, 31, None, room.REASON_BOARD, 32),
        (5, 20, COLOUR_BLACK, room.REASON_TIMEOUT, 64),
        (20, 5, COLOUR_WHITE, room.REASON_RESIGNED, 0),
    ],
)
def test_discs_are_counted_as_tournaments_count_them(black, white, winner, reason, discs):
    position = {"black": 2**black - 1, "white": (2**white - 1) << black}
    game = room.Game(position=position, result={"winner": winner, "reason": reason})
    assert ending_of(game).black_discs == discs


def test_a_bye_is_a_win_by_40_and_counts_in_the_quotient_as_a_draw_with_oneself():
    club = Club(3, rounds=2)
    club.begin((1, 2), (3, BYE))
    club.finish_round(50)
    club.begin((3, 1), (2, BYE))
    club.finish_round(32)
    assert club.table == [
        (1, 1.5, (50 + 6 * 1) + (32 + 6 * 1.5), 82),
        (3, 1.5, (32 + 6 * 1.5) + (32 + 6 * 1.5), 72),
        (2, 1, (14 + 6 * 1.5) + (32 + 6 * 1), 54),
    ]


def test_missed_rounds_and_games_against_someone_who_withdrew_count_the_same_way():
    club = Club(4, rounds=2)
    club.begin((1, 2), (3, 4))
    club.finish_round(60, 20)
    club.do("withdraw", by=2)
    club.do("join", by=5)
    club.begin((4, 1), (5, 3))
    club.finish_round(24, 44)
    assert club.table == [
        (1, 2, (32 + 6 * 2) + (40 + 6 * 1), 100),
        (5, 1, (32 + 6 * 1) + (44 + 6 * 0), 44),
        (4, 1, (44 + 6 * 0) + (24 + 6 * 2), 68),
        (3, 0, (20 + 6 * 1) + (20 + 6 * 1), 40),
        (2, 0, (4 + 6 * 2) + (32 + 6 * 0), 4),
    ]


def test_a_round_is_not_missed_until_it_is_over():
    club = Club(2, rounds=1)
    club.do("start")
    club.do("join", by=3)
    assert club.scores[3].brightwell == 0
    club.finish_round()
    assert club.scores[3].brightwell == 32


def test_someone_who_comes_back_or_leaves_in_the_last_round_has_not_withdrawn():
    club = Club(4, rounds=2)
    club.begin((1, 2), (3, 4))
    club.finish_round(60, 20)
    before = club.table
    club.do("withdraw", by=2)
    assert club.table != before
    club.do("join", by=2)
    assert club.table == before
    club.begin((4, 1), (2, 3))
    club.do("withdraw", by=2)
    assert club.table == before


def test_equal_quotients_go_by_discs_and_then_by_lot():
    club = Club(3, rounds=3)
    club.begin((1, 2), (3, BYE))
    club.finish_round(38)
    assert club.table[:2] == [(3, 1, 38, 40), (1, 1, 38, 38)]
    assert len({Club(4, seed=seed).table[0][0] for seed in range(20)}) == 4
