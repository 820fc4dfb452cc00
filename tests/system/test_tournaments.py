"""Tournaments that are played online."""

import csv
import io
from functools import partial

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support import clocks
from tests.support.api import PASSWORD, Socket, ok, play, refusal, rewards, start_game
from tests.support.races import together
from tests.support.tournaments import Event, column, deeds, unfinished
from tests.support.waiting import until

# Black has all 13 discs after nine moves.
WIPE_OUT = "e6f4e3f6g5d6e7f5c5"


def make_bot(player):
    body = {"password": PASSWORD, "label": "test", "become_bot": True}
    player.use(ok(player.sign_up().http.post("/me/tokens", json=body))["token"])
    return player


def room_of(event, board):
    return event.director.get({"id": board["room"]})


def test_a_swiss_runs_by_itself_from_its_start_to_its_standings(site, ann):
    event = Event(ann, rounds=3)
    for number in range(5):
        event.join(site.player(), name=f"Guest {number}")
    first = event.do("start")
    assert [bool(each["room"]) for each in first["rounds"][0]] == [True, True, False]

    for number in (1, 2, 3):
        boards = unfinished(event.wait(lambda it, number=number: it["round"] == number))
        play(room_of(event, boards[0]), event.players.values(), WIPE_OUT)
        event.resign(boards[1], "black")
    done = event.wait(lambda it: it["finished"])

    assert [[it["black_discs"] for it in each] for each in done["rounds"]] == [[64, 0, 40]] * 3
    pairs = [frozenset((it["black"], it["white"])) for each in done["rounds"] for it in each]
    assert len(set(pairs)) == 9, "no repeat, and no second bye"
    assert sum(column(done, "points")) == 9
    assert column(done, "points") == sorted(column(done, "points"), reverse=True)
    assert deeds(done) == ["started"]
    refusal(event.send("join", site.player()), 409, "tournament_over")

    imported = ok(ann.http.post("/imports", content=event.export("pgn").content))["games"]
    assert [len(each["moves"]) for each in imported] == [9, 0] * 3
    assert {each["event"] for each in imported} == {"Club night"}
    assert {each["black"] for each in imported} <= set(column(done, "name"))
    assert '[Round "3"]' in event.export("pgn").text


def test_players_are_told_of_their_board_and_go_by_the_names_that_they_chose(site, ann, bob):
    event = Event(site.player(), rounds=1)
    event.join(ann, name="Ann Lee")
    event.join(bob)
    with ann.own_socket() as own:
        own.next("catch_up")
        (board,) = event.do("start")["rounds"][0]
        assert own.next("paired", tournament=event.id)["room"] == board["room"]
    assert event.get(ann)["your_room"] == board["room"]
    assert [each["id"] for each in ann.fetch("/me/tournaments")["tournaments"]] == [event.id]

    room = play(room_of(event, board), (ann, bob), WIPE_OUT[:4])
    assert (room["tournament"], room["game"]["terms"]["source"]) == (event.id, "event")
    assert not ann.send(room, "undo").is_success
    play(room, (ann, bob), WIPE_OUT[4:])
    rewards(ann, room)
    assert {each["name"] for each in ann.get(room)["game"]["players"]} == {"Ann Lee", bob.name}
    refusal(ann.send(room, "rematch"), 409, "no_rematch")
    assert event.id not in ann.http.get(f"/games/{board['game']}").text, "its link is its key"


def test_whoever_does_not_come_loses_unrated_and_is_withdrawn_after_two_rounds(site, ann):
    event = Event(ann, system="round_robin", double=True, rated=True, break_seconds=600)
    ids = event.join(*(site.player().sign_up() for _ in range(4)))
    away = event.players[ids[0]]
    event.do("start")
    for number in (1, 2):
        for board in event.running(2):
            room = room_of(event, board)
            if ids[0] == board["white"]:
                room = play(room, event.players.values(), "f5")
            if ids[0] in (board["black"], board["white"]):
                assert clocks.time_out(site, room)["game"]["result"]["reason"] == "timeout"
                assert not any(each["rating"] for each in rewards(ann, room).values())
            else:
                event.resign(board)
        between = event.wait(lambda it: it["next_round"] and it["next_round"]["pairings"])
        if number == 1:
            event.do("rounds")

    assert (event.get(away)["you"]["status"], deeds(between)[-1]) == ("absent", "absent")
    assert [each["white"] for each in between["next_round"]["pairings"]].count(None) == 1
    event.do("join", away)
    event.wait(
        lambda it: [*(all(each.values()) for each in it["next_round"]["pairings"])] == [1, 1]
    )


