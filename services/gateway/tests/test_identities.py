import asyncio
from types import SimpleNamespace

import pytest
from fastapi import Response
from grpc import StatusCode
from grpc.aio import AioRpcError, Metadata

from outflank.player.v1.player_pb2 import Player
from outflank.profile.v1.account_pb2 import AuthenticateResponse, PlayerChanged
from outflank_contracts.refusal import Refused
from outflank_gateway.accounts.schema import Opening
from outflank_gateway.accounts.sessions import open_session
from outflank_gateway.callers import COOKIE
from outflank_gateway.cookies import Cookies
from outflank_gateway.identities import Identities
from outflank_gateway.live.viewer import Viewer

ANN, TOKEN = Player(id="ann", name="Ann"), "ann.secret"
DOWN = AioRpcError(StatusCode.UNAVAILABLE, Metadata(), Metadata())


class Profile:
    """Gives these answers in turn. A function is run while its answer is on the way."""

    def __init__(self, *answers):
        self.answers = list(answers)

    async def Authenticate(self, request, **_):  # noqa: N802
        answer = self.answers.pop(0)
        if answer is DOWN:
            raise DOWN
        return AuthenticateResponse(player=await answer() if callable(answer) else answer)


def overtaken_by_news(profile):
    identities = Identities(profile, asyncio.create_task)

    async def answer():
        news = PlayerChanged(player_id=ANN.id).SerializeToString()
        identities.on_player_changed(news)
        return ANN

    profile.answers.insert(0, answer)
    return identities


async def test_only_a_player_who_is_turned_away_counts_as_locked_out():
    identities = Identities(Profile(ANN, DOWN, DOWN, ANN), asyncio.create_task)
    assert [await identities.player(TOKEN) for _ in range(2)] == [ANN, ANN]
    assert not identities.are_locked_out()
    with pytest.raises(Refused):
        await identities.player("bob.secret")
    assert identities.are_locked_out()
    await identities.player(TOKEN)
    assert not identities.are_locked_out()


async def test_an_answer_from_before_a_change_is_not_kept_for_an_outage():
    identities = overtaken_by_news(Profile(DOWN))
    await identities.player(TOKEN)
    with pytest.raises(Refused):
        await identities.player(TOKEN)


async def test_a_socket_does_not_trust_an_answer_from_before_a_change():
    renamed = Player(id=ANN.id, name="Anne")
    assert await overtaken_by_news(Profile(renamed)).identify(Viewer(None, TOKEN)) == renamed


async def test_a_page_that_cannot_load_its_player_is_locked_out_though_its_token_passed():
    async def no_profile(request):
        raise DOWN

    identities = Identities(Profile(ANN, DOWN), asyncio.create_task)
    await identities.player(TOKEN)
    profiles = SimpleNamespace(GetProfile=no_profile)
    backend = SimpleNamespace(identities=identities, profiles=profiles, public_origin=None)
    request = SimpleNamespace(cookies={COOKIE: TOKEN}, url=SimpleNamespace(scheme="http"))
    with pytest.raises(AioRpcError):
        await open_session(Opening(), Cookies(request, Response(), backend), "", backend)
    assert identities.are_locked_out()
