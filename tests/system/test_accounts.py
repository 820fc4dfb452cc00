import json
import secrets
import subprocess
from functools import partial

import pytest
from websockets.exceptions import ConnectionClosed

from outflank_contracts import names
from outflank_profile.gatekeeper import FROM_ADDRESS, FROM_ANYWHERE
from outflank_profile.store.names import claim_key
from outflank_runtime.redis import rates
from tests.support.aliases import alias
from tests.support.api import PASSWORD, Player, ok, play, refusal, rewards, start_game, start_ranked
from tests.support.data import EDGE_GAMES
from tests.support.races import together
from tests.support.served import OUTFLANK
from tests.support.stored import stored_player
from tests.support.waiting import until

SHORTEST = EDGE_GAMES["shortest"]["moves"]


def sign_in(site, name, password=PASSWORD, **headers):
    body = {"name": name, "password": password}
    return site.player().http.post("/sign-in", json=body, headers=headers)


def is_signed_out(player):
    return player.http.get("/me").status_code == 401


def all_stored(redis):
    """Every key and value, as bytes."""
    readers = {
        b"string": lambda key: [redis.get(key) or b""],
        b"hash": lambda key: [*redis.hkeys(key), *redis.hvals(key)],
        b"zset": lambda key: redis.zrange(key, 0, -1),
        b"none": lambda key: [],
    }
    return b"\n".join(
        part for key in redis.scan_iter() for part in [key, *readers[redis.type(key)](key)]
    )


def test_a_guest_who_signs_up_in_mid_game_keeps_the_seat_and_the_history(site, ann, bob):
    earlier = play(start_game(ann, bob), [ann, bob], SHORTEST)
    rewards(ann, earlier)
    room = play(start_game(ann, bob), [ann, bob], SHORTEST[:8])
    with ann.socket(room) as own, bob.socket(room) as opponents:
        ann.sign_up()
        seen = opponents.wait(lambda room: room["game"]["players"][0]["name"] == ann.name)
        assert seen["members"][0]["guest"] is False
        move = {"type": "move", "square": SHORTEST[8:10], "turn": room["game"]["turn"]}
        assert own.ask(move)["type"] == "ack"
    rewards(ann, play(own.room, [ann, bob], SHORTEST[10:]))

    elsewhere = site.player(ok(sign_in(site, ann.name.upper()))["token"])
    assert (elsewhere.id, elsewhere.me()["games_played"]) == (ann.id, 2)
    history = bob.fetch(f"/players/{ann.id}/games")["games"]
    assert [each["game"]["id"] for each in history] == [room["game"]["id"], earlier["game"]["id"]]
    assert history[1]["game"]["players"][0]["name"] == ann.name


def test_of_many_who_want_one_name_in_any_spelling_one_gets_it(site):
    tag = secrets.token_hex(3)
    spellings = [f"Zo\u00eb {tag}", f"ZOE\u0308 {tag}", f"zo\u00eb  {tag.upper()}"] * 2
    attempts = [
        partial(site.player().http.post, "/sign-up", json={"name": name, "password": PASSWORD})
        for name in spellings
    ]
    assert sorted(each.status_code for each in together(*attempts)) == [200] + [409] * 5


def test_a_weak_password_or_a_second_sign_up_is_refused_and_takes_no_name(ann, bob):
    name = secrets.token_hex(5)
    weak = ann.http.post("/sign-up", json={"name": name, "password": "short"})
    assert "8 characters" in refusal(weak, 422, "bad_password")
    again = ann.sign_up().http.post("/sign-up", json={"name": name, "password": PASSWORD})
    refusal(again, 409, "has_account")
    assert bob.sign_up(name).me()["name"] == name


def test_signing_out_revokes_the_token_and_closes_its_socket_on_any_gateway(doubled):
    ann = doubled.player().sign_up()
    phone, tablet = (Player(doubled.urls[1], ok(sign_in(doubled, ann.name))["token"]) for _ in "12")
    with phone.socket(ann.create(), doubled.urls[0]) as socket:
        socket.wait()
        assert "Max-Age=0" in phone.http.post("/sign-out").headers["set-cookie"]
        with pytest.raises(ConnectionClosed, match="4401"):
            socket.wait(lambda room: False)
    assert [is_signed_out(each) for each in (ann, phone, tablet)] == [False, True, False]
    ann.http.post("/sign-out", json={"everywhere": True})
    assert [is_signed_out(each) for each in (ann, tablet)] == [True, True]


def test_changing_the_password_needs_the_old_one_and_ends_other_sessions(site, ann):
    other = site.player(ok(sign_in(site, ann.sign_up().name))["token"])
    change = partial(ann.http.post, "/me/password")
    refusal(
        change(json={"password": "guess", "new_password": "caf\u00e9 noir"}), 403, "wrong_secret"
    )
    assert change(json={"password": PASSWORD, "new_password": "caf\u00e9 noir"}).status_code == 204
    assert (is_signed_out(ann), is_signed_out(other)) == (False, True)
    refusal(sign_in(site, ann.name), 403, "wrong_secret")
    ok(sign_in(site, ann.name, "cafe\u0301 noir"))


