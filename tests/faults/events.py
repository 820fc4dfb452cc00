"""Tournaments that go on through the faults, and the audit of what they showed."""

import asyncio
import itertools
import time
from contextlib import suppress
from functools import partial

from redis import RedisError

from outflank_tournament.event.boards import still_open
from outflank_tournament.store import records
from tests.faults.seat import Seat
from tests.support.waiting import until

# An odd number, so that there are byes.
ENTRANTS = {"swiss": 5, "arena": 4}
RULES = {"swiss": {"rounds": 3, "break_seconds": 0}, "arena": {"minutes": 720}}
ARENA_SECONDS = 60
LOOK_SECONDS = 0.5


async def hold(crowd, system, bots):
    """One after another. The first bot directs, and plays too."""
    while not crowd.closing:
        await _Event(crowd, system, bots).run()


class _Event:
    def __init__(self, crowd, system, bots):
        self._crowd, self._system, self._bots = crowd, system, bots
        self._director, self._ledger = bots[0], crowd.ledger
        self._is_over = False

    async def run(self):
        body = {"name": "Storm", "system": self._system, "clock": {"initial": 120}}
        made = await self._director.order("/tournaments", **body, **RULES[self._system])
        self._id, self._path = made["id"], f"/tournaments/{made['id']}"
        for bot in self._bots:
            await bot.order(f"{self._path}/join")
        await asyncio.gather(self._direct(), *map(self._play, self._bots))

    async def _direct(self):
        shown, began = await self._director.order(f"{self._path}/start"), time.monotonic()
        while not shown["finished"]:
            self._ledger.tournament_shown(shown)
            is_time = self._system == "arena" and time.monotonic() > began + ARENA_SECONDS
            if (self._crowd.closing or is_time) and not shown["paused"]:
                await self._director.order(f"{self._path}/pause", unless="tournament_over")
            elif shown["paused"] and await asyncio.to_thread(self._is_quiet):
                await self._director.order(f"{self._path}/end")
            await asyncio.sleep(LOOK_SECONDS)
            shown = await self._director.ask("GET", self._path)
        self._ledger.tournament_shown(shown)
        self._is_over = True

    def _is_quiet(self):
        """Ending it would call off a game, even one whose room is too new to be shown."""
        with suppress(RedisError):
            stored = self._crowd.redis.hgetall(records.tournament_key(self._id))
            parts = {name.decode(): part for name, part in stored.items()}
            return not still_open(records.put_together(parts))
        return False

    async def _play(self, bot):
        """It finds its games as the room service has them, so it would come upon an orphan too."""
        while True:
            was_over = self._is_over
            for room in (rooms := (await bot.ask("GET", "/me/rooms"))["rooms"]):
                if len(rooms) > 1:
                    self._ledger.breach("paired twice", f"{bot.id} has two games in {self._id}")
                async with Seat(bot, room) as seat:
                    await bot.play(seat, wait_for_reward=False)
            if was_over:
                return
            await asyncio.sleep(0 if rooms else LOOK_SECONDS)


def audit(ledger, players, patience):
    by_id = {each.id: each for each in players}
    for event_id, shown in ledger.tournaments.items():
        player = by_id[min(shown.players)]
        ledger.tournament_shown(final := player.fetch(f"/tournaments/{event_id}"))
        _audit_games(ledger, event_id, final, shown)
        if not final["finished"]:
            ledger.breach("stuck", f"tournament {event_id} never ended")
        elif shown.boards:
            try:
                until(partial(_is_archived, player, event_id), patience)
            except AssertionError:
                ledger.breach("not archived", f"tournament {event_id}")


def _is_archived(player, event_id):
    for page in itertools.count(1):
        listed = player.fetch("/me/tournaments", finished=True, page=page)
        if event_id in str(listed) or not listed["has_more"]:
            return event_id in str(listed)
    return None


def _audit_games(ledger, event_id, final, shown):
    played = {game_id for game_id, it in ledger.games.items() if it.tournament == event_id}
    boards = [it for each in final["rounds"] for it in each]
    for game_id in played - {each["game"] for each in boards}:
        ledger.breach("orphan", f"game {game_id} is on no board of {event_id}")
    if len(boards) != len(shown.boards):
        ledger.breach("paired twice", f"{event_id} has lost a board that it showed")
    sheets = {each["entrant"]: [] for each in final["standings"]}
    for board in (each for each in boards if not each["uncounted"]):
        told = ledger.games.get(board["game"])
        discs = 40 if not board["white"] else told and _discs(told)
        if board["black_discs"] != discs:
            ledger.breach("miscounted", f"{event_id} has {board}, where Black had {discs}")
        sheets[board["black"]].append(board["black_discs"])
        sheets.get(board["white"], []).append(64 - board["black_discs"])
    for each in final["standings"]:
        sheet = sheets[each["entrant"]]
        if (each["points"], each["discs"]) != (_points(sheet, final["system"]), sum(sheet)):
            ledger.breach("miscounted", f"{event_id} has {each}, from {sheet}")


def _discs(told):
    if not told.result:
        return None
    if (winner := told.result["winner"]) and told.result["reason"] != "board":
        return 64 * (winner == "black")
    return {"black": 64 - told.discs["white"], "white": told.discs["black"], None: 32}[winner]


def _points(sheet, system):
    total = 0
    for at, discs in enumerate(sheet):
        points = 1 if discs > 32 else 0.5 if discs == 32 else 0
        is_streak = at >= 2 and min(sheet[at - 2 : at]) > 32
        total += points if system != "arena" else points * (4 if is_streak else 2)
    return total
