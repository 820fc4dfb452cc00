from outflank.profile.v1.record_pb2 import HistoryEntry
from outflank_profile.store.players import PlayerStore
from outflank_runtime import store
from outflank_runtime.settings import Settings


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
