"""The commands and their flags. Each imports what it needs when it runs."""

from typing import Annotated

import typer

from outflank_cli.admin import Data
from outflank_cli.folders import running_site

app = typer.Typer(help="Load games for a running site's opening explorer.", no_args_is_help=True)

LONGEST_NAME = 60


def _name(written: str) -> str:
    name = " ".join(written.split())
    if not 0 < len(name) <= LONGEST_NAME or not name.isprintable():
        raise typer.BadParameter(f"a library's name has 1 to {LONGEST_NAME} characters.")
    return name


@app.command("import")
def load(
    files: Annotated[
        list[typer.FileBinaryRead],
        typer.Argument(
            help="WTHOR files (with WTHOR.JOU and WTHOR.TRN for their names), any others that"
            " `outflank replay` reads, or - for standard input."
        ),
    ],
    name: Annotated[
        str, typer.Option(callback=_name, help="The library's, as players see it.")
    ] = "Tournament games",
    data: Data = None,
) -> None:
    """Add games to a library. Those that are there already are not counted again."""
    from outflank_cli.archive import libraries

    named = {getattr(file, "name", "-"): file.read() for file in files}  # each once
    if not libraries.load(running_site(data), name, list(named.items())):
        raise typer.Exit(1)


@app.command("list")
def show(data: Data = None) -> None:
    """Print each library, with the number of its games."""
    from outflank_cli.archive import libraries

    libraries.show(running_site(data))


@app.command()
def remove(name: Annotated[str, typer.Argument(callback=_name)], data: Data = None) -> None:
    """Take a library and its games out of the explorer."""
    from outflank_cli.archive import libraries

    libraries.remove(running_site(data), name)
