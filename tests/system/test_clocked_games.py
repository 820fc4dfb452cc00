from tests.support import clocks
from tests.support.api import ok, play, refusal, rewards, start_challenge, start_game
from tests.support.data import EDGE_GAMES, squares
from tests.support.link import Link
from tests.support.waiting import until

FULL = EDGE_GAMES["five_passes"]["moves"]
BLITZ = {"initial": 300, "increment": 2}


def test_clocks_read_as_at_each_answer_and_a_flag_loses_with_no_move_played(site, ann, bob):
    room = start_game(ann, bob, clock=BLITZ)
    assert (room["settings"]["turn_seconds"], room["settings"]["clock"]) == (None, BLITZ)
    assert (room["game"]["clocks"], room["game"]["given"]) == (
        {"black": 300_000, "white": 300_000},
        0,
    )
    assert room["game"]["deadline"] - room["game"]["turn_started_at"] == 600_000  # as it was set
    room = play(room, (ann, bob), "f5d6c3")
    assert 240_000 < room["game"]["clocks"]["black"] <= 302_000
    with ann.socket(room) as early:
        early.wait()
        later = ann.wait(room, lambda room: room["game"]["clocks"]["white"] < 299_000)
        with bob.socket(room) as late:
            assert late.wait()["game"]["clocks"]["white"] <= later["game"]["clocks"]["white"]

    game = clocks.time_out(site, room)["game"]
    assert (game["result"], game["moves"]) == (
        {"winner": "black", "reason": "timeout"},
        squares("f5d6c3"),
    )
    assert game["clocks"] == {"black": room["game"]["clocks"]["black"], "white": 0}
    kept = until(lambda: ann.http.get(f"/games/{game['id']}").json())
    assert (kept["terms"]["clock"], len(kept["move_ms"])) == (BLITZ, 3)
    assert kept["move_ms"][2] == 302_000 - game["clocks"]["black"]


def test_a_sockets_round_trip_is_given_back_from_its_quota(site, ann, bob):
    def quota_after_a_move():
        room = play(start_game(ann, bob, clock=BLITZ), (ann, bob), "f5")
        with Link(site.port, round_trip=0.4) as slow, ann.socket(room, slow.url) as socket:
            socket.wait()
            bob.move(room, "d6")
            turn = socket.wait(lambda room: len(room["game"]["moves"]) == 2)["game"]["turn"]
            socket.connection.ping().wait()  # so the gateway's own ping is answered first
            assert socket.ask({"type": "move", "square": "c3", "turn": turn})["type"] == "ack"
        return clocks.stored_room(site, room).game.black_bank.quota_ms

    # It began at 3,000, and a move adds 1,000. A turn that a busy machine makes the site excuse
    # costs nothing, and so leaves no lag to give back.
    until(lambda: quota_after_a_move() <= 4000 - 400)


def test_a_bad_clock_or_opening_is_refused_with_its_cause(ann):
    def reason(code, **body):
        return refusal(ann.http.post("/rooms", json={"mode": "online", **body}), 422, code)

    for clock in ({"initial": 29}, {"initial": 60, "increment": -1}, {"initial": 60.5}, "1+0", {}):
        assert "30 to 3600" in reason("malformed", clock=clock)
    assert "1, 2, 3, 5, 7 or 14" in reason("bad_setting", days=4) == reason("malformed", days=0)
    assert "one of" in reason("bad_setting", clock=BLITZ, turn_seconds=30)
    assert "a1" in reason("bad_opening", opening=["f5", "a1"])
    assert "a1" in reason("bad_opening", mode="computer", opening=["f5", "a1"])
    assert "list of squares" in reason("malformed", opening="tiger")
    refusal(ann.http.post("/rooms", json={"mode": "online", "days": 3}), 403, "needs_account")


def test_settings_can_be_sent_back_as_they_are_shown(ann):
    start = "-" * 27 + "OX------XXX" + "-" * 26 + " O"
    for opening in ("xot", ["f5", "d6"], {"start": start, "moves": ["f4"]}, None):
        room = ann.create(clock=BLITZ, opening=opening)
        assert room["settings"]["opening"] == opening
        assert ann.do(room, "settings", **room["settings"]) == room


def test_given_moves_stay_marked_in_the_finished_game_which_earns_nothing(ann, bob):
    room = start_game(ann, bob, opening=squares(FULL[:20]))
    assert (room["game"]["moves"], room["game"]["given"]) == (squares(FULL[:20]), 10)
    room = play(room, (ann, bob), FULL[20:])
    earned = rewards(ann, room)["black"]
    assert (earned["achievements"], earned["withheld"]) == ([], "chosen_position")
    kept = ann.fetch(f"/games/{room['game']['id']}")
    assert (kept["moves"], kept["given"], len(kept["move_ms"])) == (squares(FULL), 10, 50)
    assert kept["passes"] == room["game"]["passes"] != []


def test_the_computer_cannot_be_asked_about_a_game_against_a_person(site):
    ann, bob = site.player().sign_up(), site.player().sign_up()
    room, *pair = start_challenge(ann, bob, days=3)
    play(room, pair, FULL[:24])
    own, other = {"moves": squares(FULL[:24])}, {"moves": ["f5", "d6", "c3", "d3"]}
    against_computer = {"mode": "computer", "level": "easy"}
    refusal(ann.http.post("/analysis", json=own), 403, "own_position")
    refusal(ann.http.post("/rooms", json=against_computer | {"opening": own}), 403, "own_position")
    assert ok(ann.http.post("/analysis", json=other))["values"]
    assert ok(site.player().http.post("/analysis", json=own))["values"]
    start_game(ann, bob)
    refusal(
        ann.http.post("/rooms", json=against_computer | {"opening": other}), 403, "in_live_game"
    )


def test_correspondence_lists_your_turn_first_reminds_and_stops_at_fifty(site):
    ann, bob = site.player().sign_up(), site.player().sign_up()
    terms = [(14, "black"), (1, "white"), (2, "black"), (3, "white")]
    rooms = [start_challenge(ann, bob, days=days, colour=colour)[0] for days, colour in terms]
    lobby = ann.create()
    listed = [each["id"] for each in ann.fetch("/me/rooms")["rooms"]]
    assert listed == [each["id"] for each in (rooms[2], rooms[0], lobby, rooms[3], rooms[1])]

    with ann.own_socket() as socket:
        socket.next("catch_up")
        clocks.set_deadline(site, rooms[2], 9 * 3600 * 1000)
        socket.next("reminder", room=rooms[2]["id"])
    assert clocks.time_out(site, play(rooms[2], (ann, bob), "f5d6"))["game"]["result"] == {
        "winner": "white",
        "reason": "timeout",
    }

    for _ in range(46):
        start_challenge(ann, bob, days=3)
    last = ok(ann.challenge(bob, days=3))
    by_link = start_game(ann, site.player().sign_up(), days=1)
    refusal(bob.answer(last, "accept"), 409, "too_much_correspondence")
    refusal(
        ann.http.post("/queue", json={"pool": "correspondence"}), 409, "too_much_correspondence"
    )
    assert ann.seek(pool="bullet")["waiting"]
    ann.do(by_link, "resign")
    ok(bob.answer(last, "accept"))
    refusal(ann.send(by_link, "start"), 409, "too_much_correspondence")
    ann.http.delete("/queue")
