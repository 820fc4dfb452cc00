"""`outflank engine`: the engine on its own, without the site."""

from typing import Annotated

import typer

app = typer.Typer(help="Run the engine on its own.", no_args_is_help=True)


@app.callback()
def engine() -> None:
    """Run the engine on its own."""


@app.command()
def perft(
    depth: Annotated[int, typer.Argument(min=0, max=14, help="Plies from the start.")],
) -> None:
    """Count the games of DEPTH plies, to check move generation. A pass counts as a ply."""
    from outflank_engine import Position, native

    start = Position.start()
    typer.echo(native.builds()[0].perft(start.black, start.white, depth))
