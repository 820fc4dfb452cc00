"""Takes results from the "game recorded" stream, a tournament's all in one commit."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress

from google.protobuf.message import DecodeError
from nats.aio.msg import Msg
from nats.errors import Error as NatsError

from outflank.profile.v1.recorded_pb2 import GameRecorded
from outflank_contracts.refusal import Grounds, Refused
from outflank_runtime.nats.bus import Bus
from outflank_runtime.nats.consumer import Puller
from outflank_runtime.nats.journal import GAMES_RECORDED, Reader
from outflank_runtime.process.logs import log
from outflank_runtime.rpc.calls import OUTAGES
from outflank_tournament.event.results import Ending, News, ending_of
from outflank_tournament.store.tournaments import Tournaments

BATCH = 500
# After a small batch, for more to gather.
REST_SECONDS = 0.2


class Intake(Puller):
    def __init__(self, bus: Bus, tournaments: Tournaments) -> None:
        super().__init__(bus, Reader(GAMES_RECORDED, "tournament"))
        self._tournaments = tournaments

    async def run(self, stopping: asyncio.Event) -> None:
        while not stopping.is_set():
            if messages := await self.fetch(BATCH):
                await self._take(messages)
                await asyncio.sleep(REST_SECONDS if len(messages) < BATCH else 0)

    async def _take(self, messages: Sequence[Msg]) -> None:
        carried: dict[str, list[Msg]] = defaultdict(list)
        endings: dict[str, dict[str, Ending]] = defaultdict(dict)
        for message in messages:
            recorded = GameRecorded()
            with suppress(DecodeError):
                recorded.ParseFromString(message.data)
            carried[tournament_id := recorded.game.terms.event.id].append(message)
            if tournament_id:
                endings[tournament_id][recorded.room_id] = ending_of(recorded.game)
        # One tournament's draw doesn't hold up another's results.
        await asyncio.gather(*(self._pass_on(it, endings[it], carried[it]) for it in carried))

    async def _pass_on(
        self, tournament_id: str, endings: dict[str, Ending], messages: Sequence[Msg]
    ) -> None:
        """What isn't acknowledged comes again."""
        try:
            if tournament_id:
                await self._tournaments.apply(tournament_id, News(ended=endings))
        except Refused as refusal:
            if refusal.grounds is not Grounds.NOT_FOUND:
                return
        except OUTAGES:
            return
        except Exception:
            log.exception("some results failed", tournament=tournament_id)
            return
        with suppress(NatsError):
            for message in messages:
                await message.ack()
