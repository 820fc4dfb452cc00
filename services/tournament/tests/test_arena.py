from hypothesis import given, settings
from hypothesis import strategies as st

from outflank_tournament.event import arenas, boards
from outflank_tournament.event.machine import Tick
from outflank_tournament.event.results import News
from outflank_tournament.pairing.arena import Seat, Wave
from outflank_tournament.pairing.matching import Colours
from services.tournament.tests.club import ARENA, START, Club


def started(players, **rules):
    club = Club(players, ARENA, **{"minutes": 10} | rules)
    club.do("start")
    club.wait(1)
    return club


def meeting(club):
    return {frozenset((each.black, each.white)) for each in club.games}


def test_a_win_is_two_and_a_draw_one_and_both_are_doubled_after_two_wins_running():
    club = started(2)
    for discs in (64, 64, 64, 32, 64, 64, 0, 64):
        (game,) = club.games
        club.end_game(game, discs if game.black == 1 else 64 - discs)
        club.wait(4)
    assert club.scores[1].sheet == [2, 2, 4, 2, 2, 2, 0, 2]
    assert club.scores[2].sheet == [0, 0, 0, 1, 0, 0, 2, 0]
    assert [points for _, points, *_ in club.table] == [16, 3]
    assert abs(club.scores[1].colours.surplus) == 1


def test_the_last_opponent_is_avoided_until_nobody_else_has_come_free_for_a_minute():
    club = started(4)
    first, second = club.games
    club.end_game(first, 64)
    club.wait(59)
    assert club.games == [second]
    club.wait(2)
    assert frozenset((first.black, first.white)) in meeting(club)

    club = started(4)
    before = meeting(club)
    club.finish_round(64, 64)
    club.wait(4)
    winners = frozenset(number for number, *_ in club.table[:2])
    assert not meeting(club) & before
    assert winners in meeting(club)


def paired_with_a_busy_player():
    club = Club(2, ARENA, minutes=10)
    club.do("start")
    club.apply(Tick({each.player_id for each in club.event.entrants}, club.now))
    (board,) = boards.to_open(club.event)
    club.apply(News(busy={board.room_id}))
    return club, board.room_id


def test_a_pairing_that_finds_a_player_busy_leaves_no_trace_and_both_are_paired_again():
    club, room_id = paired_with_a_busy_player()
    assert (club.games, club.scores[1].outings, club.scores[2].outings) == ([], [], [])
    club.apply(News(called_off={room_id}))
    club.wait(4)
    assert meeting(club) == {frozenset((1, 2))}


def test_a_room_that_another_replica_made_for_it_after_all_is_called_off():
    club, room_id = paired_with_a_busy_player()
    club.apply(News(called_off={room_id}))
    club.apply(News(opened={room_id: "game"}))
    assert [each.room_id for each in boards.to_call_off(club.event)] == [room_id]


def test_players_pause_and_return_and_one_who_misses_a_game_is_paused():
    club = started(2)
    club.do("withdraw", by=2)
    club.do("join", by=3)
    club.finish_round(64, missed=[1])
    club.wait(10)
    assert (club.games, club.status(1)) == ([], "absent")
    club.do("join", by=2)
    club.wait(1)
    assert meeting(club) == {frozenset((2, 3))}


def test_nobody_is_paired_during_another_game():
    club = Club(3, ARENA)
    club.busy = {2}
    club.do("start")
    club.wait(5)
    assert meeting(club) == {frozenset((1, 3))}


def test_a_game_counts_by_when_it_ended_and_not_by_when_that_was_heard():
    club = started(6)
    close = club.event.times.ends_at
    early, late, endless = club.games
    club.wait(600)
    assert (club.event.times.closed_at, club.event.times.finished_at) == (close, 0)
    club.end_game(early, 64, at=close)
    club.end_game(late, 64, at=close + 1)
    club.apply(News(complete_at=close - 1))
    assert not club.event.times.finished_at
    club.apply(News(complete_at=club.now))
    club.end_game(endless, 64)
    assert club.event.times.finished_at
    assert not any(each.to_call_off for each in club.event.rounds[0].boards)
    assert [points for _, points, *_ in club.table] == [2, 0, 0, 0, 0, 0]


def test_a_pause_stops_its_time_and_its_pairing():
    club = started(2)
    club.do("pause", paused=True)
    club.wait(1000)
    club.finish_round(64)
    club.wait(10)
    assert (club.games, club.table[0][1]) == ([], 2)
    club.do("pause", paused=False)
    club.wait(598)
    assert len(club.games) == 1
    assert not club.event.times.closed_at
    club.wait(2)
    assert club.event.times.closed_at


def test_the_sites_own_starts_with_nobody_and_is_not_kept_if_nobody_played():
    club = Club(0, ARENA, director="", minutes=5, starts_at=START + 60_000)
    club.wait(61)
    assert club.event.times.ends_at == START + 360_000
    assert club.refusal("end", by="anyone") == "not_director"
    club.wait(300)
    assert club.event.times.finished_at
    assert not club.event.rounds


def test_a_long_arena_shows_its_running_and_latest_games_and_closes_when_it_is_full(monkeypatch):
    monkeypatch.setattr(arenas, "MOST_GAMES", 300)
    club = started(40)
    slow = club.games[0]
    while not club.event.times.closed_at:
        for game in club.games[1:]:
            club.end_game(game, 40)
        club.wait(4)
    shown, every = (club.report(every_game=it).rounds[0].boards for it in (False, True))
    assert 280 < len(every) < 300, "its last wave is never opened"
    assert sorted(shown) == [1, *sorted(every)[-81:]], "the last hundred, of which 19 have no room"
    assert shown[1] == slow


@settings(derandomize=True, deadline=None)
@given(st.integers(2, 30), st.randoms(use_true_random=False))
def test_a_wave_pairs_all_but_the_newest_and_none_with_their_last_opponent(count, random):
    order = random.sample(range(1, count + 1), count)
    last = dict(zip(order[::2], order[1::2], strict=False)) if count > 3 else {}
    waits = random.sample(range(100), count)
    seats = (Seat(n, n, Colours(), last.get(n, 0), waits[n - 1]) for n in range(1, count + 1))
    pairs = Wave(tuple(seats)).answer()
    left = set(order).difference(*pairs)
    assert len(pairs) == count // 2
    assert left == ({waits.index(min(waits)) + 1} if count % 2 else set())
    assert not [
        pair for pair in pairs if last.get(pair[0]) == pair[1] or last.get(pair[1]) == pair[0]
    ]
