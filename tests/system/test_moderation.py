"""Reports and moderators' acts, through the public API."""

import secrets
from concurrent.futures import ThreadPoolExecutor

import grpc
import pytest
from websockets.exceptions import ConnectionClosed

from outflank_contracts import ids, names
from outflank_profile.store import players
from outflank_profile.store.names import claim_key
from outflank_tournament.store.records import tournament_key
from tests.support.api import PASSWORD, ok, play, refusal, rewards, start_challenge, start_game
from tests.support.backups import outflank
from tests.support.data import WIPE_OUT
from tests.support.moderation import Moderator, docket, operator, report
from tests.support.stored import stored_player
from tests.support.tournaments import Event, column
from tests.support.waiting import until


@pytest.fixture(scope="module")
def site(doubled):
    return doubled


@pytest.fixture(scope="module")
def mod(site):
    return Moderator(site)


def sign_in(site, name):
    return site.player().http.post("/sign-in", json={"name": name, "password": PASSWORD})


def cheated(site, mod):
    """A rated game. Returns its winner and its loser, its id, and what it cost."""
    room, cheat, victim = start_challenge(*(site.player().sign_up() for _ in range(2)), rated=True)
    change = rewards(victim, play(room, (cheat, victim), WIPE_OUT))["white"]["rating"]
    until(lambda: room["game"]["id"] in str(mod.dossier(cheat)["losses"]))
    return cheat, victim, room["game"]["id"], change["before"] - change["after"]


def rating(player):
    return player.me()["rating"]["value"]


def test_a_report_is_made_once_stays_text_and_is_kept_from_its_subject(site, mod, ann, bob):
    words = "<b>cheating</b>\n'; -- 100% {name} 盤"
    filed = ok(report(ann, bob, words))
    assert ok(report(ann, bob, words)) == filed
    (shown,) = mod.reports(bob)
    assert (shown["id"], shown["reason"], shown["reporter"]["id"]) == (filed["id"], words, ann.id)
    closing = mod.act("dismiss", report=filed["id"], reason="Nothing in it")
    assert (mod.reports(bob), mod.reports(bob, state="closed")[0]["state"]) == ([], "dismissed")
    assert bob.fetch("/me/export")["moderation"] == {"reports": [], "acts": [], "credits": []}
    assert ann.fetch("/me/export")["moderation"]["reports"][0]["reason"] == words
    mod.undo(closing)
    assert len(mod.reports(bob)) == 1

    against_mod = ok(report(ann, mod))
    assert mod.reports(mod, state="all") == []
    refusal(mod.attempt("close", report=against_mod["id"]), 404, "no_such_report")

    refusal(report(ann, ann), 422, "own_report")
    refusal(report(ann, bob, "x" * 1001), 422, "malformed")
    refusal(report(ann, player=None), 422, "malformed")
    refusal(ann.http.post("/reports", json={"player": "x", "reason": "x"}), 404, "no_such_player")
    assert [report(ann, bob, f"{n}").status_code for n in range(9)] == [200] * 8 + [429]


def test_a_warning_waits_until_it_is_acknowledged(mod, ann):
    with ann.own_socket() as notices:
        notices.next("catch_up")
        warning = mod.act("warn", ann, command_id=ann.id)
        notices.next("profile_changed")
    assert mod.act("warn", ann, command_id=ann.id) == warning
    (message,) = ann.me()["messages"]
    assert (message["measure"], message["reason"]) == ("warn", "Be kind")
    assert mod.id not in str([ann.me(), ann.fetch("/me/export")])
    assert mod.dossier(ann)["unread"] == [warning["id"]]
    ann.http.post(f"/me/messages/{message['id']}/acknowledge").raise_for_status()
    assert (ann.me()["messages"], mod.dossier(ann)["unread"]) == ([], [])


