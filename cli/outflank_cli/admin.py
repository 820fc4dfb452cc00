"""`outflank admin`: the operator's own acts on a running site. Each goes in the moderators' log."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any

import typer

from outflank_cli.folders import running_site

app = typer.Typer(help="Name moderators, and rename or ban a player.", no_args_is_help=True)
moderators = typer.Typer(help="Name, remove and list moderators.", no_args_is_help=True)
app.add_typer(moderators, name="moderators")

Account = Annotated[str, typer.Argument(help="An account's name, or any player's id.")]
Data = Annotated[
    Path | None,
    typer.Option(help="The folder of a running `outflank serve`. Not needed inside a pod."),
]
Count = Annotated[int, typer.Option(min=1, max=1000, help="How many to show.")]
_OPERATOR = {"operator": True}
_LONGEST_REASON = 300


@app.command()
def rename(account: Account, new_name: str, data: Data = None) -> None:
    """Change a player's name everywhere. They sign in with the new one."""
    player = _impose(data, "RENAME", player=account, name=new_name)
    typer.echo(f"{player.id} is now called {player.name}.")


@app.command()
def ban(
    account: Account,
    reason: Annotated[str, typer.Option(help="What the player is told.")] = "",
    data: Data = None,
) -> None:
    """Shut a player out for good, forfeit their games and take them off the leaderboards."""
    if len(reason) > _LONGEST_REASON:
        raise SystemExit(f"outflank: a reason is at most {_LONGEST_REASON} characters")
    player = _impose(data, "BAN", player=account, reason=reason)
    typer.echo(f"{player.name} ({player.id}) is banned.")


@app.command()
def unban(account: Account, data: Data = None) -> None:
    """Lift every ban on a player. They have all that they had earned."""
    typer.echo(f"{_lift(data, 'BAN', account)} is no longer banned.")


@app.command()
def unmute(account: Account, data: Data = None) -> None:
    """Lift every mute on a player, even one that the log has lost."""
    typer.echo(f"{_lift(data, 'MUTE', account)} is no longer muted.")


@moderators.command()
def add(account: Account, data: Data = None) -> None:
    """Make an account a moderator."""
    player = _impose(data, "APPOINT", player=account)
    typer.echo(f"{player.name} ({player.id}) is a moderator.")


@moderators.command()
def remove(account: Account, data: Data = None) -> None:
    """Take the role away, at once. What they did stays."""
    typer.echo(f"{_lift(data, 'APPOINT', account)} is no longer a moderator.")


@moderators.command("list")
def list_moderators(data: Data = None) -> None:
    """Print each moderator's id and name."""
    for each in _call(data, "ListModerators").players:
        typer.echo(f"{each.id}  {each.name}")


@app.command()
def reports(count: Count = 50, data: Data = None) -> None:
    """Print the newest open reports, with those about moderators."""
    found = _call(data, "ReadReports", asker=_OPERATOR, search={"count": count}, open=True)
    for it in found.reports:
        by = _who(found, it.reporter_id) if it.reporter_id else "nobody"
        about = f"{_word(it, 'topic')}: {_who(found, it.player_id)}"
        _print(it, about, f"from {by}", *it.game_ids, it.tournament_id)


@app.command()
def log(count: Count = 50, data: Data = None) -> None:
    """Print the newest entries of the moderators' log."""
    found = _call(data, "ReadLog", asker=_OPERATOR, search={"count": count})
    for it in found.acts:
        by = _who(found, it.moderator_id) if it.moderator_id else "the operator"
        what = f"{'undo ' * it.is_undo}{_word(it, 'measure')}: {_who(found, it.player_id)}"
        _print(it, what, f"by {by}", "undone" if it.undone_by else _word(it, "stage"))


@app.command()
def undo(
    entry: Annotated[str, typer.Argument(help="Its id, from `outflank admin log`.")],
    data: Data = None,
) -> None:
    """Undo any entry of the log."""
    _require_done(_call(data, "Undo", asker=_OPERATOR, act_id=entry, command_id=_new_id()).act)
    typer.echo(f"{entry} is undone.")


def _impose(data: Path | None, measure: str, **fields: str) -> Any:
    """Returns the player."""
    asked = {"asker": _OPERATOR, "measure": f"MEASURE_{measure}", "command_id": _new_id()}
    done = _call(data, "Impose", **asked, **fields)
    _require_done(done.act)
    return done.players[done.act.player_id]


def _lift(data: Path | None, measure: str, account: str) -> str:
    done = _call(data, "Lift", player=account, measure=f"MEASURE_{measure}")
    for act in done.acts:
        _require_done(act)
    return f"{done.player.name} ({done.player.id})"


def _require_done(act: Any) -> None:
    if (stage := _word(act, "stage")) == "under_way":
        raise SystemExit("outflank: it is logged, and will be finished once all of the site is up")
    if stage != "done":
        raise SystemExit("outflank: it came to nothing, as the player or the name has just gone")


def _new_id() -> str:
    from outflank_contracts import ids

    return ids.new_id()


def _word(message: Any, field: str) -> str:
    from outflank.moderation.v1 import state_pb2
    from outflank_contracts.enums import Words

    return str(Words(getattr(state_pb2, field.title())).word_or_unknown(getattr(message, field)))


def _who(found: Any, player_id: str) -> str:
    return f"{found.players[player_id].name or 'a deleted player'} ({player_id})"


def _print(entry: Any, *parts: str) -> None:
    """The reason is quoted, so that a player's text can't pass for a line or steer the terminal."""
    when = f"{datetime.fromtimestamp(entry.at / 1000, UTC):%Y-%m-%d %H:%M}"
    typer.echo(
        "  ".join(filter(None, (entry.id, when, *parts, entry.reason and repr(entry.reason))))
    )


def _call(data: Path | None, method: str, **fields: object) -> Any:
    import asyncio

    from grpc.aio import AioRpcError

    from outflank.profile.v1 import moderation_pb2
    from outflank.profile.v1.moderation_pb2_grpc import ModerationServiceStub
    from outflank_contracts.refusal import Grounds
    from outflank_runtime.rpc import calls
    from outflank_runtime.rpc.refusals import refusal_in

    address = running_site(data).address_of("profile")

    async def call() -> Any:
        async with calls.channel(address) as channel:
            request = getattr(moderation_pb2, f"{method}Request")(**fields)
            return await getattr(ModerationServiceStub(channel), method)(request)

    try:
        return asyncio.run(call())
    except AioRpcError as error:
        refusal = refusal_in(error)
        down = f"the profile service at {address} doesn't answer, or can't reach the archive's log"
        reason = down if refusal.grounds is Grounds.UNAVAILABLE else refusal.reason
        raise SystemExit(f"outflank: {reason}") from None
