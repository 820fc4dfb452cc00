"""`outflank bot`, with our own NBoard engine and a small GTP one."""

import re
import signal

import psutil
import pytest

from tests.support.api import play, start_challenge
from tests.support.bots import NBOARD, Bridge, accepted, answered, example, gtp, own_turn, play_out
from tests.support.data import squares
from tests.support.link import Link
from tests.support.tournaments import Event, column
from tests.support.waiting import until

CLOCK = {"initial": 300, "increment": 2}
# White's h6 would leave Black with no move.
BEFORE_A_PASS = squares("f5f6d3g5h5h4g7")
CORNERED = {"start": "-" * 18 + "XXX-----XOO-----OOX" + "-" * 27 + " O", "moves": []}


@pytest.fixture
def bot(site):
    return site.player().sign_up().become_bot()


def bot_has_moved(player, room, moves):
    game = own_turn(player, room)["game"]
    return (len(game["moves"]), game["automatic"], game["result"]) == (moves, [], None)


def test_an_nboard_engine_plays_from_any_opening_and_again(site, ann, bob, bot):
    with Bridge(site.url, bot.token, NBOARD, "--games", "2") as bridge:
        edited = accepted(bob, bot, opening=CORNERED, colour="black")
        room = accepted(ann, bot, opening="xot", clock=CLOCK)
        assert answered(site.player(), bot)["state"] == "declined"
        play_out(bob, edited)
        first = play_out(ann, room)["game"]["id"]
        ann.do(room, "rematch")
        room = ann.wait(room, lambda room: room["game"]["id"] != first)
        before = own_turn(ann, room)
        ann.move(before, before["game"]["legal"][0])
        own_turn(ann, room)
        ann.do(room, "undo")
        ann.wait(room, lambda room: room["game"]["moves"] == before["game"]["moves"])
        ann.do(room, "resign")
        bridge.says("as the bot is busy")
        bridge.says("speaking nboard")


def test_a_gtp_engine_is_told_its_time_and_each_pass(site, ann, bot, tmp_path):
    flags = "--time", "clock", "--min-clock", "60"
    with Bridge(site.url, bot.token, gtp(tmp_path), *flags) as bridge:
        for terms in {"opening": CORNERED, "clock": CLOCK}, {"clock": {"initial": 30}}, {}:
            assert answered(ann, bot, **terms)["state"] == "declined"
        bridge.says("GTP can't set up its position")
        room = accepted(ann, bot, opening=BEFORE_A_PASS, colour="white", clock=CLOCK)
        play_out(ann, ann.move(room, "h6"))
    heard = (tmp_path / "heard").read_text()
    assert "play white h6\nplay black pass\nplay white" in heard
    assert heard.count("clear_board") == 1
    banks = [int(each) for each in re.findall(r"time_left black (\d+) 0\n", heard)]
    assert len(banks) == heard.count("genmove") - 1, "the first move has a deadline of its own"
    assert max(banks) <= 300 + 2 * len(banks)


def test_an_engine_that_fails_is_started_afresh_and_at_last_resigns(site, ann, bot, tmp_path):
    engine = gtp(tmp_path, "crash", "hang")
    with Bridge(site.url, bot.token, engine, "--protocol", "gtp", "--patience", "2") as bridge:
        room = accepted(ann, bot, colour="white", turn_seconds=None)
        assert bot_has_moved(ann, room, 1)
        bridge.says("stopped without answering. It last said 'out of memory'")
        bridge.says("gave no answer in 2 s")
        gtp(tmp_path, "cheat", "cheat", "cheat")
        ann.move(ann.get(room), "c3")
        assert own_turn(ann, room)["game"]["result"] == {"winner": "white", "reason": "resigned"}
        bridge.says("answered 'd4' after d3c3, which is illegal")


