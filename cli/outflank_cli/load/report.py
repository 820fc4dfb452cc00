"""The figures of a run, for programs and for people."""

import math

from pydantic import BaseModel
from rich.console import Console
from rich.markup import escape
from rich.table import Table

from outflank_cli.load.plan import LEVELS, Plan
from outflank_cli.load.tally import Tally
from outflank_cli.load.usage import GENERATOR, Reading

_TITLES = {
    "move": "A move, to the opponent",
    "watcher": "A move, to a watcher",
    "timeout": "A timeout's automatic move",
    "flag": "A loss on time",
    **{level: f"{level.title()}'s reply" for level in LEVELS},
}


class Waits(BaseModel):
    count: int
    p50: float
    p90: float
    p99: float
    max: float


class Part(BaseModel):
    cores: float
    memory_mb: float


class Figures(BaseModel):
    seconds: float
    rooms: dict[str, int]
    sockets: int
    moves: int
    messages: int
    waits_ms: dict[str, Waits]
    parts: dict[str, Part]
    errors: dict[str, int]


def figures(plan: Plan, tally: Tally, usage: list[Reading]) -> Figures:
    return Figures(
        seconds=plan.seconds,
        rooms=plan.rooms,
        sockets=plan.sockets,
        moves=tally.moves,
        messages=tally.messages,
        waits_ms={what: waits_of(tally.waits[what]) for what in _TITLES if what in tally.waits},
        parts={
            each.part: Part(
                cores=round(each.cpu_seconds / plan.seconds, 4),
                memory_mb=round(each.memory_bytes / 1e6, 1),
            )
            for each in usage
        },
        errors=dict(tally.errors.most_common()),
    )


def waits_of(seconds: list[float]) -> Waits:
    ordered = sorted(seconds)

    def at(share: float) -> float:
        return round(1000 * ordered[math.ceil(share * len(ordered)) - 1], 2)

    return Waits(count=len(ordered), p50=at(0.5), p90=at(0.9), p99=at(0.99), max=at(1))


def show(run: Figures) -> None:
    console, rate = Console(highlight=False, soft_wrap=True), run.moves / run.seconds
    rooms = ", ".join(f"{count:,} {kind}" for kind, count in run.rooms.items())
    console.print(f"Rooms: {rooms}. Sockets: {run.sockets:,}.")
    console.print(f"Moves: {run.moves:,} in {run.seconds:g} s, or {rate:,.0f} a second.\n")
    waits = _table("Wait, in ms", "count", "median", "p90", "p99", "longest")
    for what, each in run.waits_ms.items():
        times = (f"{ms:,.1f}" for ms in (each.p50, each.p90, each.p99, each.max))
        waits.add_row(_TITLES[what], f"{each.count:,}", *times)
    if run.waits_ms:
        console.print(waits, "")

    site = {name: part for name, part in run.parts.items() if name != GENERATOR}
    whole = Part(
        cores=sum(part.cores for part in site.values()),
        memory_mb=sum(part.memory_mb for part in site.values()),
    )
    parts = _table("Part", "cores", "CPU ms a move", "MB")
    rows = [*sorted(site.items()), ("the site", whole)] if site else []
    for name, part in (*rows, (GENERATOR, run.parts[GENERATOR])):
        each_move = f"{1000 * part.cores / rate:.2f}" if rate else "-"
        cells = name, f"{part.cores:.2f}", each_move, f"{part.memory_mb:,.0f}"
        parts.add_row(*cells, style="bold" if part is whole else None)
    console.print(parts)
    if not site:
        console.print("\nThe site isn't running here. For one elsewhere, give --prometheus.")
    if run.parts[GENERATOR].cores > 0.7:
        console.print("\nThe generator is near a full core, so some of the waiting is its own.")
    if run.errors:
        console.print("\n[bold red]Rooms that met trouble")
    for error, count in run.errors.items():
        console.print(f"{count:6,}  {escape(error)}")


def _table(title: str, *columns: str) -> Table:
    table = Table(title, box=None, pad_edge=False)
    for column in columns:
        table.add_column(column, justify="right")
    return table
