"""Makes the XOT openings that ship with the engine."""

from itertools import islice
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from outflank_engine.xot import find


def main(
    count: Annotated[int, typer.Argument(min=1, max=5000, help="How many to find.")],
    seed: Annotated[int, typer.Option(help="The same seed gives the same openings.")] = 1,
) -> None:
    """Search random openings, and print each level one as a transcript."""
    with Progress(console=Console(stderr=True), redirect_stdout=False) as progress:
        for opening in progress.track(islice(find(seed), count), count, description="Searching"):
            typer.echo(opening)


if __name__ == "__main__":
    typer.run(main)
