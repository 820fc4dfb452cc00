"""Tournaments on real boards, whose director enters the players and the results."""

import csv
import io
import json

import pytest

from outflank.tournament.v1.state_pb2 import Tournament
from outflank_tournament.store.records import DUE, tournament_key
from tests.support import data
from tests.support.api import ok, refusal
from tests.support.tournaments import Event, column, unfinished
from tests.support.waiting import until


@pytest.fixture
def event(ann):
    return Event(ann, rounds=3, over_the_board=True)


def finish_round(event, discs=40):
    for board in unfinished(shown := event.get()):
        event.do("results", round=shown["round"], black=board["black"], black_discs=discs)


def let_a_day_pass(site, event):
    """Once the archive has it, Redis lets go."""
    key = tournament_key(event.id)

    def archived():
        head = Tournament.FromString(site.redis.hget(key, "head"))
        return head.archived_version == head.version and head

    head = until(archived)
    head.times.finished_at -= 24 * 3600 * 1000
    site.redis.hset(key, mapping={"head": head.SerializeToString(), "stamp": "aged"})
    site.redis.zadd(DUE, {event.id: 0})
    until(lambda: not site.redis.exists(key))


def test_a_real_tournament_has_the_standings_that_the_federations_program_printed(ann):
    real = json.loads(data.shared("tournaments/eight-players.json").read_text())
    event = Event(ann, rounds=5, over_the_board=True)
    ids = dict(enumerate(event.enter(*"12345678"), 1))
    for number, games in enumerate(real["rounds"], 1):
        event.do("rounds", pairings=[[ids[it["black"]], ids[it["white"]]] for it in games])
        for it in games:
            done = event.do(
                "results", round=number, black=ids[it["black"]], black_discs=it["black_discs"]
            )
    assert done["finished"]
    assert [
        {"player": int(each["name"]), "points": each["points"], "brightwell": each["brightwell"]}
        for each in done["standings"]
    ] == real["standings"]


def test_the_director_begins_each_round_and_can_take_back_one_that_came_too_soon(event):
    a, b, c, d = event.enter("Ann", "Bob", "Cy", "Di")
    assert event.do("start")["rounds"] == []
    drawn = event.do("pairings")["next_round"]["pairings"]
    begun = event.do("rounds")["rounds"][0]
    assert [(it["black"], it["white"]) for it in begun] == [
        (it["black"], it["white"]) for it in drawn
    ]
    assert [each["room"] for each in begun] == [None, None]

    event.do("results", round=1, black=begun[0]["black"], black_discs=33)
    refusal(event.send("unpair"), 409, "cannot_unpair")
    event.do("results", round=1, black=begun[0]["black"], black_discs=None)
    event.do("unpair")
    (late,) = event.enter("Eve")
    event.do("rounds", pairings=[[a, b], [late, c], [d, None]], round=1)
    finish_round(event)
    assert event.get()["next_round"] is None
    refusal(event.send("rounds", round=1), 409, "wrong_round")


def test_orders_that_cannot_be_carried_out_are_refused_with_the_cause(event, bob):
    (a,) = event.enter("Ann")
    assert "has 1" in refusal(event.send("start"), 409, "too_few_players")
    (b,) = event.enter("Bob")
    for order in ("start", "rounds"):
        assert "2 players can play 1 round " in refusal(event.send(order), 409, "impossible_rounds")
    (c,) = event.enter("Cy")
    refusal(event.send("entrants", name=" ann "), 409, "name_taken")
    assert "Ann is in" in refusal(
        event.send("rounds", pairings=[[a, b], [c, a]]), 422, "bad_pairings"
    )
    refusal(event.send("rounds", pairings=[[None, b]]), 422, "bad_pairings")
    refusal(event.send("rounds", pairings=[[a, "99"]]), 404, "no_such_entrant")
    before = event.do("rounds", pairings=[[a, b], [c, None]])

    def result(black=a, **changes):
        return event.send("results", **{"round": 1, "black": black, "black_discs": 33} | changes)

    for discs in (65, -1, 33.5, "33"):
        assert "0 to 64 discs" in refusal(result(black_discs=discs), 422, "malformed")
    assert "Bob had White" in refusal(result(b), 422, "no_such_board")
    assert "Cy had a bye" in refusal(result(c), 422, "no_such_board")
    assert "round 2" in refusal(result(round=2), 422, "no_such_board")
    orders = {
        **dict.fromkeys(("start", "rounds", "pairings", "unpair", "pause", "resume", "end"), ()),
        "entrants": {"name": "Mallory"},
        "withdraw": {"entrant": a},
        "results": {"round": 1, "black": a, "black_discs": 0},
        "change": {"name": "Mine"},
    }
    for order, body in orders.items():
        refusal(event.send(order, bob, **dict(body)), 403, "not_director")
    assert event.get() == before


