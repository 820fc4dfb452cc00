"""From a turn to the command that answers it, whatever the engine does."""

import logging
import time

from outflank_cli.bot.engines import Engines
from outflank_cli.bot.gtp import RESIGN
from outflank_cli.bot.site import Site
from outflank_cli.bot.turns import Turn, allowance
from outflank_cli.bot.wishes import Json, Protocol
from outflank_engine.program import ProgramFailed
from outflank_engine.rules import Position

log = logging.getLogger(__name__)

TRIES = 3


class Mover:
    def __init__(self, site: Site, engines: Engines, move_seconds: int) -> None:
        self._site = site
        self._engines = engines
        self._move_seconds = move_seconds
        # Turns in a row on which every try failed.
        self.failed_turns = 0

    async def command(self, game: Json) -> Json | None:
        """None if the engine has failed in a game that can wait for it to be mended."""
        began, turn = time.monotonic(), Turn.of(game)
        resignation = {"type": "resign", "game": game["id"]}
        if turn.start != Position.start() and self._engines.protocol is Protocol.GTP:
            log.warning("GTP can't set up this game's position. Resigning.")
            return resignation
        for _ in range(TRIES):
            try:
                allowed = allowance(game, self._site.now(), self._move_seconds)
                square = await self._engines.choose(turn, allowed)
            except ProgramFailed as failure:
                log.warning("%s It will be started afresh.", failure)
                continue
            self.failed_turns = 0
            if square == RESIGN:
                return resignation
            think_ms = round((time.monotonic() - began) * 1000)
            return {"type": "move", "square": square, "turn": game["turn"], "think_ms": think_ms}
        if game["terms"]["days"]:
            log.error("The engine failed %d times on one turn. That game will wait.", TRIES)
            return None
        log.error("The engine failed %d times on one turn. Resigning.", TRIES)
        self.failed_turns += 1
        return resignation