def test_a_recovery_code_works_once_however_it_was_copied(site, ann, bob):
    code = ann.sign_up().recovery_code.lower().replace("-", " ") + "\n"
    body = {"name": ann.name, "recovery_code": code, "new_password": "a new password"}
    rivals = [body | {"new_password": password} for password in ("a new password", "another one")]
    answers = together(*(partial(bob.http.post, "/recover", json=each) for each in rivals))
    (recovered,) = (ok(each) for each in answers if each.is_success)
    assert is_signed_out(ann)
    ann.use(recovered["token"])
    password = rivals[answers[1].is_success]["new_password"]
    renewed = ok(ann.http.post("/me/recovery-code", json={"password": password}))
    for code, works in ((recovered["recovery_code"], False), (renewed["recovery_code"], True)):
        assert bob.http.post("/recover", json=body | {"recovery_code": code}).is_success == works


def test_guessing_is_limited_across_gateways_without_locking_the_owner_out(doubled):
    ann = doubled.player().sign_up()

    def attempt(gateway, password, address):
        body, headers = {"name": ann.name, "password": password}, {"X-Forwarded-For": address}
        return doubled.player(gateway=gateway).http.post("/sign-in", json=body, headers=headers)

    for guess in range(10):
        refusal(attempt(guess % 2, "guess", f"2001:db8::{guess}"), 403, "wrong_secret")
    limited = attempt(0, PASSWORD, "2001:db8::ff")
    assert "15 minutes" in refusal(limited, 429, "rate_limited")
    assert 800 < int(limited.headers["retry-after"]) <= 900
    ok(attempt(0, PASSWORD, "203.0.113.7"))


def test_nothing_that_strangers_type_keeps_the_owner_from_recovering(doubled):
    ann, stranger, school = doubled.player().sign_up(), doubled.player(), "203.0.113.40"
    for each in (ann, stranger):
        each.http.headers["X-Forwarded-For"] = school
    body = {"name": ann.name, "recovery_code": "guess", "new_password": "a new password"}
    wrong_codes = [stranger.http.post("/recover", json=body).status_code for _ in range(11)]
    assert wrong_codes == [403] * 10 + [429]
    for _ in range(10):
        stranger.http.post("/sign-in", json={"name": ann.name, "password": "guess"})
    counted = (FROM_ANYWHERE, names.key(ann.name)), (FROM_ADDRESS, alias(doubled, school))
    for limit, who in counted:
        doubled.redis.set(rates._key(limit, who), limit.count, ex=limit.seconds)
    refusal(sign_in(doubled, ann.name), 429, "rate_limited")

    code = ok(ann.http.post("/me/recovery-code", json={"password": PASSWORD}))["recovery_code"]
    ok(ann.http.post("/recover", json=body | {"recovery_code": code}))
    ok(sign_in(doubled, ann.name, "a new password"))


def test_a_borrowed_session_can_guess_ten_passwords_and_holds_up_no_other(site, ann):
    borrowed = site.player(ok(sign_in(site, ann.sign_up().name))["token"])
    guess = partial(borrowed.http.post, "/me/recovery-code")
    assert [guess(json={"password": "guess"}).status_code for _ in range(10)] == [403] * 10
    refusal(guess(json={"password": PASSWORD}), 429, "rate_limited")
    ok(ann.http.post("/me/recovery-code", json={"password": PASSWORD}))


@pytest.mark.parametrize("how", ["sign out", "everywhere", "password", "recover", "delete"])
def test_a_session_that_ends_leaves_the_ranked_queue_at_once(doubled, how):
    ann = doubled.player()
    other = doubled.player(ok(sign_in(doubled, ann.sign_up().name))["token"])
    new, code = {"new_password": "a new password"}, {"recovery_code": ann.recovery_code}
    by, path, body = {
        "sign out": (ann, "/sign-out", {}),
        "everywhere": (other, "/sign-out", {"everywhere": True}),
        "password": (other, "/me/password", {"password": PASSWORD} | new),
        "recover": (
            other,
            "/recover",
            {"name": ann.name} | code | new,
        ),
        "delete": (other, "/me/delete", {"password": PASSWORD}),
    }[how]
    assert ok(ann.http.post("/queue"))["waiting"]
    assert doubled.redis.hexists("ranked:{q}:queue", ann.id)
    assert by.http.post(path, json=body).is_success
    assert not doubled.redis.hexists("ranked:{q}:queue", ann.id)


def test_an_account_whose_name_has_since_been_reserved_keeps_working(doubled):
    ann = doubled.player().sign_up()
    with stored_player(doubled, ann) as record:
        record.name = "Moderator"
    doubled.redis.set(claim_key(names.key("Moderator")), f"{ann.id} 0")
    assert ok(sign_in(doubled, "moderator"))["player"]["id"] == ann.id
    body = {"name": "Moderator", "recovery_code": ann.recovery_code, "new_password": PASSWORD}
    ok(ann.http.post("/recover", json=body))


