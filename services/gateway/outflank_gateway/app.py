"""The routes, put together."""

from importlib.metadata import version
from typing import Any

from fastapi import APIRouter, Depends, FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from pydantic.json_schema import models_json_schema

from outflank_gateway import callers, problems
from outflank_gateway.accounts import routes as accounts
from outflank_gateway.accounts import sessions
from outflank_gateway.analysis import routes as analysis
from outflank_gateway.bots import routes as bots
from outflank_gateway.challenges import routes as challenges
from outflank_gateway.collections import routes as collections
from outflank_gateway.explorer import routes as explorer
from outflank_gateway.friends import routes as friends
from outflank_gateway.games import routes as games
from outflank_gateway.lessons import routes as lessons
from outflank_gateway.live import frames
from outflank_gateway.moderation import report_routes
from outflank_gateway.moderation import routes as moderation
from outflank_gateway.notices.frames import MyClientFrame, MyServerFrame
from outflank_gateway.pages import routes as pages
from outflank_gateway.players import routes as players
from outflank_gateway.push import routes as push
from outflank_gateway.puzzles import routes as puzzles
from outflank_gateway.queues import routes as queues
from outflank_gateway.records import routes as records
from outflank_gateway.rooms import routes as rooms
from outflank_gateway.status import routes as status
from outflank_gateway.tournaments import export_routes, order_routes
from outflank_gateway.tournaments import routes as tournaments
from outflank_gateway.tournaments.frames import TournamentClientFrame, TournamentServerFrame

API = "/api/v1"
MAX_BODY_BYTES = 16 * 1024

_REFUSAL = {
    "description": "A refusal, or 503 while a part of the site is down or full.",
    "headers": {
        "Retry-After": {
            "description": "With 429 and 503: how many seconds to wait.",
            "schema": {"type": "integer", "minimum": 1},
        }
    },
    "content": {problems.MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}},
}


class Api(FastAPI):
    def openapi(self) -> dict[str, Any]:
        """OpenAPI can't describe a socket, but it can hold the shapes of its frames."""
        if self.openapi_schema:
            return self.openapi_schema
        document = super().openapi()
        _, shapes = models_json_schema(
            [
                (frames.ClientFrame, "validation"),
                (frames.ServerFrame, "serialization"),
                (MyClientFrame, "validation"),
                (MyServerFrame, "serialization"),
                (TournamentClientFrame, "validation"),
                (TournamentServerFrame, "serialization"),
            ],
            ref_template="#/components/schemas/{model}",
        )
        components = document["components"]
        components["schemas"] = shapes["$defs"] | components["schemas"]
        return document


def create_app() -> FastAPI:
    app = Api(
        title="Outflank",
        version=version("outflank"),
        openapi_url=f"{API}/openapi.json",
        docs_url=None,  # these pages load their scripts from a third party
        redoc_url=None,
        max_body_size=MAX_BODY_BYTES,
        generate_unique_id_function=lambda route: route.name,
        telemetry={
            "metrics": False,
            "logs": False,
            "operation_spans": False,
            # Each command on a socket starts a trace of its own.
            "exclude": lambda scope: scope["type"] != "http" or not scope["path"].startswith(API),
        },
    )
    problems.install(app)
    # Reviews are worth it. A room, and any answer with a secret in it, is smaller.
    app.add_middleware(GZipMiddleware, minimum_size=4096, compresslevel=4)
    api = APIRouter(dependencies=[Depends(callers.guard_changes)], responses={"default": _REFUSAL})
    playing = sessions, accounts, players, games, rooms, queues, challenges, friends, bots, push
    events = tournaments, order_routes, export_routes
    learning = analysis, explorer, puzzles, lessons
    others = records, collections, report_routes, moderation, pages, status
    for subject in (*playing, *events, *learning, *others):
        api.include_router(subject.router)
    app.include_router(api, prefix=API)
    app.include_router(status.probes)
    return app
