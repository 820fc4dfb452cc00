"""`outflank engine solve`: a file of positions in, a line for each out, in the same order."""

import json
import time
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from queue import SimpleQueue

import typer

from outflank_engine import Position, obf
from outflank_engine.expert import Expert
from outflank_engine.rules import Colour, final_score

# Each empty square more than doubles the time, and this many can already take days.
MOST_EMPTIES = 36


@dataclass(frozen=True)
class Solution:
    line: int
    move: str | None  # a square, "pass", or None if the game is over
    score: int
    nodes: int
    seconds: float

    def __str__(self) -> str:
        return (
            f"line {self.line:<4} {self.move or 'over':<4} {self.score:+3}"
            f" {self.nodes:>15,} nodes {self.seconds:8.3f} s"
        )


def solve_lines(lines: Iterable[str], threads: int, as_json: bool) -> bool:
    """Names the bad lines first, then solves the others. Returns whether all were good."""
    problems, all_good = [], True
    for number, line in enumerate(lines, 1):
        if line.strip() and not line.lstrip().startswith(("%", "#")):
            try:
                problems.append((number, *_read(line)))
            except ValueError as refusal:
                typer.echo(f"Line {number}: {refusal}", err=True)
                all_good = False
    if all_good and not problems:
        typer.echo("The file holds no position.", err=True)
        return False

    # Threads do more on positions of their own, so they share one only if there are too few.
    experts = [Expert() for _ in range(max(1, min(threads, len(problems))))]
    idle: SimpleQueue[Expert] = SimpleQueue()
    for number, expert in enumerate(experts):
        expert.set_threads(len(range(number, threads, len(experts))))
        idle.put(expert)

    def solve_with_idle_expert(problem: tuple[int, Position, Colour]) -> Solution:
        expert = idle.get()
        try:
            return _solve(expert, *problem)
        finally:
            idle.put(expert)

    with ThreadPoolExecutor(len(experts)) as pool:
        try:
            for solution in pool.map(solve_with_idle_expert, problems):
                typer.echo(json.dumps(asdict(solution)) if as_json else solution)
        finally:
            # After Ctrl-C, leaving the pool would otherwise wait for the searches to finish.
            for expert in experts:
                expert.set_cancelled(True)
    return all_good


def _read(line: str) -> tuple[Position, Colour]:
    position, turn = obf.read(line)
    empties = 64 - (position.black | position.white).bit_count()
    if position.to_move and empties > MOST_EMPTIES:
        raise ValueError(
            f"{empties} empty squares are too many to solve: the limit is {MOST_EMPTIES}."
        )
    return position, turn


def _solve(expert: Expert, line: int, position: Position, turn: Colour) -> Solution:
    if position.to_move is None:
        return Solution(line, None, final_score(position, turn), 0, 0.0)
    started = time.perf_counter()
    best = expert.solve(position)
    seconds = round(time.perf_counter() - started, 6)
    score = int(best.score or 0)
    if position.to_move is turn:
        return Solution(line, best.square, score, best.nodes, seconds)
    return Solution(line, "pass", -score, best.nodes, seconds)