def test_a_part_of_the_standings_comes_with_its_boards_and_the_viewers_own(event, bob):
    event.enter(*"ABCDEFG")
    (own,) = event.join(bob, name="Bob")
    whole = event.do("rounds")
    part = event.get(bob, skip=2, count=1)
    assert part["standings"] == whole["standings"][2:3]
    wanted = {own, part["standings"][0]["entrant"]}
    theirs = [it for it in whole["rounds"][0] if {it["black"], it["white"]} & wanted]
    assert (part["rounds"], part["players"], part["you"]["entrant"]) == ([theirs], 8, own)
    known = {each["entrant"] for each in part["standings"] + part["others"]}
    assert {it[side] for it in theirs for side in ("black", "white")} <= known


def test_earlier_rounds_and_acts_can_be_left_out(event):
    event.enter(*"ABCD")
    event.do("rounds")
    finish_round(event)
    whole = event.do("rounds")
    part = event.get(last_rounds=1, last_acts=2)
    assert part == whole | {"rounds": [[], whole["rounds"][1]], "log": whole["log"][-2:]}
    assert event.get(last_rounds=3, last_acts=0) == whole | {"log": []}
    assert event.get(count=1, last_acts=999)["log"] == whole["log"]


def test_names_stay_text_in_the_files(ann):
    names = ["=1+1", "@SUM(A1)", "-2", "007", 'Roe, "Jo"', "a;=B1", "山田 太郎", "March 1"]
    event = Event(ann, rounds=1, over_the_board=True, name='=A1 "Open"')
    event.enter(*names)
    event.do("rounds")
    finish_round(event)

    sheet = event.export("csv")
    assert sheet.content.startswith(b"\xef\xbb\xbfPlace,Name,")
    rows = list(csv.DictReader(io.StringIO(sheet.content.decode("utf-8-sig"))))
    safe = {"'=1+1", "'@SUM(A1)", "'-2", "'007", 'Roe, "Jo"', "a;'=B1", "山田 太郎", "'March 1"}
    assert {it["Name"] for it in rows} == {it["Round 1 opponent"] for it in rows} == safe
    assert [it["Round 1 discs"] for it in rows] == ["40"] * 4 + ["24"] * 4
    pgn = event.export("pgn").text
    assert pgn.count('[Event "=A1 \\"Open\\""]') == pgn.count('[Result "40-24"]') == 4


def test_a_finished_tournament_keeps_its_page_but_not_a_deleted_players_name(site, ann, bob):
    event = Event(ann, rounds=1, over_the_board=True)
    event.enter("Ann", "Cy")
    account = site.player().sign_up()
    event.join(bob, name="Bob")
    event.join(account, name="Dee")
    event.do("rounds")
    finish_round(event)
    black = event.get()["rounds"][0][0]["black"]
    last = event.do("results", round=1, black=black, black_discs=1)

    for each in (bob, account):
        assert each.http.post("/me/delete", json={"password": "four corners"}).is_success
    let_a_day_pass(site, event)
    kept = event.wait(lambda it: column(it, "player") == [None] * 4)
    assert (kept["rounds"], kept["log"]) == (last["rounds"], last["log"])
    assert sorted(column(kept, "name")) == ["Ann", "Bob", "Cy", "Deleted player"]
    refusal(event.send("results", round=1, black=black, black_discs=2), 409, "tournament_over")
    assert ok(ann.http.get("/me/tournaments?finished=true"))["tournaments"][0]["directing"]