def test_no_password_token_or_code_is_stored(doubled):
    ann = doubled.player().sign_up()
    body = {"password": PASSWORD, "label": "mine", "become_bot": True}
    api_token = ok(ann.http.post("/me/tokens", json=body))["token"]
    stored = all_stored(doubled.redis)
    assert b"$argon2id$" in stored
    code = ann.recovery_code
    for secret in (PASSWORD, ann.token[17:], api_token[17:], code, code.replace("-", "")):
        assert secret.encode() not in stored


def test_an_export_holds_every_game(ann, bob):
    room = play(
        start_game(ann.sign_up('Ann "{A}" ' + secrets.token_hex(3)), bob), [ann, bob], "f5f6"
    )
    for _ in range(21):
        ann.do(room, "resign")
        play(ann.do(room, "start"), [ann, bob], "f5f6")
    until(lambda: ann.me()["games_played"] == 21)
    assert [len(ann.fetch(f"/players/{ann.id}/games", page=n)["games"]) for n in (1, 2, 3)] == [
        20,
        1,
        0,
    ]
    export = json.loads(ann.http.get("/me/export").text)
    assert (export["profile"]["name"], len(export["games"])) == (ann.name, 21)
    assert export["games"][0]["game"]["moves"] == ["f5", "f6"]


def test_deleting_an_account_removes_its_name_everywhere_and_leaves_games_whole(doubled):
    ann, bob = doubled.player().sign_up(), doubled.player(gateway=1).sign_up()
    ranked, *sides = start_ranked(ann, bob)
    rewards(ann, play(ranked, sides, SHORTEST))
    solo = play(ann.create("local", names={"black": ann.name}), [ann], SHORTEST)
    rewards(ann, solo)
    left = bob.create()
    for command, body in (("join", {}), ("say", {"phrase": "hello"}), ("leave", {})):
        ann.do(left, command, **body)
    running = play(start_game(ann, bob), [ann, bob], "f5f6")
    before = bob.fetch(f"/games/{ranked['game']['id']}")
    assert ann.name.encode() in all_stored(doubled.redis)

    refusal(ann.http.post("/me/delete", json={"password": "guess"}), 403, "wrong_secret")
    assert ann.http.post("/me/delete", json={"password": PASSWORD}).status_code == 204
    until(lambda: not list(doubled.redis.scan_iter(f"player:*{ann.id}*")))
    until(lambda: ann.name.encode() not in all_stored(doubled.redis))

    assert is_signed_out(ann)
    refusal(bob.http.get(f"/players/{ann.id}"), 404, "no_such_player")
    refusal(bob.http.get(f"/games/{solo['game']['id']}"), 404, "no_such_game")
    assert not any(doubled.redis.zscore(key, ann.id) for key in doubled.redis.scan_iter("board:*"))
    assert bob.get(running)["game"]["result"] == {"winner": "white", "reason": "left"}
    after = bob.fetch(f"/games/{ranked['game']['id']}")
    (gone,) = (each for each in after["players"] if each["id"] == ann.id)
    assert (gone["name"], gone["deleted"]) == ("Deleted player", True)
    gone |= {"name": ann.name, "deleted": False}
    assert after == before
    doubled.player().sign_up(ann.name)


def test_an_operator_renames_bans_and_unbans(site, ann, bob):
    def admin(*args):
        return subprocess.run(
            [OUTFLANK, "admin", *args, "--data", site.data], capture_output=True, text=True
        )

    old, new = ann.sign_up().name, f"Polite {secrets.token_hex(3)}"
    rewards(ann, play(start_game(ann, bob), [ann, bob], SHORTEST))
    room = play(start_game(ann, bob), [ann, bob], "f5f6")
    assert admin("rename", old.lower(), new).stdout == f"{ann.id} is now called {new}.\n"
    bob.wait(room, lambda room: room["game"]["players"][0]["name"] == new)
    bob.sign_up(old)
    assert admin("rename", ann.id, old).stderr == "outflank: That name is taken.\n"

    def on_board():
        return ann.id in [
            each["player"]["id"]
            for each in bob.fetch("/leaderboards/experience", page=page)["places"]
        ]

    page = next(
        n for n in range(1, 99) if ann.id in str(bob.fetch("/leaderboards/experience", page=n))
    )
    assert admin("ban", new).returncode == 0
    assert is_signed_out(ann)
    refusal(sign_in(site, new), 403, "banned")
    bob.wait(room, lambda room: room["game"]["result"])
    assert not on_board()
    assert admin("unban", new).returncode == 0
    ok(sign_in(site, new))
    assert on_board()
    assert "outflank: No account has that name" in admin("ban", "nobody at all").stderr
