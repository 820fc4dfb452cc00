"""Once play is over, holds the site's records against what its players were told."""

from collections import Counter
from contextlib import suppress
from itertools import pairwise

from outflank.room.v1.state_pb2 import Room
from outflank_profile.store.games import game_key
from outflank_profile.store.players import keys
from outflank_room.store.records import room_key
from tests.faults import events
from tests.support.waiting import until

# A blip that is too short to count as an outage, and a busy test machine on top.
UNNOTICED_MS = 4000


def audit(stack, ledger, players, patience):
    """Adds to the ledger's breaches. Results get `patience` seconds to be confirmed."""
    with suppress(AssertionError):
        until(lambda: not _unconfirmed(stack, ledger), patience)
    for game_id in _unconfirmed(stack, ledger):
        ledger.breach("unconfirmed", f"game {game_id}")
    # So that what follows is read from the archive.
    with suppress(AssertionError):
        until(lambda: not _in_redis(stack, ledger, players), max(patience, 20))
    for key in _in_redis(stack, ledger, players):
        ledger.breach("not archived", key)
    for room_id, versions in ledger.versions.items():
        if (kept := _stored(stack, room_id).version) < max(versions):
            ledger.breach("backwards", f"room {room_id} is at {kept}, but showed {max(versions)}")
    for game_id, told in ledger.games.items():
        _audit_game(ledger, game_id, told, players[0].http.get(f"/games/{game_id}"))
    for player in players:
        _audit_player(ledger, player)
    events.audit(ledger, players, patience)
    for crash in stack.crashes():
        ledger.breach("crash", crash)


def _stored(stack, room_id):
    return Room.FromString(stack.redis.hget(room_key(room_id), "state") or b"")


def _unconfirmed(stack, ledger):
    rooms = (_stored(stack, room_id) for room_id in ledger.versions)
    return [each.game.id for room in rooms for each in room.unconfirmed]


def _in_redis(stack, ledger, players):
    histories = (key for each in players for key in keys(each.id)[1:3])
    return [key for key in (*map(game_key, ledger.games), *histories) if stack.redis.exists(key)]


def _audit_game(ledger, game_id, told, answer):
    if not told.result:
        ledger.breach("stuck", f"game {game_id} never ended")
    elif not answer.is_success:
        ledger.breach("lost game", f"game {game_id} has no record")
    else:
        record = answer.json()
        kept = dict(enumerate(record["moves"]))
        if record["moves"] != told.moves or not told.acknowledged.items() <= kept.items():
            ledger.breach("lost move", f"game {game_id} is recorded with other moves")
        resigned = [each["id"] for each in record["players"] if each["out"] == "resigned"]
        if record["result"] != told.result or resigned != [told.resigned] * bool(told.resigned):
            ledger.breach("two results", f"game {game_id} is recorded as {record['result']}")
        if told.terms["clock"]:
            _audit_clock(ledger, told, record)


def _audit_clock(ledger, told, record):
    # The banks stand still for the first two.
    for place, charged in list(enumerate(record["move_ms"] or (), told.given))[2:]:
        ledger.overcharges.append(over := charged - told.thoughts[place])
        if over > UNNOTICED_MS:
            ledger.breach("overcharged", f"game {record['id']}: move {place + 1} by {over} ms")
    if told.sleeper:
        late = record["finished_at"] - max(told.deadlines)
        loser = [each["id"] for each in record["players"] if each["out"]]
        lasted = record["finished_at"] - record["started_at"]
        if loser != [told.sleeper] or lasted < 30_000 or not 0 < late < 2000 + UNNOTICED_MS:
            ledger.breach("wrong flag", f"game {record['id']}: after {lasted} ms, {late} ms late")


