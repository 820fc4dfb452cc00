"""A data folder that the last release wrote opens whole, however often the move is cut off."""

from random import Random

import pytest

from outflank.profile.v1.record_pb2 import GameRecord, HistoryEntry
from outflank_contracts import ids
from outflank_profile.store import games, players
from outflank_runtime.redis.restoring import BACKING_UP
from tests.support.api import play, rewards, start_game
from tests.support.data import WIPE_OUT
from tests.support.populated import OPENING, holds, populate, shown
from tests.support.running import Running
from tests.support.served import Served
from tests.support.stored import has_let_go
from tests.support.waiting import until
from tests.upgrade.mixed import RELEASED_PYTHON

COPIES = 3000
PLAYING = "Ann", "Bob", "Cy", "API", "guest", "other guest"


def multiply(site, game_id, count):
    """Stores copies of a game between two, as the last release stores a game. The newest first."""
    game, copies = GameRecord.FromString(site.redis.get(games.game_key(game_id))), [game_id]
    pipeline = site.redis.pipeline(transaction=False)
    for _ in range(count):
        game.id, game.result.at = ids.new_id(), game.result.at - 1
        copies.append(game.id)
        pipeline.set(games.game_key(game.id), game.SerializeToString())
        for each in game.contestants:
            entry = HistoryEntry(game_id=game.id, reward={"experience": 10}).SerializeToString()
            pipeline.zadd(players.keys(each.player.id).games, {entry: game.result.at})
    pipeline.execute()
    return copies


@pytest.mark.timeout(900)
def test_a_data_folder_of_format_1_is_served_while_it_moves_and_through_kills(tmp_path):
    data, random = tmp_path / "data", Random(1)
    released = RELEASED_PYTHON.with_name("outflank")
    with Served(data, program=released) as old:
        made, pair = populate(old, program=released), (old.player(), old.player())
        rewards(pair[0], room := play(start_game(*pair), pair, WIPE_OUT))
        copies, before = multiply(old, room["game"]["id"], COPIES), shown(old.url, made)
        old.redis.set(BACKING_UP, "a test")  # which keeps the move from starting

    with Running(data) as site:
        assert holds(before, shown(site.url, made)) == before
        everyone = [site.player(made.tokens[who]) for who in PLAYING]
        reader, history = everyone[0], players.keys(pair[0].id).games
        for mode in ("ranked", "online", "teams", "local"):
            room = reader.get({"id": made.rooms[mode]})
            rewards(reader, play(room, everyone, WIPE_OUT.removeprefix(OPENING)))
        before = shown(site.url, made)

        def left():
            for game_id in random.sample(copies, 2):
                assert reader.fetch(f"/games/{game_id}")["id"] == game_id
            return site.redis.zcard(history)

        for parts in (["profile"], ["archive"], ["redis"], {each.name for each in site.children}):
            site.wait_for_archive()
            had = until(lambda: reader.http.get(f"/games/{copies[0]}").is_success and left())
            site.redis.delete(BACKING_UP)
            until(lambda: site.redis.zcard(history) < had, 120)  # noqa: B023
            site.redis.set(BACKING_UP, "a test")
            with site.without(*parts):
                pass
        assert 0 < site.redis.zcard(history) < COPIES, "every kill came in mid-move"
        path = f"/players/{pair[0].id}/games"
        assert until(lambda: reader.http.get(path).json().get("score"), 120)["games"] == len(copies)
        assert shown(site.url, made) == before

        site.redis.delete(BACKING_UP)
        until(lambda: left() == 0, 120)
        until(lambda: has_let_go(site), 120)
        assert shown(site.url, made) == before
        for player in (site.player(each.token) for each in pair):
            assert [each["game"]["id"] for each in player.fetch("/me/export")["games"]] == copies
