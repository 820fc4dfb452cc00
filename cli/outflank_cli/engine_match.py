"""`outflank engine match`: Outflank against another program."""

import shlex
from collections.abc import Iterable
from contextlib import closing
from functools import partial
from itertools import cycle, islice
from random import Random

import typer
from rich.console import Console
from rich.progress import Progress

from outflank_engine import Level, Position, Searcher, match
from outflank_engine.opponent import Opponent
from outflank_engine.program import Program, ProgramFailed

PATIENCE_SECONDS = 300


def run_match(
    command: str,
    games: int,
    depth: int,
    level: Level,
    move_ms: int | None,
    opening_lines: Iterable[str] | None,
    seed: int,
) -> bool:
    """Prints the result, also of a match that is cut short. Returns whether it was completed."""
    random, searcher, tally = Random(seed), Searcher(use_book=False), match.Tally()

    def our_move(game: match.Game) -> str:
        position = match.position_after(game)
        seconds = theirs.seconds_a_move if move_ms is None else move_ms / 1000
        return searcher.choose(position, level, seconds=seconds, seed=random.getrandbits(64)).square

    ours = match.Timed(our_move)
    try:
        openings = islice(_openings(opening_lines, Random(seed)), games // 2)
        if not (arguments := shlex.split(command)):
            raise ValueError("The opponent's command is empty.")
        with (
            closing(Program(arguments, "opponent")) as program,
            Progress(console=Console(stderr=True), transient=True) as progress,
        ):
            task = progress.add_task("Playing", total=games)
            opponent = Opponent(program, depth, PATIENCE_SECONDS)
            theirs = match.Timed(
                partial(opponent.choose, Position.start(), patience=PATIENCE_SECONDS)
            )
            for lead in match.play_match(ours, theirs, openings):
                tally.leads.append(lead)
                progress.update(task, advance=1, description=f"Scoring {tally.score:.1%}")
    except (ProgramFailed, ValueError) as failure:
        typer.echo(failure, err=True)
    finally:
        if tally.leads:
            typer.echo(f"Outflank ({level}) scored {tally}")
            typer.echo(
                f"Time a move: Outflank {ours.seconds_a_move * 1000:.0f} ms, "
                f"the opponent {theirs.seconds_a_move * 1000:.0f} ms"
            )
    return len(tally.leads) == games


def _openings(lines: Iterable[str] | None, random: Random) -> Iterable[match.Game]:
    if lines is None:
        return match.balanced_openings(random)
    openings = []
    for number, line in enumerate(lines, 1):
        if line.strip():
            try:
                openings.append(match.read_opening(line))
            except ValueError as refusal:
                raise ValueError(f"Openings, line {number}: {refusal}") from None
    if not openings:
        raise ValueError("The openings file holds no opening.")
    random.shuffle(openings)
    return cycle(openings)
