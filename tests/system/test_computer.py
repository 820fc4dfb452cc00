import random

import pytest

from outflank_engine import Level, Position, Searcher
from tests.support import metrics
from tests.support.api import ok, refusal, start_game
from tests.support.waiting import until


def my_turn(room):
    return room["game"]["active_player"] != "computer"


@pytest.mark.parametrize("level", ["beginner", "easy", "normal", "hard", "expert", "master"])
def test_a_whole_game_can_be_played_against_each_level(site, ann, level):
    pool = "ai-heavy" if level in ("hard", "expert", "master") else "ai-light"
    searches = metrics.total(site.data, pool, "outflank_search_seconds_count", level=level)
    choose = random.Random(1).choice
    room = ann.create("computer", level=level, colour="white")
    assert (room["level"], room["game"]["deadline"]) == (level, None)
    with ann.socket(room) as socket:
        while not (room := socket.wait(my_turn))["game"]["result"]:
            move = {"square": choose(room["game"]["legal"]), "turn": room["game"]["turn"]}
            assert socket.ask({"type": "move", **move})["type"] == "ack"

    position = position_of(room)
    assert position.to_move is None
    assert room["game"]["result"] == {"winner": position.winner, "reason": "board"}
    assert level not in ("expert", "master") or position.winner == "black"
    assert metrics.total(site.data, pool, "outflank_search_seconds_count", level=level) > searches
    until(lambda: ann.me()["games_played"] == 1)
    assert level in [row["level"] for row in ann.fetch("/progression")["earnings"]]
    assert ann.fetch(f"/leaderboards/wins_{level}")["me"] is None, "a guest has no place"


def test_undoing_while_expert_thinks_drops_its_stale_reply(site, ann):
    def searches():
        busy = metrics.total(site.data, "ai-heavy", "outflank_search_slots_busy")
        return busy + metrics.total(site.data, "ai-heavy", "outflank_search_seconds_count")

    def replies():
        return metrics.total(site.data, "room", "outflank_rpc_seconds_count", method="AnswerJob")

    searched, replied = searches(), replies()
    room = ann.move(ann.create("computer", level="expert"), "f5")
    until(lambda: searches() > searched)
    undone = ann.do(room, "undo")
    assert undone["game"]["moves"] == []
    assert undone["game"]["turn"] > room["game"]["turn"]
    until(lambda: replies() > replied)
    assert ann.get(room) == undone


def test_a_hint_is_a_legal_move_and_marks_the_game(ann):
    room = ann.create("computer", level="beginner")
    hint = ann.do(room, "hint", turn=room["game"]["turn"])
    assert hint["square"] in room["game"]["legal"]
    assert ann.get(room)["game"]["assisted"]


def test_a_hint_in_the_ending_is_exact(ann):
    searcher, room = Searcher(), ann.create("computer", level="normal")
    while True:
        room = ann.wait(room, my_turn)
        if room["game"]["result"]:
            ann.do(room, "rematch")
        elif len(room["game"]["moves"]) < 44:
            ann.move(room, searcher.choose(position_of(room), Level.NORMAL).square)
        else:
            break
    hint = ann.do(room, "hint", turn=room["game"]["turn"])
    values = {each.square: each.score for each in searcher.values(position_of(room), seconds=1)}
    assert hint["exact"]
    assert hint["score"] == values[hint["square"]] == max(values.values())


def test_there_are_no_hints_for_a_player_in_a_live_game_against_people(ann, bob):
    solo, live = ann.create("computer"), start_game(ann, bob)
    refusal(ann.send(solo, "hint", turn=solo["game"]["turn"]), 403, "in_live_game")
    assert not ann.get(solo)["game"]["assisted"]
    ann.do(live, "resign")
    ok(ann.send(solo, "hint", turn=solo["game"]["turn"]))


def test_two_on_one_screen_have_names(ann):
    room = ann.create("local", names={"black": " <b>Zoë</b> ", "white": "名人"})
    assert [each["name"] for each in room["game"]["players"]] == ["<b>Zoë</b>", "名人"]


def position_of(room):
    position = Position.start()
    for square in room["game"]["moves"]:
        position = position.play(square).position
    return position