def _audit_player(ledger, player):
    def compare(what, found, expected):
        if found != expected:
            ledger.breach("miscounted", f"{player.id}'s {what}: {found}, not {expected}")

    games = {
        game_id: told
        for game_id, told in ledger.games.items()
        if player.id in told.colours and told.result
    }
    profile, history = player.fetch(f"/players/{player.id}"), _history(player)
    listed = Counter(each["game"]["id"] for each in history)
    compare("extra history", listed - Counter(games.keys()), {})
    compare("missing history", games.keys() - listed.keys(), set())
    compare("games played", profile["games_played"], len(games))
    for each in history:
        if (told := games.get(each["game"]["id"])) and player.id in told.rewards:
            compare("reward", each["reward"], told.rewards[player.id])

    progression = player.fetch("/progression")
    barred = _barred_as_farming(player.id, history)
    earning = [told for game_id, told in games.items() if game_id not in barred]
    experience = sum(_earned(progression, told, player.id) for told in earning)
    bonus = progression["achievement_experience"] * len(profile["achievements"])
    compare("experience", profile["reversi"]["experience"], experience)
    compare("account's experience", profile["account"]["experience"], experience + bonus)
    compare("score for experience", _score(player, "experience"), experience)
    for level in {told.level for told in games.values()} - {None}:
        wins = sum(
            told.level == level and told.result["winner"] == told.colours[player.id]
            for told in earning
        )
        compare(f"wins against {level}", profile["computer_wins"].get(level, 0), wins)
        compare(f"score against {level}", _score(player, f"wins_{level}"), wins)

    compare(
        "ranked games", profile["ranked_games"], sum(it.mode == "ranked" for it in games.values())
    )
    for pool, board in (("turn", "rating"), ("xot", "rating_xot")):
        ranked = sum(told.terms["pool"] == pool for told in games.values())
        in_pool = (each for each in reversed(history) if each["game"]["terms"]["pool"] == pool)
        changes = [each["reward"]["rating"] for each in in_pool]
        compare(
            f"games in {pool}", (profile["pools"][pool]["games"], len(changes)), (ranked, ranked)
        )
        ratings = [1500, *(each["after"] for each in changes)]
        steps = [(each["before"], each["after"]) for each in changes]
        compare("changes of rating", steps, list(pairwise(ratings)))
        chart = player.fetch(f"/players/{player.id}", pool=pool)["ratings"]
        compare("chart", [each["rating"] for each in chart], ratings[1:][-500:])
        compare("rating", profile["pools"][pool]["value"], ratings[-1])
        compare("score for rating", _score(player, board), ratings[-1] if ranked else 0)


def _barred_as_farming(player_id, history):
    """The games that the site says it was, where the published rules can bear that out.

    Which of a day's games were the first depends on the order in which their results arrived.
    """
    played = [each["game"] for each in history]
    short = {game["id"] for game in played if len(game["moves"]) - game["given"] < 20}
    met = Counter(it["id"] for game in played for it in game["players"] if it["id"] != player_id)
    may_be = short if len(short) > 3 else set()
    for game in played:
        if any(met[each["id"]] > 20 for each in game["players"] if each["id"] != "computer"):
            may_be = may_be | {game["id"]}
    said = (it for it in history if it["reward"]["withheld"] and not it["reward"]["experience"])
    return {each["game"]["id"] for each in said} & may_be


def _history(player):
    path = f"/players/{player.id}/games"
    pages = range(1, player.fetch(path)["pages"] + 1)
    return [each for page in pages for each in player.fetch(path, page=page)["games"]]


def _score(player, board):
    place = player.fetch(f"/leaderboards/{board}")["me"]
    return place["score"] if place else 0


def _earned(progression, told, player_id):
    """By the published table, from the game as it was shown."""
    by_hand = told.movers.count(player_id)
    if player_id in (told.resigned, told.sleeper) or (
        told.result["reason"] != "board" and by_hand < 5
    ):
        return 0
    (row,) = (
        row
        for row in progression["earnings"]
        if (row["mode"], row["level"]) == (told.mode, told.level)
    )
    winner = told.result["winner"]
    return row["draw" if not winner else "win" if winner == told.colours[player_id] else "loss"]
