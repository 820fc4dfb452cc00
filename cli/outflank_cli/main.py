"""The `outflank` command. Each subcommand imports what it needs when it runs."""

import gc
from enum import StrEnum
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer

from outflank_cli import admin, engine
from outflank_cli.archive import commands as archive
from outflank_cli.bot.command import bot
from outflank_cli.folders import DEFAULT_DATA, running_site
from outflank_cli.load.command import load
from outflank_contracts import parts
from outflank_runtime.process.startup import CannotStart

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.add_typer(admin.app, name="admin")
app.add_typer(archive.app, name="archive")
app.add_typer(engine.app, name="engine")
app.command()(bot)
app.command()(load)

_SERVICES = {part.service: part.service for part in parts.PARTS.values()}
ServiceName = StrEnum("ServiceName", _SERVICES)  # type: ignore[misc]


class RecordFormat(StrEnum):
    TRANSCRIPT = "transcript"
    PGN = "pgn"
    GGF = "ggf"


def _print_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"outflank {version('outflank')}")
        raise typer.Exit


@app.callback()
def outflank(
    _version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Outflank: Reversi in the browser."""


@app.command()
def serve(
    port: Annotated[int, typer.Option(min=1, max=65535, help="The site's port.")] = 8000,
    host: Annotated[
        str, typer.Option(help="The address to listen on; 0.0.0.0 lets other devices in.")
    ] = "127.0.0.1",
    data: Annotated[Path, typer.Option(help="Where games and players are kept.")] = DEFAULT_DATA,
) -> None:
    """Run the whole site on this machine, with its own Redis and NATS."""
    from outflank_cli import serving

    raise typer.Exit(serving.serve(host, port, data))


@app.command()
def service(name: ServiceName) -> None:
    """Run one service, configured by OUTFLANK_* variables."""
    # What is imported lives as long as the process. Keeping it from the garbage collector makes
    # the start quicker, and every later collection shorter.
    gc.disable()
    from outflank_runtime.process.settings import from_environment

    settings = from_environment()
    from outflank_runtime.process import lifecycle

    part = parts.run_by(name.value, settings.ai_pool)
    start = import_module(f"{part.package}.main").start
    gc.freeze()
    gc.enable()
    raise typer.Exit(lifecycle.run(part, settings, start))


@app.command()
def backup(
    file: Annotated[
        Path,
        typer.Argument(
            help="The file to write, a folder for a dated one, or - for standard output."
        ),
    ],
    data: admin.Data = None,
    keep: Annotated[
        int | None,
        typer.Option(min=1, help="Then delete all but this many of the folder's backups."),
    ] = None,
    archive_only: Annotated[bool, typer.Option("--archive-only", help="Leave Redis out.")] = False,
) -> None:
    """Save a running site's players, games and rooms, as they are at one moment."""
    from outflank_cli.backup import commands

    commands.stop_as_on_ctrl_c()
    commands.backup(running_site(data), file, keep, archive_only)


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(help="A backup, or - for standard input.")],
    data: admin.Data = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Delete the site's players and rooms to make way.")
    ] = False,
    archive_only: Annotated[
        bool, typer.Option("--archive-only", help="Leave Redis alone: only the database was lost.")
    ] = False,
) -> None:
    """Put a backup into a running site. Accounts deleted or banned since then stay so."""
    from outflank_cli.backup import commands

    if replace and archive_only:
        raise typer.BadParameter("choose either it or --archive-only.", param_hint="--replace")
    commands.stop_as_on_ctrl_c()
    commands.restore(running_site(data), file, replace, archive_only)


@app.command()
def replay(
    files: Annotated[
        list[typer.FileBinaryRead],
        typer.Argument(
            help="Transcripts, PGN, GGF, SGF, CSV, JSON or WTHOR files (with WTHOR.JOU and"
            " WTHOR.TRN for their names), or - for standard input."
        ),
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON object a line.")] = False,
    to: Annotated[
        RecordFormat | None,
        typer.Option(case_sensitive=False, help="Print the games in this format instead."),
    ] = None,
) -> None:
    """Play through each game in FILES, and print how it stands. A bad game is named."""
    from outflank_cli import replaying

    if as_json and to:
        raise typer.BadParameter("choose either it or --json.", param_hint="--to")
    named = [(getattr(file, "name", "-"), file.read()) for file in files]
    if not replaying.replay(named, "json" if as_json else to):
        raise typer.Exit(1)


def main() -> None:
    try:
        app()
    except CannotStart as error:
        raise SystemExit(f"outflank: {error}") from None
