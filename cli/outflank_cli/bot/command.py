"""The command line."""

import os
import re
import shlex
from typing import Annotated, get_args
from urllib.parse import urlsplit

import typer

from outflank_cli.bot.wishes import Protocol, Stakes, Time, Wishes

TOKEN_VARIABLE = "OUTFLANK_BOT_TOKEN"


def bot(
    engine: Annotated[
        str,
        typer.Option(metavar="COMMAND", help="What starts an NBoard or GTP engine, in quotes."),
    ],
    token: Annotated[
        str,
        typer.Option(
            envvar=TOKEN_VARIABLE,
            help="The bot's API token. The variable keeps it out of the list of processes.",
        ),
    ],
    site: Annotated[
        str, typer.Option(metavar="URL", envvar="OUTFLANK_BOT_SITE", help="Where to play.")
    ] = "http://127.0.0.1:8000",
    protocol: Annotated[
        Protocol | None, typer.Option(case_sensitive=False, show_default="found by asking")
    ] = None,
    games: Annotated[
        int, typer.Option(min=0, max=15, help="Decline challenges while in this many live games.")
    ] = 1,
    only: Annotated[Stakes | None, typer.Option(help="Take only such games.")] = None,
    time: Annotated[
        list[Time] | None,
        typer.Option(help="A kind of time control to take. Repeat it.", show_default="all"),
    ] = None,
    min_clock: Annotated[int, typer.Option(min=0, help="The least bank, in seconds.")] = 0,
    max_clock: Annotated[int, typer.Option(min=0, help="The greatest bank.")] = 3600,
    seek: Annotated[
        str | None,
        typer.Option(metavar="POOL", help="Between games, wait for another bot in this pool."),
    ] = None,
    tournament: Annotated[
        list[str] | None,
        typer.Option(metavar="LINK", help="A tournament to join, by link or id. Repeat it."),
    ] = None,
    depth: Annotated[int, typer.Option(min=1, max=60, help="An NBoard engine's depth.")] = 16,
    move_seconds: Annotated[
        int, typer.Option(min=1, max=3000, help="The engine's time for a move with no clock.")
    ] = 30,
    patience: Annotated[
        float | None,
        typer.Option(
            min=0.1,
            help="Restart an engine that takes more seconds than this over a move.",
            show_default="by the time left",
        ),
    ] = None,
) -> None:
    """Put an engine online as a bot, to play whoever challenges it."""
    from outflank_cli.bot import running
    from outflank_cli.bot.engines import Recipe
    from outflank_contracts.pools import LivePool

    if seek not in (None, *(pools := get_args(LivePool))):
        raise typer.BadParameter(f"choose one of {', '.join(pools)}.", param_hint="--seek")
    if min_clock > max_clock:
        raise typer.BadParameter("it is more than --max-clock.", param_hint="--min-clock")
    if not re.fullmatch(r"[!-~]+\.[!-~]+", token := token.strip()):
        raise typer.BadParameter("a token is an id, a dot and a secret.", param_hint="--token")
    os.environ.pop(TOKEN_VARIABLE, None)  # the engine has no need of it

    plan = running.Plan(
        url=_origin(site),
        token=token,
        recipe=Recipe(_words(engine), protocol, depth, patience),
        wishes=Wishes(games, only, frozenset(time or Time), range(min_clock, max_clock + 1)),
        move_seconds=move_seconds,
        pool=seek,
        tournament_ids=[_tournament_id(each) for each in tournament or ()],
    )
    raise typer.Exit(0 if running.run(plan) else 1)


def _origin(url: str) -> str:
    """Any of the site's pages will do."""
    try:
        address = urlsplit(url.strip())
        is_good = address.scheme in ("http", "https") and address.hostname and address.port != 0
    except ValueError:
        is_good = False
    if not is_good:
        raise typer.BadParameter("give one like https://reversi.example.", param_hint="--site")
    return f"{address.scheme}://{address.netloc}"


def _words(command: str) -> list[str]:
    try:
        words = shlex.split(command)
    except ValueError as error:
        raise typer.BadParameter(f"{error}.", param_hint="--engine") from None
    if not words:
        raise typer.BadParameter("the command is empty.", param_hint="--engine")
    return [os.path.expanduser(word) for word in words]  # noqa: PTH111, a Path would lose "./"


def _tournament_id(link: str) -> str:
    if not (found := re.fullmatch(r"(?:\S*/t/)?(\w+)(?:[/?#]\S*)?", link.strip(), re.ASCII)):
        reason = f"{link} is not a tournament's link, such as https://reversi.example/t/ID."
        raise typer.BadParameter(reason, param_hint="--tournament")
    return found[1]
