"""`outflank admin`: what an operator can do to an account, on a running site."""

from pathlib import Path
from typing import Annotated, Any

import typer

from outflank_cli.folders import running_site

app = typer.Typer(help="Rename or ban an account on a running site.", no_args_is_help=True)

Account = Annotated[str, typer.Argument(help="The account's name, or its id.")]
Data = Annotated[
    Path | None,
    typer.Option(help="The folder of a running `outflank serve`. Not needed inside a pod."),
]


@app.command()
def rename(account: Account, new_name: str, data: Data = None) -> None:
    """Change an account's name everywhere. They sign in with the new one."""
    player = _call(data, "Rename", account=account, new_name=new_name)
    typer.echo(f"{player.id} is now called {player.name}.")


@app.command()
def ban(account: Account, data: Data = None) -> None:
    """Sign an account out for good, forfeit its games and take it off the leaderboards."""
    player = _call(data, "Ban", account=account, banned=True)
    typer.echo(f"{player.name} ({player.id}) is banned.")


@app.command()
def unban(account: Account, data: Data = None) -> None:
    """Let a banned account sign in again, with all that it had earned."""
    player = _call(data, "Ban", account=account, banned=False)
    typer.echo(f"{player.name} ({player.id}) is no longer banned.")


def _call(data: Path | None, method: str, **fields: str | bool) -> Any:
    import asyncio

    from grpc.aio import AioRpcError

    from outflank.profile.v1 import account_pb2, account_pb2_grpc
    from outflank_contracts.refusal import Grounds
    from outflank_runtime.rpc import calls
    from outflank_runtime.rpc.refusals import refusal_in

    address = running_site(data).address_of("profile")

    async def call() -> Any:
        async with calls.channel(address) as channel:
            request = getattr(account_pb2, f"{method}Request")(**fields)
            return await getattr(account_pb2_grpc.AccountServiceStub(channel), method)(request)

    try:
        return asyncio.run(call()).player
    except AioRpcError as error:
        refusal = refusal_in(error)
        is_down = refusal.grounds is Grounds.UNAVAILABLE
        reason = f"the profile service at {address} doesn't answer" if is_down else refusal.reason
        raise SystemExit(f"outflank: {reason}") from None