def test_a_muted_player_plays_on_and_pushes_nothing(mod, ann, bob):
    room, event = start_game(ann, bob), Event(ann, over_the_board=True)
    event.join(ann, name="Chosen")
    with ann.socket(room) as socket:
        mute = mod.act("mute", ann, hours=None)
        assert socket.ask({"type": "say", "phrase": "oops"})["problem"]["code"] == "muted"
    for answer in (event.send("change", name="Rude"), event.send("entrants", name="Rude")):
        refusal(answer, 403, "muted")
    event.wait(lambda it: column(it, "name") == [ann.name])
    event.do("change", name="Club night", listed=False)
    ann.move(room, "f5")
    mod.undo(mute)
    ann.do(room, "say", phrase="oops")


def test_a_banned_guest_is_told_why_leaves_everything_and_is_back_when_it_ends(site, mod, ann, bob):
    event, why = Event(bob), "😠" * 300
    event.join(ann)
    room = play(start_game(ann, bob), [ann, bob], "f5f6")
    with ann.socket(room) as socket:
        socket.wait()
        ban = mod.act("ban", ann, hours=2, reason=why)
        with pytest.raises(ConnectionClosed, match=r"4401.*You are banned until"):
            socket.next("never")
    told = bob.http.post("/session", headers={"Cookie": f"outflank={ann.token}"})
    assert told.json()["ban"] == {"reason": why, "until": ban["at"] + 2 * 3600 * 1000}
    assert "set-cookie" not in told.headers
    assert bob.get(room)["game"]["result"] == {"winner": "white", "reason": "left"}
    assert event.get()["standings"] == []

    upkeep = players.keys(ann.id).upkeep
    until(lambda: site.redis.zscore(upkeep, ann.id) == ban["until"])
    with stored_player(site, ann) as record:
        record.conduct.rulings[0].until = 1
    site.redis.zadd(upkeep, {ann.id: 1})
    until(lambda: ann.http.get("/me").is_success)


def test_a_banned_account_leaves_its_queue_and_is_back_when_every_ban_is_undone(site, mod, ann):
    ann.sign_up().seek(pool="correspondence")
    waiting = mod.fetch("/queue", pool="correspondence")
    short, endless = mod.act("ban", ann, hours=1), mod.act("ban", ann, hours=None)
    assert sign_in(site, ann.name).json()["ban"]["until"] is None
    assert mod.fetch("/moderation/acts", text=ann.name)["total"] == 2
    assert mod.fetch("/moderation/players", name=ann.name)["players"][0]["id"] == ann.id
    mod.undo(endless)
    assert sign_in(site, ann.name).json()["ban"]["until"] == short["until"]
    mod.undo(short)
    refusal(mod.attempt_undo(short), 409, "cannot_undo")
    assert [it["undoes"] for it in mod.log(ann)] == [None, None, endless["id"], short["id"]]
    assert ann.http.get("/me").status_code == 401, "a ban ends an account's sessions for good"
    ann.use(ok(sign_in(site, ann.name))["token"])
    assert ann.fetch("/queue", pool="correspondence") == waiting


def test_the_banned_export_and_delete_their_data_and_are_shut_out_until_the_ban_ends(site, mod):
    cheat, _, game_id, _ = cheated(site, mod)
    guest, signing_up = site.player(), {"name": cheat.name, "password": PASSWORD}
    ban = mod.act("ban", cheat, hours=None)
    mod.act("ban", guest, hours=1)
    cheat.use(sign_in(site, cheat.name).json()["ban"]["token"])
    refusal(cheat.http.post("/rooms", json={"mode": "online"}), 401, "bad_token")
    own = cheat.fetch("/me/export")
    assert (game_id in str(own["games"]), own["moderation"]["acts"][0]["id"]) == (True, ban["id"])
    refusal(cheat.http.post("/me/delete", json={"password": "wrong"}), 403, "wrong_secret")
    for each in (cheat, guest):
        gone = each.http.post("/me/delete", json={"password": PASSWORD})
        assert (gone.status_code, gone.headers.get("set-cookie")) == (204, None)
        until(lambda it=each: mod.dossier(it)["player"]["deleted"])
        told = each.http.post("/session", headers={"Cookie": f"outflank={each.token}"})
        assert told.json()["ban"]["deleted"]
        refusal(each.http.get("/me/export"), 401, "bad_token")

    until(lambda: site.redis.zscore(players.keys(cheat.id).upkeep, cheat.id) is None)
    assert cheat.name.encode() not in site.redis.hget(players.keys(cheat.id).player, "record")
    site.redis.set(claim_key(names.key(cheat.name)), f"{cheat.id} 1")  # long ago
    refusal(site.player().http.post("/sign-up", json=signing_up), 409, "name_taken")
    mod.undo(ban)
    upkeep = players.keys(guest.id).upkeep
    until(lambda: site.redis.zscore(upkeep, guest.id) == mod.log(guest)[0]["until"])
    with stored_player(site, guest) as record:
        record.conduct.rulings[0].until = 1
    site.redis.zadd(upkeep, {guest.id: 1})
    until(lambda: not any(site.redis.exists(players.keys(it.id).player) for it in (cheat, guest)))
    site.player().sign_up(cheat.name)


