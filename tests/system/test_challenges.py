from functools import partial

import pytest

from outflank.room.v1.social_pb2 import Challenge
from outflank_room.social.shelf import challenge_key
from tests.support.api import ok, play, refusal, rewards, start_challenge, start_game
from tests.support.data import EDGE_GAMES
from tests.support.races import together
from tests.support.waiting import until

FULL = EDGE_GAMES["five_passes"]["moves"]


def state_of(viewer, challenge):
    return viewer.fetch(f"/challenges/{challenge['id']}")["state"]


def age(site, challenge, seconds):
    """As if its maker had last asked about it so much earlier."""
    key = challenge_key(challenge["id"])
    stored = Challenge.FromString(site.redis.get(key))
    stored.seen_at -= seconds * 1000
    stored.left_at = max(0, stored.left_at - seconds * 1000)
    site.redis.set(key, stored.SerializeToString(), keepttl=True)


def test_a_challenge_waits_for_a_page_that_reloads_and_lapses_after_one_that_closed(site, ann, bob):
    made = ok(ann.challenge(bob))
    leave = partial(ann.http.post, f"/challenges/{made['id']}/leave")
    leave()
    refusal(bob.answer(made, "accept"), 409, "challenger_away")
    assert (state_of(ann, made), state_of(bob, made)) == ("open", "open")
    leave()
    age(site, made, 15)
    assert (state_of(bob, made), state_of(ann, made)) == ("lapsed", "lapsed")


def test_a_challenge_is_heard_of_accepted_once_and_played_on_its_terms(site, ann, bob):
    terms = {"clock": {"initial": 180, "increment": 2}, "opening": ["f5"], "colour": "white"}
    with ann.own_socket() as maker, bob.own_socket() as taker:
        maker.next("catch_up")
        taker.next("catch_up")
        made = ok(ann.challenge(bob, command_id="a", **terms))
        assert ok(ann.challenge(bob, command_id="a", **terms))["id"] == made["id"]
        taker.next("challenged", challenge=made["id"])
        assert (
            bob.fetch("/challenges")["challenges"]
            == ann.fetch("/challenges")["challenges"]
            == [made]
        )
        assert (made["challenger"]["name"], made["opening"]) == (ann.name, ["f5"])
        refusal(site.player().answer(made, "accept"), 403, "not_your_challenge")

        rooms = together(*[lambda: ok(bob.answer(made, "accept"))] * 3)
        maker.next("paired", room=rooms[0]["id"])
    assert len({each["game"]["id"] for each in rooms}) == 1
    game = rooms[0]["game"]
    assert (game["active_player"], game["given"], game["terms"]["clock"]) == (
        ann.id,
        1,
        terms["clock"],
    )
    assert ok(ann.answer(made, "withdraw"))["room"] == rooms[0]["id"]
    assert bob.fetch("/challenges")["challenges"] == []


def test_a_rated_challenge_counts_in_the_nearest_pool(site, ann, bob):
    rated = {"rated": True, "clock": {"initial": 180, "increment": 2}}
    refusal(ann.sign_up().challenge(bob, **rated), 403, "needs_account")
    bob.sign_up()
    assert "never rated" in refusal(ann.challenge(bob, opening=["f5"], **rated), 422, "bad_setting")
    assert "drawn" in refusal(ann.challenge(bob, colour="black", **rated), 422, "bad_setting")
    room, black, white = start_challenge(ann, bob, **rated)
    refusal(ann.http.post("/queue"), 409, "in_live_game")
    rewards(black, play(room, (black, white), FULL))
    assert black.me()["pools"]["blitz"]["value"] == 1742


