"""Redis and the archive alone, and what fills them. tests/system has a whole site."""

import asyncio
from contextlib import contextmanager
from random import Random

import pytest
from sqlalchemy import select

from outflank.ai_worker.v1.review_pb2 import Review
from outflank.moderation.v1.state_pb2 import MEASURE_CLOSE, Act, Report
from outflank.profile.v1.record_pb2 import PlayerRecord
from outflank.rules.v1.records_pb2 import Record
from outflank_archive.dumps import merging
from outflank_archive.store import acts, continuations, dialects, games, libraries, reports, tables
from outflank_archive.store.database import Database
from outflank_cli.backup import files, kinds
from outflank_contracts import ids
from outflank_contracts.histories import rewards_in
from outflank_profile.store import players
from tests.support.backups import use_database
from tests.support.data import ROOT
from tests.support.generated import mixed_games
from tests.support.running import Running
from tests.support.waiting import until

FORMAT_1 = ROOT / "tests/data/format-1/site.backup"
ANN, BOB, CY, DI = PLAYERS = [letter * 16 for letter in "abcd"]


class Stores(Running):
    def __init__(self, data, database_url):
        super().__init__(data)
        self.services, self.database_url = self.named("archive"), database_url
        use_database(self, database_url)

    def ask(self, question):
        async def asking():
            database = Database(self.database_url)
            async with database.writing() as connection:
                answer = await question(connection)
            await database.close()
            return answer

        return asyncio.run(asking())

    def rows(self):
        """Once the explorer has counted every game. Which game is its sample is left to chance."""

        async def read(connection):
            return {
                name: rows
                for name, table in tables.METADATA.tables.items()
                for wanted in [select(*(it for it in table.c if it.name != "sample"))]
                if (rows := set(map(tuple, await connection.execute(wanted))))
            }

        until(lambda: not self.ask(lambda connection: continuations.owed(connection, 1)))
        return self.ask(read)

    def lose_database(self):
        async def empty(connection):
            for table in reversed(tables.METADATA.sorted_tables):
                await connection.execute(table.delete())

        self.ask(empty)

    def emptied(self):
        self.redis.execute_command("ACL SETUSER default +@all")
        self.redis.flushall()
        self.lose_database()
        return self

    def add_player(self, player_id, **fields):
        record = PlayerRecord(id=player_id, revision=1, **{"account": {}} | fields)
        stored = {"revision": 1, "record": record.SerializeToString()}
        self.redis.hset(players.keys(player_id).player, mapping=stored)

    def record(self, player_id):
        return PlayerRecord.FromString(self.redis.hget(players.keys(player_id).player, "record"))

    def fill(self, count=40, seed=0):
        """Games with reviews, and in every other table a row for each player, or one for all."""
        made = list(mixed_games(Random(seed), PLAYERS, count, 10**6))
        for player_id in PLAYERS:
            self.add_player(player_id)

        async def add(connection):
            await games.add(connection, made)
            await games.keep_reviews(connection, {it.id: Review(moves=[{}]) for it in made[::3]})
            played = Record(moves=["f5", "d6"], black="é盤", result={})
            await libraries.add(connection, "Old games", {ids.of_key(f"old {seed}"): played})
            for one, other in zip(PLAYERS, PLAYERS[::-1], strict=True):
                about = {"id": ids.of_key(f"{one} {seed}"), "player_id": one, "name": "é盤"}
                about["at"] = 2**45
                await reports.keep(connection, Report(**about, reporter_id=other, closed_by=one))
                await acts.keep(connection, Act(**about, measure=MEASURE_CLOSE, report_id=one))
            for table in OWNED:
                for player_id in PLAYERS if merging.OWNER in table.c else [None]:
                    row = {it.name: sample(it, player_id, seed) for it in table.c}
                    await dialects.put(connection, table, [row])

        self.ask(add)
        return made

    def other_keys(self):
        """Than the one that a restore leaves."""
        return [each for each in self.redis.keys() if each != b"restored"]  # noqa: SIM118

    def contents(self):
        """What is restored, but for what a restore moves on."""
        moving = dict.fromkeys([b"state", b"record", b"version", b"revision"])
        read = {
            b"string": self.redis.get,
            b"hash": lambda key: self.redis.hgetall(key) | moving,
            b"zset": lambda key: self.redis.zrange(key, 0, -1, withscores=True),
            b"set": self.redis.smembers,
            b"list": lambda key: self.redis.lrange(key, 0, -1),
        }
        keys = filter(kinds.is_restored, self.redis.keys())
        return {it: read[self.redis.type(it)](it) for it in keys if b"unarchived" not in it}

    @contextmanager
    def configured(self, **settings):
        names = {name.replace("_", "-"): value for name, value in settings.items()}
        before = {name: self.redis.config_get(name)[name] for name in names}
        try:
            for name, value in names.items():
                self.redis.config_set(name, value)
            yield
        finally:
            for name, value in before.items():
                self.redis.config_set(name, value)


_FILLED = "departures", "games", "reviews", "libraries", "library_games", "reports", "acts"
OWNED = [it for it in tables.originals() if it.name not in _FILLED]


def sample(column, player_id, seed):
    """What is hardest to get through a text file."""
    if isinstance(column.type, tables.Id):
        return player_id if column.name == merging.OWNER else ids.of_key(f"{seed}")
    samples = {str: "\\N\t\\.\r\n007 é盤\b", bytes: bytes(range(256)), int: 2**15 - 1, bool: True}
    if column.primary_key:
        samples |= {str: samples[str] + "'" * seed, int: samples[int] - seed}
    samples[float] = 1234.5678901234567
    return None if column.nullable else samples[column.type.python_type]


def refusal(command, site, path, **options):
    with pytest.raises(SystemExit) as stopped:
        command(site, path, **options)
    assert "\n" not in str(stopped.value)
    return str(stopped.value)


def rewrite(file, change):
    with file.open("rb") as opened:
        chunks = list(files.Backup(opened, "").chunks())
    with file.open("wb") as opened, files.writing(opened) as write:
        for chunk in change(chunks):
            write(chunk)


def owners(site):
    rows = site.rows()
    held = (rewards_in(games.game_in(*row)) for row in rows["games"])
    found = {player_id for each in held for player_id in each}
    named = [it for it in tables.METADATA.sorted_tables if merging.OWNER in it.c]
    for table in set(named) - {tables.DEPARTURES}:
        found |= {row[table.c.keys().index(merging.OWNER)] for row in rows[table.name]}
    return found