def test_the_sites_own_report_is_found_by_any_word_of_the_name_it_was_made_under(site, mod, ann):
    word, flag = secrets.token_hex(4), {"id": ann.id, "topic": "TOPIC_ENGINE", "player_id": ann.id}
    name = ann.sign_up(f"Player {word}").name
    for _ in range(2):
        docket(site, "FileReport", report=flag)
        (found,) = mod.fetch("/moderation/reports", text=word)["reports"]
        assert found["name"] == name
        mod.act("rename", ann)


def test_a_name_that_a_director_typed_is_screened_and_can_be_changed_and_given_back(mod, ann, bob):
    event = Event(ann, over_the_board=True)
    refusal(event.send("entrants", name="BigAss"), 422, "offensive_name")
    rude, _ = event.enter("Rude", "Polite")
    (own,) = event.join(bob)
    about = {"measure": "rename_entrant", "tournament": event.id}
    for entrant in (own, "99"):
        refusal(mod.attempt(**about, entrant=entrant), 404, "no_such_entrant")
    renaming = mod.act(**about, entrant=rude, name="Plain")
    assert (renaming["former_name"], event.get()["name"]) == ("Rude", "Club night")
    assert set(column(event.get(), "name")) == {"Plain", "Polite", bob.name}
    assert ann.me()["messages"][0]["measure"] == "rename_entrant"
    mod.undo(renaming)
    assert set(column(event.get(), "name")) == {"Rude", "Polite", bob.name}


def test_players_and_tournaments_are_renamed_and_get_their_names_back(site, mod, ann, bob):
    old, new = ann.sign_up().name, f"Polite {secrets.token_hex(3)}"
    renaming = mod.act("rename", ann, name=new)
    assert ok(sign_in(site, old))["player"]["name"] == new
    refusal(mod.attempt("rename", bob, name=new), 409, "name_taken")
    assert mod.act("rename", bob)["name"] == bob.me()["name"]
    mod.undo(renaming)
    assert ann.me()["name"] == old

    event = Event(ann, over_the_board=True)
    ok(report(bob, tournament=event.id))
    assert mod.reports(ann)[0]["name"] == "Club night"
    renaming = mod.act("rename_tournament", tournament=event.id, name="Quiet night")
    event.do("rounds", pairings=[event.enter("Ann", "Bob")])
    assert event.do("results", round=1, black="1", black_discs=40)["name"] == "Quiet night"
    until(lambda: ann.fetch("/me/tournaments", finished=True)["tournaments"])
    site.redis.delete(tournament_key(event.id))
    mod.undo(renaming)
    assert ann.fetch("/me/tournaments", finished=True)["tournaments"][0]["name"] == "Club night"


