"""What an OpenAPI document promises, by route. The names of its shapes are no part of that."""

import json

from outflank_gateway.app import create_app
from tests.surface.promises import REQUIRED, gather
from tests.surface.schemas import fields


def current():
    """Without its prose, which promises nothing."""

    def bare(part):
        prose = {"description", "summary", "title"}
        return {
            key: value for key, value in part.items() if not (key in prose and type(value) is str)
        }

    return json.loads(json.dumps(create_app().openapi()), object_hook=bare)


def promises_of(document):
    return gather(_routes(document))


def _routes(document):
    shapes = document["components"]["schemas"]
    # No route leads to a socket's frames, so these shapes are known by their names.
    for name, shape in shapes.items():
        if name.endswith(("ClientFrame", "ServerFrame")):
            yield from fields(name, shape, shapes, is_answer=name.endswith("ServerFrame"))
    for path, methods in document["paths"].items():
        for method, route in methods.items():
            yield from _route(f"{method.upper()} {path}", route, shapes)


def _route(name, route, shapes):
    yield name, ()
    if (security := route.get("security")) and {} not in security:
        yield f"{name} token", [REQUIRED]
    for each in route.get("parameters", ()):
        parameter = f"{name} {each['in']}.{each['name']}"
        yield parameter, [REQUIRED] * each["required"]
        yield from fields(parameter, each["schema"], shapes, is_answer=False)
    messages = dict(route["responses"])
    if body := route.get("requestBody"):
        messages["body"] = body
        yield f"{name} body", [REQUIRED] * body.get("required", False)
    for part, message in messages.items():
        yield f"{name} {part}", message.get("content", ())
        for media in message.get("content", {}).values():
            yield from fields(f"{name} {part}", media["schema"], shapes, is_answer=part != "body")
