"""The figures of a run, for programs and for people."""

import math
from collections.abc import Iterable
from statistics import fmean
from typing import TypeVar

from pydantic import BaseModel
from rich.console import Console
from rich.markup import escape
from rich.table import Table

from outflank_cli.load.plan import LEVELS, Plan
from outflank_cli.load.tally import Tally
from outflank_cli.load.usage import GENERATOR, Reading, Weakened

_TITLES = {
    "move": "A move, to the opponent",
    "watcher": "A move, to a watcher",
    "timeout": "A timeout's automatic move",
    "flag": "A loss on time",
    **{level: f"{level.title()}'s reply" for level in LEVELS},
}
_SPELLS = {"before": "before", "surge": "in the surge", "after": "after"}

Value = TypeVar("Value")


class Waits(BaseModel):
    count: int
    p50: float
    p90: float
    p99: float
    max: float


class Part(BaseModel):
    cores: float
    memory_mb: float


class Answers(BaseModel):
    asked: int
    refused: int
    # In seconds from the start of the run.
    first_refused: float | None
    last_refused: float | None


class Spell(BaseModel):
    # The mean number of rooms in play.
    running: float
    waits_ms: dict[str, Waits]
    answers: dict[str, Answers]


class Figures(Spell):
    seconds: float
    rooms: dict[str, int]
    sockets: int
    moves: int
    messages: int
    parts: dict[str, Part]
    errors: dict[str, int]
    # None where the workers' counts can't be read.
    hurried: int | None
    below_level: int | None
    # With a surge.
    spells: dict[str, Spell]
    # Seconds from its end until each thing was last refused. None if it was until the run's end.
    recovered: dict[str, float | None]


def figures(plan: Plan, tally: Tally, usage: list[Reading], weakened: Weakened | None) -> Figures:
    return Figures(
        **dict(_spell(tally, 0, math.inf)),
        hurried=weakened and weakened.hurried,
        below_level=weakened and weakened.below_level,
        spells={name: _spell(tally, *span) for name, span in plan.spells.items()},
        recovered=_recovered(tally, plan.spells["after"][0]) if plan.spells else {},
        seconds=plan.seconds,
        rooms=plan.rooms,
        sockets=plan.sockets,
        moves=tally.moves,
        messages=tally.messages,
        parts={
            each.part: Part(
                cores=round(each.cpu_seconds / plan.seconds, 4),
                memory_mb=round(each.memory_bytes / 1e6, 1),
            )
            for each in usage
        },
        errors=dict(tally.errors.most_common()),
    )


def _spell(tally: Tally, begins: float, ends: float) -> Spell:
    def within(timed: Iterable[tuple[float, Value]]) -> list[tuple[float, Value]]:
        since_start = ((moment - tally.start, value) for moment, value in timed)
        return [each for each in since_start if begins <= each[0] < ends]

    waits = {
        what: within(zip(tally.began[what], tally.waits[what], strict=True))
        for what in _TITLES
        if what in tally.waits
    }
    return Spell(
        running=round(fmean([count for _, count in within(tally.running)] or [0]), 1),
        waits_ms={what: waits_of([wait for _, wait in it]) for what, it in waits.items() if it},
        answers={what: _answers(within(tally.answers[what])) for what in sorted(tally.answers)},
    )


def _answers(answers: list[tuple[float, bool]]) -> Answers:
    refused = [round(moment, 1) for moment, is_refused in answers if is_refused]
    return Answers(
        asked=len(answers),
        refused=len(refused),
        first_refused=min(refused, default=None),
        last_refused=max(refused, default=None),
    )


def _recovered(tally: Tally, fell_at: float) -> dict[str, float | None]:
    recovered: dict[str, float | None] = {}
    for what, answers in sorted(tally.answers.items()):
        last = max((moment for moment, is_refused in answers if is_refused), default=0)
        is_over = max(last, tally.start + fell_at) < max(answers)[0]
        recovered[what] = round(max(last - tally.start - fell_at, 0), 1) if is_over else None
    return recovered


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
    for what in run.waits_ms:
        for title, spell in _rows(_TITLES[what], run):
            if each := spell.waits_ms.get(what):
                times = (f"{ms:,.1f}" for ms in (each.p50, each.p90, each.p99, each.max))
                waits.add_row(title, f"{each.count:,}", *times)
    if run.waits_ms:
        console.print(waits, "")
    if run.hurried is not None and run.waits_ms.keys() & set(LEVELS):
        console.print(
            f"Replies hurried: {run.hurried:,}. Below their level: {run.below_level:,}.\n"
        )
    if (
        run.spells
        or run.running < sum(run.rooms.values())
        or any(it.refused for it in run.answers.values())
    ):
        _show_refusals(console, run)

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


def _show_refusals(console: Console, run: Figures) -> None:
    means = [f"{spell.running:,.0f} {_SPELLS[name]}" for name, spell in run.spells.items()]
    console.print(f"Rooms in play, on average: {', '.join(means) or f'{run.running:,.0f}'}.\n")
    table = _table("Turned away", "asked", "refused", "first at, s", "last at, s")
    for what in run.answers:
        for title, spell in _rows(what.capitalize(), run):
            each = spell.answers[what]
            moments = (
                f"{it:.1f}" if it is not None else "-"
                for it in (each.first_refused, each.last_refused)
            )
            table.add_row(title, f"{each.asked:,}", f"{each.refused:,}", *moments)
    if run.answers:
        console.print(table, "")
    after = [
        f"{what} {'not yet' if seconds is None else f'in {seconds:g} s'}"
        for what, seconds in run.recovered.items()
    ]
    if after:
        console.print(f"Recovered after the surge: {', '.join(after)}.\n")


def _rows(title: str, run: Figures) -> list[tuple[str, Spell]]:
    return [(title, run), *((f"  {_SPELLS[name]}", it) for name, it in run.spells.items())]


def _table(title: str, *columns: str) -> Table:
    table = Table(title, box=None, pad_edge=False)
    for column in columns:
        table.add_column(column, justify="right")
    return table