def test_what_cannot_be_a_challenge_is_refused_with_its_cause(site, ann, bob):
    refusal(ann.challenge(ann), 422, "own_challenge")
    refusal(ann.answer(ok(ann.challenge()), "accept"), 422, "own_challenge")
    refusal(ann.http.post("/challenges", json={"to": "computer"}), 404, "no_such_player")
    refusal(ann.challenge(bob, opening=["a1"]), 422, "bad_opening")
    refusal(ann.challenge(bob, clock={"initial": 5}), 422, "malformed")
    refusal(ann.challenge(bob, days=3), 403, "needs_account")
    refusal(bob.answer({"id": "a" * 16}, "accept"), 404, "no_such_challenge")
    made = ok(ann.challenge(bob))
    refusal(ann.answer(made, "decline"), 403, "not_your_challenge")
    refusal(bob.answer(made, "withdraw"), 403, "not_your_challenge")
    newer = ok(ann.challenge(bob, turn_seconds=10))
    assert "withdrawn" in refusal(bob.answer(made, "accept"), 409, "challenge_over")
    start_game(bob, site.player())
    refusal(bob.answer(newer, "accept"), 409, "in_live_game")


def test_of_many_who_open_a_link_at_once_one_gets_the_game(doubled):
    ann, *others = (doubled.player(gateway=n % 2) for n in range(6))
    link = ok(ann.challenge())
    answers = together(*(partial(each.answer, link, "accept") for each in others))
    assert sorted(each.status_code for each in answers) == [200, 409, 409, 409, 409]
    assert len(ann.fetch("/me/rooms")["rooms"]) == 1


def test_two_challenges_and_a_queue_at_once_give_their_maker_one_game(doubled):
    ann, bob, cat, dan = (doubled.player(gateway=n % 2) for n in range(4))
    wish = {"pool": "bullet", "rated": False}
    offers = [partial(each.answer, ok(ann.challenge(each)), "accept") for each in (bob, cat)]
    ann.seek(**wish)
    together(*offers, partial(dan.seek, **wish))
    dan.http.delete("/queue")
    assert len(ann.fetch("/me/rooms")["rooms"]) == 1
    assert sum(len(each.fetch("/me/rooms")["rooms"]) for each in (bob, cat, dan)) == 1


def test_a_live_challenge_lapses_with_its_maker_and_one_for_correspondence_stands(site):
    ann, bob, cat = (site.player().sign_up() for _ in range(3))
    live, link, slow = ok(ann.challenge(bob)), ok(ann.challenge()), ok(ann.challenge(cat, days=1))
    with bob.own_socket() as socket:
        socket.next("catch_up")
        until(lambda: age(site, live, 21) or state_of(bob, live) == "lapsed")
        socket.next("challenge_ended", challenge=live["id"])
    until(lambda: age(site, link, 21) or state_of(bob, link) == "maker_away")
    age(site, slow, 10**6)
    refusal(bob.answer(link, "accept"), 409, "challenger_away")
    with ann.own_socket():
        until(lambda: state_of(bob, link) == "open")
        start_game(ann, site.player())
        assert (state_of(bob, link), state_of(bob, slow)) == ("lapsed", "open")
    ok(cat.answer(slow, "accept"))


def test_two_noes_in_a_row_end_the_asking_until_they_ask_themselves(ann, bob):
    for _ in range(2):
        made = ok(ann.challenge(bob))
        assert [ok(bob.answer(made, "decline"))["state"] for _ in range(2)] == ["declined"] * 2
    refusal(ann.challenge(bob), 409, "challenges_refused")
    ann.do(start_challenge(bob, ann)[0], "resign")
    ok(ann.challenge(bob))


@pytest.mark.parametrize(
    ("who", "welcome"),
    [
        ("everyone", [1, 1, 1]),
        ("accounts", [0, 1, 1]),
        ("friends", [0, 0, 1]),
        ("nobody", [0, 0, 0]),
    ],
)
def test_a_player_chooses_who_may_challenge_them(site, ann, who, welcome):
    guest, account, friend = site.player(), site.player().sign_up(), site.player()
    account.tie(ann, "follow")
    friend.tie(ann, "follow")
    ann.tie(friend, "follow")
    assert ok(ann.http.patch("/me/friends", json={"challengers": who}))["challengers"] == who
    assert [each.challenge(ann).is_success for each in (guest, account, friend)] == welcome
