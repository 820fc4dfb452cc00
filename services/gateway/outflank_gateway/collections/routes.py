"""The imports that a player keeps. Nobody else can see them."""

import asyncio
import gzip
import math
from typing import Annotated

from fastapi import APIRouter, Path, Query, Request, Response

from outflank.archive.v1 import collections_pb2 as pb
from outflank.room.v1.room_pb2 import USE_IMPORT
from outflank_contracts.refusal import Refused
from outflank_gateway.backend import Backend, Services
from outflank_gateway.callers import Address, Caller
from outflank_gateway.collections import schema
from outflank_gateway.collections.views import collection_view, game_view, space_view
from outflank_gateway.fair_play import Allowed
from outflank_gateway.limits.tallies import Quota
from outflank_gateway.records import uploads

router = APIRouter(prefix="/me", tags=["collections"])

SEARCHES_OF_PLAYER = Quota("searches", 60, "searches")
# For a call that only reads. The channel's own limit has room for a large import.
READING_SECONDS = 4

CollectionId = Annotated[str, Path(max_length=64)]
Search = Annotated[schema.Search, Query()]


@router.post(
    "/collections",
    response_model=schema.Kept,
    max_body_size=uploads.MAX_BYTES,
    openapi_extra={"requestBody": uploads.A_FILE},
)
async def keep_collection(
    request: Request,
    player: Caller,
    allowed: Allowed,
    backend: Backend,
    name: schema.Name | None = None,
) -> Response:
    """Reads the body as `POST /imports` does, and keeps its games. It is safe to send again."""
    await list_collections(player, backend)  # so that an outage is told before the long read
    await allowed.spend(USE_IMPORT)
    read = await uploads.read(request, backend, to_keep=True)
    if not read.has_games:
        return await uploads.answer(request, read)
    if not read.HasField("shipment"):
        raise Refused.unavailable()  # the last release's replica answered another question
    keeping = pb.KeepCollectionRequest(
        player_id=player.id,
        guest=player.guest,
        name=name or read.shipment.title,
        shipment=read.shipment,
    )
    kept = await backend.collections.KeepCollection(keeping)
    head = schema.Kept(
        collection=collection_view(kept.collection), already_kept=kept.already_kept, bad_games=[]
    )
    # There may be thousands, so they are passed on as they were written.
    bad_games = await asyncio.to_thread(gzip.decompress, read.gzipped_json)
    body = head.model_dump_json().encode().removesuffix(b"[]}") + bad_games + b"}"
    return Response(body, media_type="application/json")


@router.get("/collections")
async def list_collections(player: Caller, backend: Backend) -> schema.Collections:
    request = pb.ListCollectionsRequest(player_id=player.id, guest=player.guest)
    listed = await backend.collections.ListCollections(request, timeout=READING_SECONDS)
    return schema.Collections(
        collections=list(map(collection_view, listed.collections)),
        used=space_view(listed.used),
        limit=space_view(listed.limit),
    )


@router.get("/collections/{collection_id}")
async def get_collection(
    collection_id: CollectionId, player: Caller, backend: Backend
) -> schema.Collection:
    request = pb.GetCollectionRequest(player_id=player.id, collection_id=collection_id)
    found = await backend.collections.GetCollection(request, timeout=READING_SECONDS)
    return collection_view(found.collection)


@router.patch("/collections/{collection_id}")
async def rename_collection(
    collection_id: CollectionId, body: schema.NewName, player: Caller, backend: Backend
) -> schema.Collection:
    request = pb.RenameCollectionRequest(
        player_id=player.id, collection_id=collection_id, name=body.name
    )
    return collection_view((await backend.collections.RenameCollection(request)).collection)


@router.delete("/collections/{collection_id}", status_code=204)
async def delete_collection(collection_id: CollectionId, player: Caller, backend: Backend) -> None:
    """It also succeeds if you have no such collection."""
    request = pb.DeleteCollectionRequest(player_id=player.id, collection_id=collection_id)
    await backend.collections.DeleteCollection(request)


@router.get("/collections/{collection_id}/games")
async def search_collection(
    collection_id: CollectionId, wanted: Search, player: Caller, address: Address, backend: Backend
) -> schema.CollectedGames:
    """In the file's order."""
    query = pb.FindGamesRequest(player_id=player.id, collection_id=collection_id)
    return await _search(backend, address, query, wanted)


@router.get("/collected-games")
async def search_collections(
    wanted: Search, player: Caller, address: Address, backend: Backend
) -> schema.CollectedGames:
    """Through all of your collections, the newest first."""
    return await _search(backend, address, pb.FindGamesRequest(player_id=player.id), wanted)


async def _search(
    backend: Services, address: str, query: pb.FindGamesRequest, wanted: schema.Search
) -> schema.CollectedGames:
    if address:
        backend.tallies.spend((SEARCHES_OF_PLAYER, query.player_id))
    query.name, query.words = wanted.player, wanted.search
    query.skip, query.count = (wanted.page - 1) * wanted.size, wanted.size
    found = await backend.collections.FindGames(query, timeout=READING_SECONDS)
    return schema.CollectedGames(
        games=list(map(game_view, found.games)),
        total=found.total,
        pages=math.ceil(found.total / wanted.size),
    )