def test_the_director_steers_between_rounds_and_every_act_is_in_the_log(site, ann):
    event = Event(ann, rounds=3, break_seconds=600, needs_approval=True)
    a, b, c, d = event.join(*(site.player() for _ in range(4)))
    assert (event.get()["applicants"], event.get()["standings"]) == ([a, b, c, d], [])
    refusal(event.send("start"), 409, "too_few_players")
    for each in (a, b, c, d):
        event.do("entrants", entrant=each)
    event.do("pairings", pairings=[[a, b], [c, d]])
    first, second = event.do("start")["rounds"][0]
    assert (first["black"], first["white"], second["black"]) == (a, b, c)

    refusal(event.send("rounds"), 409, "round_running")
    event.resign(first)
    event.do("results", round=1, black=c, black_discs=32)
    assert room_of(event, second)["game"]["result"]["reason"] == "void"
    event.wait(lambda it: not unfinished(it))
    corrected = event.do("results", round=1, black=a, black_discs=30)
    assert column(corrected, "points") == [1, 0.5, 0.5, 0]
    assert corrected["log"][-1] | {"at": 0} == {
        **{"at": 0, "deed": "set_result", "entrants": [a, b]},
        **{"round": 1, "before": 64, "after": 30, "rules": []},
    }

    event.do("pause")
    event.do("change", break_seconds=0)
    (late,) = event.join(site.player())
    event.do("entrants", entrant=late)
    event.do("withdraw", entrant=d)
    refusal(event.send("join", event.players[d]), 403, "removed")
    assert event.wait(lambda it: len(it["next_round"]["pairings"]) == 2)["round"] == 1
    event.do("resume")
    assert {it[side] for it in event.running(2) for side in ("black", "white")} == {a, b, c, late}

    ended = event.do("end")
    assert ended["finished"]
    assert [each["uncounted"] for each in ended["rounds"][1]] == [True, True]
    assert deeds(ended) == [
        *["admitted"] * 4,
        *("paired", "started", "set_result", "set_result", "paused", "changed_rules"),
        *("admitted", "withdrew", "resumed", "ended"),
    ]
    assert '[Termination "adjudication"]' in event.export("pgn").text


def test_an_arena_pairs_whoever_is_free_until_it_is_ended(site, ann):
    event = Event(ann, system="arena", minutes=10, allow_bots=True)
    a, b, busy = event.join(site.player(), make_bot(site.player()), site.player())
    start_game(event.players[busy], site.player())
    event.do("start")
    (board,) = event.running()
    assert {board["black"], board["white"]} == {a, b}
    event.do("withdraw", event.players[busy])

    event.resign(board, "black" if board["black"] == b else "white")
    event.wait(lambda it: column(it, "points") == [2, 0])
    (again,) = event.running()
    assert again["black"] == board["white"]
    ended = event.do("end")
    ann.wait(
        {"id": again["room"]}, lambda it: it["game"]["result"] == {"winner": None, "reason": "void"}
    )
    assert column(event.get(), "sheet") == column(ended, "sheet") == [[2], [0]]
    rows = list(csv.reader(io.StringIO(event.export("games_csv").text)))
    assert [row[4] != "" for row in rows[1:]] == [True, False]


def test_arenas_that_start_together_give_a_player_one_game(site, ann):
    events = [Event(site.player(), system="arena", minutes=10) for _ in range(3)]
    for event in events:
        event.join(ann, site.player())
    together(*(partial(event.do, "start") for event in events))
    for _ in range(2):
        (room,) = until(lambda: [it for it in ann.fetch("/me/rooms")["rooms"] if it["game"]])
        until(lambda: sum(len(unfinished(event.get())) for event in events) == 1)
        ann.do(room, "resign")
    for event in events:
        event.do("end")


def test_it_starts_by_the_clock_with_as_many_rounds_as_its_players_allow(site, ann, bob):
    event = Event(ann, rounds=5, starts_at=clocks.now(site) + 3_600_000, listed=True)
    event.join(ann, bob)
    until(lambda: event.id in [each["id"] for each in bob.fetch("/tournaments")["tournaments"]])
    event.do("change", starts_at=clocks.now(site))
    (board,) = event.running()
    assert (event.get()["planned_rounds"], deeds(event.get())[-1]) == (1, "fewer_rounds")
    assert room_of(event, board)["game"]["terms"]["tournament"] == event.id
    event.resign(board)
    for player, path in ((site.player(), "/tournaments"), (bob, "/me/tournaments")):
        until(lambda who=player, path=path: event.id in str(who.fetch(path, finished=True)))
    assert [each["id"] for each in bob.fetch("/me/export")["tournaments"]] == [event.id]


