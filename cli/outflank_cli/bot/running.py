"""Wires the bot together, and runs it until it is told to stop."""

import asyncio
import logging
import signal
from contextlib import aclosing, closing
from dataclasses import dataclass, replace

from outflank_cli.bot.engines import Engines, Recipe
from outflank_cli.bot.mover import Mover
from outflank_cli.bot.online import Online
from outflank_cli.bot.site import CannotGoOn, Refusal, Site
from outflank_cli.bot.wishes import Protocol, Wishes
from outflank_engine.program import ProgramFailed

log = logging.getLogger(__name__)

STOP_SECONDS = 1


@dataclass(frozen=True)
class Plan:
    url: str
    token: str
    recipe: Recipe
    wishes: Wishes
    move_seconds: int
    pool: str | None
    tournament_ids: list[str]


def run(plan: Plan) -> bool:
    """False if it stopped because it could not go on."""
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%H:%M:%S", level="WARNING")
    logging.getLogger(__package__).setLevel("INFO")
    logging.getLogger("websockets").setLevel("CRITICAL")  # `Site` reports lost connections
    is_well = True
    try:
        asyncio.run(_until_stopped(plan))
    except* (CannotGoOn, ProgramFailed, Refusal) as causes:
        log.error("%s", _first(causes))
        is_well = False
    return is_well


async def _until_stopped(plan: Plan) -> None:
    playing, loop = asyncio.create_task(_play(plan)), asyncio.get_running_loop()
    waiting = asyncio.current_task()

    def stop() -> None:
        # A request that is cancelled just as it connects may carry on, so once is not enough.
        loop.call_later(STOP_SECONDS, stop)
        for task in asyncio.all_tasks() - {waiting} if not playing.done() else ():
            task.cancel()

    for number in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # nohup
            loop.add_signal_handler(number, stop)
    try:
        await playing
    except asyncio.CancelledError:
        log.info("Stopped. A live game waits a minute for the bot to come back, on its clock.")


async def _play(plan: Plan) -> None:
    with closing(Engines(plan.recipe)) as engines:
        await engines.prepare(max(1, plan.wishes.games))
        async with aclosing(Site(plan.url, plan.token)) as site:
            me = await site.get("/me")
            if not me["bot"]:
                raise CannotGoOn(
                    f"{me['name']} is not a bot. Give the bot an account of its own, and use an"
                    f" API token from {plan.url}/account."
                )
            log.info("%s is online at %s, speaking %s.", me["name"], plan.url, engines.protocol)
            wishes = replace(plan.wishes, sets_up_positions=engines.protocol is Protocol.NBOARD)
            mover = Mover(site, engines, plan.move_seconds)
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(Online(site, mover, wishes, plan.pool).stay())
                for tournament_id in plan.tournament_ids:
                    await _join(site, tournament_id)


async def _join(site: Site, tournament_id: str) -> None:
    """A refusal doesn't stop the bot, which may have games to go back to."""
    link = f"{site.url}/t/{tournament_id}"
    try:
        await site.post(f"/tournaments/{tournament_id}/join")
    except Refusal as refusal:
        log.error("Can't join %s: %s", link, refusal)
    else:
        log.info("Joined %s", link)


def _first(error: BaseException) -> BaseException:
    return _first(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error