def test_rating_is_given_back_once_even_after_the_cheat_has_gone(site, mod):
    cheat, ann, game_id, points = cheated(site, mod)
    ok(report(ann, cheat, game=game_id))
    refusal(report(ann, mod, game=game_id), 422, "not_in_game")
    cheat.http.post("/me/delete", json={"password": PASSWORD}).raise_for_status()
    until(lambda: not site.redis.exists(players.keys(cheat.id).player))

    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(lambda _: mod.attempt("refund", cheat), range(4)))
    assert sorted(each.status_code for each in answers) == [200, 409, 409, 409]
    assert rating(ann) == ann.fetch("/leaderboards/rating")["me"]["score"] == 1500
    assert site.redis.zscore("board:{b}:rating:all", ann.id) == 1500
    assert [it["rating"] for it in ann.fetch(f"/players/{ann.id}")["ratings"]] == [
        1500 - points,
        1500,
    ]
    assert [it["points"] for it in ann.me()["messages"][0]["credits"]] == [points]
    mod.undo(mod.log(cheat)[0])
    assert rating(ann) == 1500 - points


def test_only_the_operator_deals_with_moderators(site, mod, ann, bob):
    def admin(*args):
        done = outflank("admin", *args, "--data", site.data)
        return done.stdout.decode() + done.stderr

    with pytest.raises(grpc.RpcError, match="only an account"):
        operator(site, "Impose", asker={"operator": True}, measure="MEASURE_APPOINT", player=bob.id)
    warning = mod.act("warn", ann.sign_up())
    assert "is a moderator" in admin("moderators", "add", ann.name)
    assert f"{ann.id}  {ann.name}" in admin("moderators", "list")
    assert ann.me()["moderator"]
    for answer in (mod.attempt("warn", ann), mod.attempt("warn", mod), mod.attempt_undo(warning)):
        refusal(answer, 403, "for_operator")
    ok(report(bob, ann, "\n rude"))
    assert f"from {bob.name} ({bob.id})  'rude'" in admin("reports")
    admin("moderators", "remove", ann.name)
    refusal(ann.http.get("/moderation/reports"), 403, "not_moderator")

    admin("ban", bob.id, "--reason", "Enough")
    (ban,) = mod.log(bob)
    assert (ban["moderator"], ban["reason"]) == (None, "Enough")
    refusal(mod.attempt_undo(ban), 403, "for_operator")
    assert f"ban: {bob.name} ({bob.id})  by the operator  done" in admin("log", "--count", "1")
    admin("undo", ban["id"])
    assert bob.me()["messages"] == []


def test_the_log_and_its_effects_agree_wherever_a_service_stops(site, mod):
    def stages(player):
        answer = mod.http.get("/moderation/acts", params={"player": player.id})
        return answer.is_success and [each["stage"] for each in answer.json()["acts"]]

    (cheat, ann, *_), troll = cheated(site, mod), site.player()
    (event := Event(ann)).join(troll)
    with site.without("archive"):
        refusal(mod.attempt("ban", troll, hours=None), 503, "unavailable")
        refusal(report(ann, troll), 503, "unavailable")
    site.wait_for_all()
    until(lambda: stages(troll) == [])
    assert troll.me()["messages"] == []

    # What profile leaves if it dies after the entry, and if it dies after the effect.
    refund = mod.act("refund", cheat, reason="Ann told us")
    assert "Ann told us" not in str(cheat.fetch("/me/export")) + str(ann.me())
    with site.without("profile", "tournament", wait=False):
        now = site.redis.time()[0] * 1000
        ban = {"id": ids.new_id(), "at": now, "measure": "MEASURE_BAN", "player_id": troll.id}
        docket(site, "LogAct", act=ban)
        docket(site, "SettleAct", id=refund["id"], stage="STAGE_UNDER_WAY")
    until(lambda: stages(troll) == stages(cheat) == ["done"], 120)
    until(site.is_ready, 120)
    site.wait_for_all()
    assert (rating(ann), len(ann.me()["messages"])) == (1500, 1)
    assert "ban" in troll.http.get("/me").json()
    assert event.get()["standings"] == []

    with site.without("tournament"):
        unfinished = ok(mod.attempt("ban", cheat, hours=1))
        assert (unfinished["stage"], cheat.http.get("/me").status_code) == ("under_way", 401)
        refusal(mod.attempt_undo(unfinished), 503, "unavailable")
    site.wait_for_all()
    until(lambda: stages(cheat) == ["done", "done"], 120)
