import secrets

from outflank_profile.store import index
from outflank_room.store import online
from tests.support.api import PASSWORD, ok, refusal, start_game, start_ranked
from tests.support.waiting import until

CASUAL = {"pool": "blitz", "rated": False}


def found(player, name):
    return [each["name"] for each in player.fetch("/players", name=name)["players"]]


def seen(viewer):
    return [
        (it["friend"], it["online"], it["room"]) for it in viewer.fetch("/me/friends")["following"]
    ]


def test_accounts_are_found_by_how_their_names_begin_in_any_case_or_width(site, ann, bob):
    stem = f"Zoë{secrets.token_hex(3)}"
    ann.sign_up(f"{stem} 石")
    bob.sign_up(stem)
    wide = "".join(chr(ord(each) + 0xFEE0) for each in stem[3:])
    until(lambda: found(ann, f" ZOE\u0308{wide}") == [bob.name, ann.name])
    assert found(ann, f"{stem} 石") == [ann.name]
    assert (
        found(ann, "*")
        == found(ann, " ")
        == found(ann, "\0")
        == found(ann, site.player().name)
        == []
    )
    ann.http.post("/me/delete", json={"password": PASSWORD})
    until(lambda: not site.redis.hexists(index.BY_ID, ann.id))
    assert found(bob, stem) == [bob.name]


def test_accounts_from_before_the_index_are_put_in_it(doubled):
    ann = doubled.player().sign_up(secrets.token_hex(8))
    until(lambda: found(ann, ann.name))
    with doubled.without("profile"):
        doubled.redis.delete(index.ORDERED, index.BY_ID, index.IS_WHOLE)
    assert until(lambda: found(ann, ann.name[:12])) == [ann.name]


def test_only_friends_see_each_other_online_and_playing(site, ann, bob):
    room = start_game(bob, site.player())
    with bob.socket(room):
        until(lambda: site.redis.zscore(online.KEYS[0], bob.id))
        ann.tie(bob, "follow")
        assert seen(ann) == [(False, False, None)]
        assert [each["id"] for each in bob.fetch("/me/friends")["followers"]] == [ann.id]
        bob.tie(ann, "follow")
        until(lambda: seen(ann) == [(True, True, room["id"])])
        assert (seen(bob), bob.fetch("/me/friends")["followers"]) == ([(True, False, None)], [])
    until(lambda: seen(ann) == [(True, False, None)])
    bob.tie(ann, "follow", "DELETE")
    assert seen(ann) == [(False, False, None)]
    refusal(ann.http.post(f"/players/{ann.id}/follow"), 422, "own_tie")


def test_a_bot_is_online_but_in_no_count(site, ann):
    body = {"password": PASSWORD, "label": "bot", "become_bot": True}
    ann.use(ok(ann.sign_up().http.post("/me/tokens", json=body))["token"])
    with ann.own_socket():
        until(lambda: site.redis.zscore(online.KEYS[1], ann.id))
        assert site.redis.zscore(online.KEYS[0], ann.id) is None
        asked_at = ann.fetch("/time")["now"]
        until(lambda: ann.seek(pool="rapid") and ann.fetch("/time")["now"] > asked_at + 1100)
        assert [it["rated"] for it in ann.fetch("/pools")["pools"] if it["pool"] == "rapid"] == [0]
    ann.http.delete("/queue")


def test_a_blocked_player_cannot_challenge_join_or_be_paired_and_is_not_told(site, ann, bob):
    shy = site.player()
    ok(shy.http.patch("/me/friends", json={"challengers": "nobody"}))
    bob.tie(ann, "follow")
    pending = ok(bob.challenge(ann))
    ann.tie(bob, "block")
    refusal(ann.answer(pending, "accept"), 409, "challenge_over")
    assert bob.challenge(ann).json() == bob.challenge(shy).json()
    refusal(bob.challenge(ann), 403, "not_accepting")
    refusal(bob.answer(ok(ann.challenge()), "accept"), 403, "not_accepting")
    refusal(ann.challenge(bob), 409, "you_block_them")
    assert "block" not in refusal(bob.send(ann.create(), "join"), 403, "seats_fixed")
    assert seen(bob) == [(False, False, None)]
    assert ann.fetch("/me/friends")["followers"] == []

    for _ in range(2):
        assert [each.seek(**CASUAL)["room"] for each in (ann, bob)] == [None, None]
    assert ann.fetch("/me/export")["friends"]["blocked"][0]["id"] == bob.id
    ann.tie(bob, "block", "DELETE")
    assert start_ranked(ann, bob, **CASUAL)


def test_deleting_an_account_leaves_nothing_of_its_ties_challenges_or_seeks(site):
    ann, bob, cat = (site.player().sign_up() for _ in range(3))
    ann.do(start_ranked(ann, cat, **CASUAL)[0], "resign")
    ann.tie(bob, "follow")
    ann.tie(cat, "block")
    bob.tie(ann, "follow")
    ann.seek(pool="correspondence")
    made = ok(ann.challenge(bob, days=3))
    ann.http.post("/me/delete", json={"password": PASSWORD})

    def keys():
        return [key for key in site.redis.scan_iter(f"*{ann.id}*") if not key.startswith(b"rooms:")]

    until(lambda: not keys())
    assert bob.fetch(f"/challenges/{made['id']}")["state"] == "lapsed"
    assert [each["deleted"] for each in bob.fetch("/me/friends")["following"]] == [True]
    assert bob.seek(pool="correspondence")["waiting"]["others"] == 0
    bob.http.delete("/queue")
