"""Makes the puzzles that ship with the engine."""

from itertools import islice
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from outflank_engine.learning import mining


def main(
    count: Annotated[int, typer.Argument(min=1, help="How many to mine.")],
    seed: Annotated[int, typer.Option(help="The same seed gives the same puzzles.")] = 1,
    midgames: Annotated[bool, typer.Option("--midgames", help="In place of endings.")] = False,
) -> None:
    """Mine puzzles from the engine's own games, and print each as a line of OBF."""
    mine = mining.midgames if midgames else mining.endings
    with Progress(console=Console(stderr=True), redirect_stdout=False) as progress:
        for puzzle in progress.track(islice(mine(seed), count), count, description="Mining"):
            typer.echo(puzzle)


if __name__ == "__main__":
    typer.run(main)
