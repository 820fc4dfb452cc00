"""Fills a PostgreSQL archive with millions of games, in the order in which they ended.

The rows are those that the archive makes of a thousand games, with other ids and times. They go in
by COPY, with the indexes in place, so that those grow as a site's would.
"""

import hashlib
from dataclasses import dataclass
from random import Random

import asyncpg
from rich.progress import track

from outflank.profile.v1.record_pb2 import GameRecord
from outflank_archive.store import games, plays
from outflank_archive.store.database import Database
from outflank_archive.store.tables import PLAYS
from outflank_contracts import ids
from tests.support.generated import START, game_between

LOT = 50_000
SPACING_MS = 500
_STAND_INS = "b" * 16, "w" * 16
_TALLY = """INSERT INTO tallies SELECT player_id, colour, outcome, pool, count(*)
    FROM plays GROUP BY 1, 2, 3, 4"""


@dataclass
class Crowd:
    """A player has 100 games on average, and the busiest is in over 1% of them all."""

    games: int

    def __post_init__(self):
        self.players = [ids.of_key(f"player {n}") for n in range(self.games // 50)]

    def someone(self, random):
        """As likely as they are to be in a game."""
        return self.players[int(len(self.players) * random.random() ** 2.4)]

    def game_bits(self, number):
        return hashlib.blake2b(number.to_bytes(8), digest_size=10).digest()


def _pattern(random):
    game = game_between(random, *([each] for each in _STAND_INS), START, random.random() < 0.5)
    game.result.at = 0
    return games._row(game), [next(plays.rows_of(game, each)) for each in _STAND_INS]


def _rows(crowd, random, patterns, numbers):
    game_rows, play_rows = [], []
    black, white = (each.encode() for each in _STAND_INS)
    for number in numbers:
        while (first := crowd.someone(random)) == (second := crowd.someone(random)):
            pass
        (row, sides), at = random.choice(patterns), START + number * SPACING_MS
        record = row["record"].replace(black, first.encode()).replace(white, second.encode())
        game_id, pair = crowd.game_bits(number), (ids.bits_of(first), ids.bits_of(second))
        ending = GameRecord(result={"at": at}).SerializeToString()  # which parsing merges in
        game_rows.append((game_id, row["moves"], record + ending))
        for it, own, other in zip(sides, pair, pair[::-1], strict=True):
            kind = it["colour"], it["outcome"], it["rating"]
            play_rows.append((at, 0, *kind, own, game_id, other, it["pool"]))
    return game_rows, play_rows


async def fill(url, crowd):
    database, random = Database(url), Random(crowd.games)
    await database.open()
    await database.close()
    patterns, connection = [_pattern(random) for _ in range(1000)], await asyncpg.connect(url)
    for start in track(range(0, crowd.games, LOT), f"{crowd.games:,} games"):
        game_rows, play_rows = _rows(crowd, random, patterns, range(start, start + LOT))
        await connection.copy_records_to_table("games", records=game_rows)
        await connection.copy_records_to_table("plays", records=play_rows, columns=PLAYS.c.keys())
    await connection.execute(_TALLY)
    await connection.execute("VACUUM ANALYZE")  # as autovacuum would have done by now
    await connection.execute("CHECKPOINT")
    await connection.close()