def test_it_takes_up_its_games_and_outlasts_lost_connections(site, ann, bob, bot, tmp_path):
    letters = start_challenge(bob.sign_up(), bot, days=3, colour="white")[0]
    live = start_challenge(ann, bot, turn_seconds=None, colour="black")[0]
    live = play(live, [ann, bot], "f5f6e6")
    with Link(site.port) as link, Bridge(link.url, bot.token, gtp(tmp_path)) as bridge:
        assert bot_has_moved(ann, live, 4)
        assert bot_has_moved(bob, letters, 1)
        link.cut()
        for player, room in (ann, ann.get(live)), (bob, bob.get(letters)):
            player.move(room, room["game"]["legal"][0])
        bridge.says("Trouble reaching")
        link.mend()
        assert bot_has_moved(ann, live, 6)
        assert bot_has_moved(bob, letters, 3)
    assert "time_settings 0 30 1\n" in (tmp_path / "heard").read_text()


def test_a_move_that_is_lost_on_its_way_is_sent_again(site, ann, bot, tmp_path):
    with Link(site.port) as link, Bridge(link.url, bot.token, gtp(tmp_path, "hang")) as bridge:
        room = accepted(ann, bot, colour="white", turn_seconds=None)
        until(lambda: not any(tmp_path.glob("*.next")))
        link.stall()
        (tmp_path / "go on").touch()
        bridge.says("Trouble reaching")
        link.cut()
        assert ann.get(room)["game"]["moves"] == []
        link.mend()
        assert bot_has_moved(ann, room, 1)
    assert (tmp_path / "heard").read_text().count("genmove") == 1


def test_two_that_seek_play_each_other_again_and_again(site, bot, tmp_path):
    other, flags = site.player().sign_up().become_bot(), ("--seek", "xot", "--only", "casual")
    with (
        Bridge(site.url, bot.token, NBOARD, *flags),
        Bridge(site.url, other.token, gtp(tmp_path), *flags),
    ):
        until(lambda: bot.me()["games_played"] >= 2, 60)


def test_it_plays_the_example_in_an_arena_and_says_which_event_refused_it(site, ann, bot):
    arena = Event(ann, "arena", minutes=5, allow_bots=True, clock=CLOCK)
    for_people, other = Event(ann), site.player().sign_up().become_bot()
    link = f"{site.url}/t/{arena.id}"
    flags = "--tournament", for_people.id, "--tournament", f"{link}?from=chat"
    with Bridge(site.url, bot.token, NBOARD, *flags) as bridge, example(link, other):
        arena.wait(lambda it: len(it["standings"]) == 2)
        arena.do("start")
        arena.wait(lambda it: min(column(it, "games")) >= 2, 90)
        arena.do("withdraw", bot)
        bridge.says(f"/t/{for_people.id}: This tournament doesn't admit bots. (bots_blocked)")
    assert len(re.findall(r"(?:Won|Lost|Drew) \(\d+-\d+\)", bridge.said)) >= 2


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_stops_cleanly_and_leaves_no_engine(site, ann, bot, tmp_path, stop):
    wrapped = f'sh -c "{gtp(tmp_path, "hang")}; true"'
    with Bridge(site.url, bot.token, wrapped, "--protocol", "gtp") as bridge:
        accepted(ann, bot, colour="white")
        until(lambda: not any(tmp_path.glob("*.next")))
        engines = psutil.Process(bridge.process.pid).children(recursive=True)
        assert len(engines) == 2
        assert not any("OUTFLANK_BOT_TOKEN" in each.environ() for each in engines)
        bridge.process.send_signal(stop)
        assert bridge.status() == 0
    until(lambda: all(map(has_ended, engines)))


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_it_says_why_it_cannot_begin(site, ann, bot, tmp_path):
    for token, engine, cause in [
        (bot.token, "./no-such-engine", "Cannot start ./no-such-engine: No such file"),
        (bot.token, "sh -c 'echo no weights >&2'", "It last said 'no weights'"),
        (f"{bot.id}.guessed", gtp(tmp_path), "The site refused the token"),
        (ann.token, gtp(tmp_path), f"{ann.name} is not a bot"),
    ]:
        with Bridge(site.url, token, engine) as bridge:
            assert bridge.status() == 1
            assert cause in bridge.said
