"""`outflank engine`: the engine on its own, without the site."""

import sys
from typing import Annotated, BinaryIO

import typer

from outflank_engine import Level, Position

app = typer.Typer(help="Run the engine on its own.", no_args_is_help=True)

LONGEST_THOUGHT = "The longest that Expert or Master thinks. Most moves take far less."
LevelOption = Annotated[Level, typer.Option(case_sensitive=False, help="How well to play.")]


@app.command()
def perft(
    depth: Annotated[int, typer.Argument(min=0, max=14, help="Plies from the start.")],
) -> None:
    """Count the games of DEPTH plies, to check move generation. A pass counts as a ply."""
    import signal

    from outflank_engine import native

    # Python would hold Ctrl-C back until the count is done, which can take minutes.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    start = Position.start()
    typer.echo(native.builds()[0].perft(start.black, start.white, depth))


@app.command()
def solve(
    file: Annotated[
        typer.FileBinaryRead, typer.Argument(help="OBF positions, or - for standard input.")
    ],
    threads: Annotated[int, typer.Option(min=1, max=256, help="How many cores to use.")] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON object a line.")] = False,
) -> None:
    """Find a best move and the exact score of each position in FILE."""
    from outflank_cli.engine_solve import solve_lines

    if not solve_lines(_lines(file), threads, as_json):
        raise typer.Exit(1)


@app.command()
def nboard(
    level: LevelOption = Level.EXPERT,
    move_ms: Annotated[
        int | None,
        typer.Option(min=0, max=3_600_000, help=LONGEST_THOUGHT, show_default="the level's own"),
    ] = None,
    book: Annotated[bool, typer.Option(help="Play the opening from the book.")] = True,
) -> None:
    """Speak the NBoard protocol on standard input and output."""
    from outflank_engine.nboard import Session

    session = Session(level, None if move_ms is None else move_ms / 1000, book)
    for line in sys.stdin.buffer:
        command = line.decode(errors="replace").strip()
        if command == "quit":
            break
        for reply in session.answer(command):
            typer.echo(reply)


@app.command()
def match(
    opponent: Annotated[
        str, typer.Argument(help="The command that starts an NBoard engine, in quotes.")
    ],
    games: Annotated[int, typer.Option(min=2, help="An even number: two for each opening.")] = 200,
    depth: Annotated[int, typer.Option(min=1, max=60, help="The opponent's search depth.")] = 16,
    level: LevelOption = Level.EXPERT,
    move_ms: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=3_600_000,
            help=LONGEST_THOUGHT,
            show_default="the opponent's average",
        ),
    ] = None,
    openings: Annotated[
        typer.FileBinaryRead | None,
        typer.Option(
            help="Transcripts to start from, one a line.",
            show_default="random level ones",
        ),
    ] = None,
    seed: Annotated[int, typer.Option(help="Picks the openings.")] = 0,
) -> None:
    """Play another engine with both colours, and report the score with its confidence interval."""
    from outflank_cli.engine_match import run_match

    if games % 2:
        raise typer.BadParameter(
            "each opening is played twice, so it must be even.", param_hint="--games"
        )
    opening_lines = _lines(openings) if openings else None
    if not run_match(opponent, games, depth, level, move_ms, opening_lines, seed):
        raise typer.Exit(1)


def _lines(file: BinaryIO) -> list[str]:
    from outflank_engine.records import BadRecord, decoding

    text = decoding.text_of(file.read())
    if isinstance(text, BadRecord):
        typer.echo(text.reason, err=True)
        raise typer.Exit(1)
    return text.split("\n")
