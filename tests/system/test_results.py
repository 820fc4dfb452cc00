from outflank.profile.v1.record_pb2 import HistoryEntry
from outflank_profile.store.players import PlayerStore
from outflank_runtime.process.settings import Settings
from outflank_runtime.redis import store
from tests.support.api import play, rewards, start_game
from tests.support.clocks import LONG_TURN, time_out


async def test_of_two_games_that_change_a_player_alike_the_second_is_not_taken_for_a_repeat(
    doubled,
):
    ann, redis = doubled.player(), store.connect(Settings(**doubled.shared))
    players = PlayerStore(redis)
    records = {game_id: await players.load(ann.id) for game_id in ("first", "second")}
    stood = []
    for game_id, record in records.items():
        record.progress.games_played += 1
        stood.append(await players.commit(record, None, (1, HistoryEntry(game_id=game_id))))
    await redis.aclose()
    assert stood == [True, False]


def test_a_teammate_who_never_came_is_not_stored_as_a_loser(site, ann, bob):
    cat = site.player()
    room = start_game(ann, bob, cat, turn_seconds=LONG_TURN)
    bob.do(room, "resign")
    with cat.socket(room) as socket:
        socket.wait()
    ann.wait(room, lambda now: not now["members"][2]["connected"])
    room = play(ann.do(room, "start"), [ann, bob], "f5f6")
    assert room["game"]["absent"] == [cat.id]
    time_out(site, ann.do(room, "resign"))
    rewards(bob, room)
    assert [each.me()["games_played"] for each in (ann, bob, cat)] == [1, 1, 0]
