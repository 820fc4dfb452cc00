"""Takes games from the "game recorded" stream, as many in one transaction as are waiting.

A game that the stream loses, or that is passed over here, is still owed in Redis.
"""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import suppress

from google.protobuf.message import DecodeError
from nats.aio.msg import Msg
from nats.errors import Error as NatsError
from prometheus_client import Counter

from outflank.profile.v1.record_pb2 import GameRecord
from outflank.profile.v1.recorded_pb2 import GameRecorded
from outflank_archive.store import games
from outflank_archive.store.database import Away, Database
from outflank_contracts.stored import NEWEST_LAYOUT
from outflank_runtime.nats.bus import Bus
from outflank_runtime.nats.consumer import Puller
from outflank_runtime.nats.journal import GAMES_RECORDED, Reader
from outflank_runtime.process.logs import log

BATCH = 500
RETRY_SECONDS = 1
# After a small batch, for more to gather. A transaction costs far more than a game in it.
REST_SECONDS = 0.25

TAKEN = Counter("outflank_games_taken_in", "Games that the archive took from the stream.")


class Intake(Puller):
    def __init__(self, bus: Bus, database: Database) -> None:
        super().__init__(bus, Reader(GAMES_RECORDED, "archive"))
        self._database = database

    async def run(self, stopping: asyncio.Event) -> None:
        while not stopping.is_set():
            if not (messages := await self.fetch(BATCH)):
                continue
            # What isn't acknowledged comes again.
            try:
                await self._take(messages)
            except Away:
                await asyncio.sleep(RETRY_SECONDS)
            except Exception:
                log.exception("a batch of games failed")
                await asyncio.sleep(RETRY_SECONDS)
            else:
                await asyncio.sleep(REST_SECONDS if len(messages) < BATCH / 10 else 0)

    async def _take(self, messages: Sequence[Msg]) -> None:
        async with self._database.writing() as connection:
            await games.add(connection, list(_understood(messages)))
        TAKEN.inc(len(messages))
        with suppress(NatsError):
            for message in messages:
                await message.ack()


def _understood(messages: Sequence[Msg]) -> Iterator[GameRecord]:
    for message in messages:
        with suppress(DecodeError):
            game = GameRecorded.FromString(message.data).game
            if game.format_version <= NEWEST_LAYOUT:
                yield game
