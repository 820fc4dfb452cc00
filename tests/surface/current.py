"""Lists the public surface from the code, apart from the protos, which buf compares.

`make release` keeps what this prints as released.txt.
"""

import enum
import inspect
import json
import re
from collections import defaultdict

import typer
from pydantic import TypeAdapter

import outflank_engine
from outflank_cli import main
from outflank_cli.engine_solve import Solution
from outflank_cli.load.plan import KINDS
from outflank_cli.load.report import Figures
from outflank_contracts.refusal import Grounds
from outflank_gateway.app import create_app
from outflank_gateway.live.frames import Close
from outflank_runtime.process.settings import PREFIX, Settings
from tests.support.data import ROOT
from tests.surface.promises import NULLABLE, REQUIRED, write


def surface():
    found = defaultdict(set)
    command = commands("command outflank", typer.main.get_command(main.app))
    for part in (api(), refusals(), command, reports(), settings(), chart(), engine()):
        for name, words in part:
            found[name].update(words)
    return dict(found)


def api():
    document = create_app().openapi()
    shapes = document["components"]["schemas"]
    taken, given = [shapes["ClientFrame"]], [shapes["ServerFrame"]]
    yield "socket takes", _kinds(taken[0])
    yield "socket sends", _kinds(given[0])
    yield "socket closes", (str(code.value) for code in Close)
    for path, methods in document["paths"].items():
        for method, route in methods.items():
            name = f"route {path} {method.upper()}"
            yield name, [f"{route['operationId']}()"]
            if security := route.get("security"):
                yield f"{name} token", [REQUIRED] * ({} not in security)
            for each in route.get("parameters", ()):
                words = [*_kinds(each["schema"]), *[REQUIRED] * each["required"]]
                yield f"{name} {each['in']}.{each['name']}", words
            if body := route.get("requestBody"):
                taken.append(body)
                yield f"{name} body", [*_media(body), *[REQUIRED] * body.get("required", False)]
            for status, answer in route["responses"].items():
                given.append(answer)
                if status != "default":
                    yield f"{name} {status}", _media(answer)
    for name in _reached(taken, shapes):
        yield f"request {name}", ()
        for field, schema in shapes[name].get("properties", {}).items():
            is_required = field in shapes[name].get("required", ())
            yield f"request {name} {field}", [*_kinds(schema), *[REQUIRED] * is_required]
    for name in _reached(given, shapes):
        yield from _answer(f"answer {name}", shapes[name])


def refusals():
    made = re.compile(r'(?:Grounds\.(\w+)|problem\(\s*(\d+)),\s*"(\w+)"')
    for file in (
        each for top in ("services", "libs") for each in ROOT.glob(f"{top}/*/out*/**/*.py")
    ):
        for grounds, status, code in made.findall(file.read_text("utf-8")):
            yield f"refusal {code}", [status or str(Grounds[grounds].http)]


def commands(name, command):
    yield name, ()
    places = (f"#{place}" for place in range(1, 10))
    for each in command.params:
        words = _members(each.type_descriptor.annotation)
        for spelling in [next(places)] if each.param_type_name == "argument" else each.opts:
            yield f"{name} {spelling}", [*words, *[REQUIRED] * each.required]
    for word, subcommand in getattr(command, "commands", {}).items():
        yield from commands(f"{name} {word}", subcommand)


def reports():
    yield "command outflank load --mix", map(json.dumps, KINDS)
    for command, shape in (("load", Figures), ("engine solve", Solution)):
        schema = TypeAdapter(shape).json_schema()
        for name, part in {shape.__name__: schema, **schema.get("$defs", {})}.items():
            yield from _answer(f"output {command} {name}", part)


def settings():
    for name, schema in Settings.model_json_schema()["properties"].items():
        yield f"setting {PREFIX}{name.upper()}", _kinds(schema)


def chart():
    document = json.loads((ROOT / "deploy/helm/values.schema.json").read_text("utf-8"))

    def values(prefix, parent):
        for name, schema in parent["properties"].items():
            if "$ref" in schema:
                schema = document["definitions"][schema["$ref"].rpartition("/")[2]]
            if "properties" in schema:
                yield from values(f"{prefix}{name}.", schema)
            else:
                yield f"chart {prefix}{name}", _kinds(schema)

    return values("", document)


def engine():
    for export in outflank_engine.__all__:
        kind, name = getattr(outflank_engine, export), f"engine {export}"
        yield name, (base.__name__ for base in kind.__mro__[1:-1] if issubclass(base, Exception))
        yield name, _members(kind)
        for member in vars(kind):
            value = getattr(kind, member)
            if not member.startswith("_") or (member == "__init__" and inspect.isfunction(value)):
                yield f"{name} {member}", ()
                yield from _parameters(f"{name} {member}", value) if callable(value) else ()


def _members(kind):
    return [json.dumps(each.value) for each in kind] if isinstance(kind, enum.EnumType) else []


def _parameters(name, function):
    named = (
        each for each in inspect.signature(function).parameters.values() if each.name != "self"
    )
    for place, each in enumerate(named, 1):
        words = [f"#{place}"] * (each.kind is not each.KEYWORD_ONLY)
        yield f"{name} {each.name}", words + [REQUIRED] * (each.default is each.empty)


def _answer(name, shape):
    for field, schema in shape.get("properties", {}).items():
        kinds = _kinds(schema)
        is_nullable = "null" in kinds or field not in shape.get("required", ())
        yield f"{name} {field}", [*(kinds - {"null"}), *[NULLABLE] * is_nullable]


def _kinds(schema):
    """What a JSON schema allows: each type, shape or listed value as a word."""
    if "$ref" in schema:
        return {schema["$ref"].rpartition("/")[2]}
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return set().union(*map(_kinds, choices))
    if "enum" in schema or "const" in schema:
        return set(map(json.dumps, schema.get("enum") or [schema["const"]]))
    for key, form in (("items", "[{}]"), ("additionalProperties", "{{{}}}")):
        if isinstance(schema.get(key), dict):
            return set(map(form.format, _kinds(schema[key])))
    kind = schema.get("type", "any")
    return {kind} if isinstance(kind, str) else set(kind)


def _media(message):
    return set().union(*(_kinds(each["schema"]) for each in message.get("content", {}).values()))


def _reached(parts, shapes):
    """The names of the shapes that `parts` lead to."""
    names, unread = set(), list(parts)
    while unread:
        for name in set(re.findall(r"/schemas/([\w-]+)", json.dumps(unread.pop()))) - names:
            names.add(name)
            unread.append(shapes[name])
    return names


if __name__ == "__main__":
    print(write(surface()), end="")
