"""Finished games, as they reach the archive, without the time that playing them takes."""

import grpc

from outflank.archive.v1.archive_pb2 import StoreRequest
from outflank.archive.v1.archive_pb2_grpc import ArchiveServiceStub
from outflank.profile.v1.record_pb2 import GameRecord
from outflank.room.v1 import state_pb2 as pb
from outflank.rules.v1.rules_pb2 import COLOUR_BLACK as BLACK
from outflank.rules.v1.rules_pb2 import COLOUR_WHITE as WHITE
from outflank_cli import folders
from outflank_contracts import ids
from outflank_contracts.histories import add_reward
from outflank_contracts.modes import RANKED
from outflank_contracts.terms import Terms, message_of
from tests.support.data import EDGE_GAMES

START = 1_790_000_000_000
_TERMS = {True: message_of(RANKED), False: message_of(Terms())}


def game_between(random, blacks, whites, at, rated=False):
    """Of 60 timed moves. Its result is drawn by lot, and has nothing to do with them."""
    discs = random.getrandbits(64)
    game = GameRecord(
        format_version=1,
        id=ids.spelled(random.randbytes(10)),
        mode=pb.MODE_RANKED if rated else pb.MODE_LOCAL if blacks == whites else pb.MODE_ONLINE,
        started_at=max(0, at - 400_000),
        result={"winner": random.choice([BLACK, WHITE] * 4 + [0]), "reason": 1, "at": at},
        transcript=EDGE_GAMES["draw"]["moves"],
        position={"black": discs, "white": discs ^ (2**64 - 1)},
        terms=_TERMS[rated],
        move_ms=[500 + 50 * each for each in random.randbytes(60)],
    )
    for colour, team in ((BLACK, blacks), (WHITE, whites)):
        for player_id in team:
            place = game.contestants.add(colour=colour, player={"id": player_id})
            if rated:
                value = random.uniform(1000, 2000)
                place.rating.value, place.rating.deviation = value, random.uniform(50, 100)
                place.rating.volatility, place.rating.at = 0.09, game.started_at
                place.reward.rating.before, place.reward.rating.after = int(value), int(value) + 9
            if player_id == "computer":
                place.player.name = "Computer"
            elif blacks == whites:
                add_reward(game, player_id, place.reward)
            else:
                place.reward.experience = 30
    return game


def mixed_games(random, players, count, span_ms):
    """Of every kind, and some of them ending at the same moment."""
    for _ in range(count):
        a, b, c, d = random.sample(players, 4)
        blacks, whites, rated = random.choice(
            [
                ([a], [b], True),
                ([a], [b], False),
                ([a], ["computer"], False),
                (["computer"], [a], False),
                ([a], [a], False),
                ([a, b], [c, d], False),
            ]
        )
        yield game_between(random, blacks, whites, START + random.randrange(span_ms), rated)


def archive_games(site, games):
    with grpc.insecure_channel(folders.running_site(site.data).address_of("archive")) as channel:
        ArchiveServiceStub(channel).Store(StoreRequest(games=games), timeout=60)
