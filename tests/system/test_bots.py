"""The directory of bots, and challenges to and from them."""

import pytest

from tests.support.api import ok, play, refusal, rewards, start_challenge
from tests.support.data import EDGE_GAMES
from tests.support.waiting import until


@pytest.fixture
def bot(site):
    return site.player().sign_up().become_bot()


def entry(viewer, player):
    return next((each for each in viewer.fetch("/bots")["bots"] if each["id"] == player.id), None)


def test_the_directory_has_the_bots_that_are_online_and_open_to_strangers(site, ann, bot):
    away = site.player().sign_up().become_bot()
    with ann.own_socket(), bot.own_socket():
        found = until(lambda: entry(ann, bot))
        assert (found["name"], found["ratings"]) == (bot.name, {})
        assert (found["playing"], found["takes_guests"]) == (False, True)
        assert (entry(ann, ann), entry(ann, away)) == (None, None)

        room, black, white = start_challenge(away, bot, rated=True, clock={"initial": 300})
        until(lambda: entry(ann, bot)["playing"])
        room = play(room, [black, white], EDGE_GAMES["shortest"]["moves"])
        loser = white if room["game"]["result"]["winner"] == "black" else black
        rewards(bot, room)
        with loser.own_socket():
            ratings = until(lambda: (entry(ann, loser) or {}).get("ratings"))
        assert list(ratings) == ["blitz"]
        assert ratings["blitz"]["value"] == loser.me()["pools"]["blitz"]["value"] < 1500

        ok(bot.http.patch("/me/friends", json={"challengers": "accounts"}))
        until(lambda: not entry(ann, bot)["takes_guests"])
        ok(bot.http.patch("/me/friends", json={"challengers": "friends"}))
        until(lambda: not entry(ann, bot))


def test_a_bot_hears_a_guest_and_may_decline_any_number_of_times(ann, bot):
    with bot.own_socket() as socket:
        socket.next("catch_up")
        for how in "decline", "decline", "decline", "accept":
            challenge = ok(ann.challenge(bot))
            socket.next("challenged", challenge=challenge["id"])
            answer = ok(bot.answer(challenge, how))
        socket.next("paired", room=answer["id"])


def test_a_bot_plays_several_casual_games_at_once_but_a_person_does_not(site, ann, bob, bot):
    other = site.player().sign_up().become_bot()
    waiting = ok(other.challenge(ann))
    rooms = [start_challenge(*pair)[0] for pair in [(ann, bot), (bot, bob), (other, bot)]]
    assert {each["id"] for each in bot.fetch("/me/rooms")["rooms"]} == {it["id"] for it in rooms}
    assert ann.fetch(f"/challenges/{waiting['id']}")["state"] == "lapsed"
    refusal(ann.answer(ok(other.challenge(ann)), "accept"), 409, "in_live_game")
    refusal(bot.challenge(other, rated=True), 409, "in_live_game")
    refusal(bot.http.post("/queue", json={}), 409, "in_live_game")
