"""Talks to the archive about its libraries. Whatever is cut short can be run again."""

import asyncio
import sys
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator, Sequence
from itertools import islice
from typing import TypeVar

from grpc.aio import AioRpcError
from rich.console import Console
from rich.progress import Progress

from outflank.archive.v1 import explorer_pb2 as pb
from outflank.archive.v1.explorer_pb2_grpc import ExplorerServiceStub
from outflank.rules.v1 import records_pb2
from outflank_contracts import ids
from outflank_contracts.refusal import Refused
from outflank_engine import Position
from outflank_engine.records import BadRecord, Record
from outflank_rules.importing import File, games_in
from outflank_rules.shipping import collected
from outflank_runtime.process.settings import Settings
from outflank_runtime.rpc import calls

Answer = TypeVar("Answer")

BATCH = 50


def load(site: Settings, name: str, files: Sequence[tuple[str, bytes]]) -> bool:
    """Whether every game was good."""
    counts = Counter[str]()
    games = _identified([File(*each) for each in files], counts)

    async def send(archive: ExplorerServiceStub) -> None:
        with _progress() as progress:
            task = progress.add_task("Loading", total=None)
            while batch := dict(islice(games, BATCH)):
                answer = await archive.AddToLibrary(pb.AddToLibraryRequest(name=name, games=batch))
                counts.update(added=answer.added, known=len(batch) - answer.added)
                progress.update(task, description=f"Loading: {counts.total():,} games")

    try:
        _run(site, send)
    except Refused as refusal:
        raise SystemExit(f"{', '.join(each for each, _ in files)}: {refusal.reason}") from None
    others = {
        "known": "Loaded before",
        "unusual": "Left out, as they begin from another position",
        "bad": "Could not be read",
    }
    print(f"Added to {name}: {_games(counts['added'])}.")
    for kind, words in others.items():
        if counts[kind]:
            print(f"{words}: {_games(counts[kind])}.")
    return not counts["bad"]


def show(site: Settings) -> None:
    listed = _run(site, lambda archive: archive.ListLibraries(pb.ListLibrariesRequest())).libraries
    print("\n".join(f"{each.name}: {_games(each.games)}" for each in listed) or "No libraries.")


def remove(site: Settings, name: str) -> None:
    async def ask(archive: ExplorerServiceStub) -> int:
        request, removed = pb.RemoveLibraryRequest(name=name), 0
        with _progress() as progress:
            task = progress.add_task("Removing", total=None)
            while not (answer := await archive.RemoveLibrary(request)).done:
                removed += answer.removed
                progress.update(task, description=f"Removing: {removed:,} games")
        return removed + answer.removed

    if not (removed := _run(site, ask)):
        raise SystemExit(f"outflank: no library is called {name}: see `outflank archive list`")
    print(f"Removed {name}: {_games(removed)}.")


def _identified(
    files: Sequence[File], counts: Counter[str]
) -> Iterator[tuple[str, records_pb2.Record]]:
    """A game is known by its year and moves, since only some files have its names.

    Two pairs of players do play the same game, so each repeat within a file is another.
    """
    repeats = Counter[tuple[str, str]]()
    for number, file, game in games_in(files):
        if isinstance(game, BadRecord):
            counts["bad"] += 1
            place = f"{file}, line {game.line}" if game.line else file
            print(f"{place}, game {number}: {game.reason}", file=sys.stderr)
        elif game.start != Position.start():
            counts["unusual"] += 1
        else:
            played = f"{game.date[:4]} {''.join(game.moves)}"
            repeats[file, played] += 1
            yield ids.of_key(f"library {repeats[file, played]} {played}"), _message(game)


def _message(game: Record) -> records_pb2.Record:
    whole = collected(0, game)
    record = whole.record
    record.ClearField("variations")
    record.ClearField("times")
    record.date = record.date.partition("_")[0]  # GGF adds the time of day
    if whole.HasField("result"):
        record.result.CopyFrom(whole.result)
    return record


def _run(site: Settings, work: Callable[[ExplorerServiceStub], Awaitable[Answer]]) -> Answer:
    address = site.address_of("archive")

    async def connected() -> Answer:
        async with calls.channel(address) as channel:
            return await work(ExplorerServiceStub(channel))

    try:
        return asyncio.run(connected())
    except AioRpcError:
        reason = f"the archive at {address} or its database doesn't answer: run this again"
        raise SystemExit(f"outflank: {reason}") from None


def _progress() -> Progress:
    return Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())


def _games(count: int) -> str:
    return f"{count:,} game{'s' * (count != 1)}"