def test_a_player_who_is_deleted_loses_their_name_and_forfeits(site, ann, bob):
    event = Event(ann, rounds=1)
    stays, _ = event.join(ann), event.join(bob, name="Robert Roe")
    assert bob.http.post("/me/delete", json={}).is_success
    event.wait(lambda it: "Deleted player" in column(it, "name"))
    event.do("start")
    done = event.wait(lambda it: it["finished"])
    assert (column(done, "entrant")[:1], column(done, "discs")) == (stays, [64, 0])
    assert "Robert" not in str(done)


def test_its_socket_tells_of_each_version_and_shows_the_boards_that_are_asked_for(site, ann):
    event = Event(ann, rounds=1, opening="xot")
    event.join(*(site.player() for _ in range(4)))
    with Socket(site.url, event) as socket:
        before = socket.next("changed")["version"]
        started = event.do("start")
        assert before < socket.next("changed", version=started["version"])["version"]
        rooms = [room_of(event, each) for each in started["rounds"][0]]
        socket.send("watch", rooms=[each["id"] for each in rooms])
        assert {socket.next("room")["id"] for _ in rooms} == {each["id"] for each in rooms}
        moved = play(rooms[1], event.players.values(), rooms[1]["game"]["legal"][0])
        assert socket.next("room", id=moved["id"], version=moved["version"])["game"]["given"] == 8
        socket.send("watch", rooms=["*"])
        assert socket.next("refusal")["problem"]["code"] == "malformed"

    event.path = "/tournaments/*"
    with Socket(site.url, event) as socket, pytest.raises(ConnectionClosed, match="4404"):
        socket.receive()


@pytest.mark.parametrize(
    ("rules", "code", "words"),
    [
        ({"system": "arena", "rounds": 3}, "bad_setting", "no rounds"),
        ({"minutes": 30}, "bad_setting", "no minutes"),
        ({"rounds": 21}, "bad_setting", "up to 20 rounds"),
        ({"rounds": 0}, "malformed", "1 to 20 rounds"),
        ({"system": "round_robin", "player_limit": 41}, "bad_setting", "up to 40 players"),
        ({"system": "arena", "over_the_board": True}, "bad_setting", "played online"),
        ({"starts_at": 5}, "bad_setting", "next 90 days"),
        ({"clock": {"initial": 5}}, "malformed", "30 to 3600"),
        ({"opening": ["a1"]}, "bad_opening", "a1"),
        ({"opening": ["f5"], "rated": True}, "bad_setting", "never rated"),
        ({"name": " "}, "bad_name", "1 to 60"),
    ],
)
def test_rules_that_cannot_hold_are_refused_with_the_cause(ann, rules, code, words):
    body = {"name": "Open", "system": "swiss"} | rules
    assert words in refusal(ann.http.post("/tournaments", json=body), 422, code)


def test_an_offensive_name_is_refused_wherever_others_would_see_it(ann, bob):
    event, name = Event(ann, over_the_board=True), "Sh1t head"
    for answer in (
        bob.http.post("/sign-up", json={"name": name, "password": PASSWORD}),
        bob.http.post("/tournaments", json={"name": name, "system": "swiss"}),
        event.send("change", name=name),
        event.send("entrants", name=name),
        event.send("join", bob, name=name),
    ):
        assert "could offend" in refusal(answer, 422, "offensive_name")
    refusal(event.send("change", name="Outflank Official Cup"), 409, "name_taken")


def test_entry_is_limited_as_a_rooms_is(site, ann, bob):
    refusal(Event(ann, rated=True).send("join", bob), 403, "guests_blocked")
    refusal(Event(ann, min_level=5).send("join", bob), 403, "level_too_low")
    event = Event(ann, player_limit=2)
    refusal(event.send("join", make_bot(site.player())), 403, "bots_blocked")
    event.join(ann, name="Tom")
    refusal(event.send("join", bob, name="ＴＯＭ"), 409, "name_taken")  # noqa: RUF001
    refusal(event.send("join", bob, name="Moderator"), 409, "name_taken")
    event.join(bob)
    refusal(event.send("join", site.player()), 409, "tournament_full")


def test_a_request_whose_answer_was_lost_can_be_sent_again(ann, bob):
    event, again = (Event(ann, rounds=1, command_id="mine") for _ in range(2))
    assert event.id == again.id != Event(bob, command_id="mine").id
    event.join(ann, bob, ann)
    assert event.do("start", command_id="go") == event.do("start", command_id="go")
    refusal(event.send("start"), 409, "already_started")
