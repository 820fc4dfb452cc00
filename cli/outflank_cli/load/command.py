"""The command line."""

from typing import Annotated
from urllib.parse import urlsplit

import typer

from outflank_cli.load.plan import KINDS, Plan, share_out


def load(
    url: Annotated[str, typer.Argument(help="A site of your own, such as http://127.0.0.1:8000.")],
    games: Annotated[int, typer.Option(min=1, help="How many at once.")] = 200,
    mix: Annotated[
        str, typer.Option(help=f"Weights, such as people=9,expert=1, of: {', '.join(KINDS)}.")
    ] = "people",
    pace: Annotated[
        float, typer.Option(min=0, max=60, help="Seconds between a game's moves; 0 is flat out.")
    ] = 10,
    seconds: Annotated[float, typer.Option(min=1, help="How long to measure for.")] = 60,
    watchers: Annotated[int, typer.Option(min=0, help="Sockets that watch one game.")] = 0,
    surge: Annotated[
        float,
        typer.Option(min=1, max=20, help="Times as many games, for the middle half of the run."),
    ] = 1,
    prometheus: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Where to read CPU use, for a site on other machines."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play many games on a site, and report how long moves took and each service's CPU."""
    try:
        rooms = share_out(games, mix)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--mix") from None
    if watchers and "people" not in rooms:
        raise typer.BadParameter("watchers need a game of people", param_hint="--watchers")

    try:
        # Any of the site's pages will do.
        address = urlsplit(url if "://" in url else f"http://{url}")
        site, _ = f"{address.scheme}://{address.netloc}", address.port
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="URL") from None

    import uvloop

    from outflank_cli.load import crowd, report

    plan = Plan(site, rooms, pace, seconds, watchers, prometheus, surge)
    figures = uvloop.run(crowd.measure(plan))
    if as_json:
        typer.echo(figures.model_dump_json())
    else:
        report.show(figures)
    raise typer.Exit(1 if figures.errors else 0)
