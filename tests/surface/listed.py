"""The public parts that no standard document describes, listed from the code."""

import enum
import json
import re

import typer
import yaml
from pydantic import TypeAdapter

from outflank_cli import main
from outflank_cli.engine_solve import Solution
from outflank_cli.load.plan import KINDS
from outflank_cli.load.report import Figures
from outflank_contracts.refusal import Grounds
from outflank_gateway.live.frames import Close
from outflank_runtime.process.settings import PREFIX, Settings
from tests.support.data import ROOT
from tests.surface.promises import REQUIRED
from tests.surface.schemas import fields

CHART = ROOT / "deploy/helm"


def codes():
    yield "socket closes", (str(code.value) for code in Close)
    yield from refusals()


def refusals():
    made = re.compile(r'(?:Grounds\.(\w+)|problem\(\s*(\d+)),\s*"(\w+)"')
    for file in (
        each for top in ("services", "libs") for each in ROOT.glob(f"{top}/*/out*/**/*.py")
    ):
        for grounds, status, code in made.findall(file.read_text("utf-8")):
            yield f"refusal {code}", [status or str(Grounds[grounds].http)]


def command():
    yield from _commands("outflank", typer.main.get_command(main.app))
    yield "outflank load --mix", map(json.dumps, KINDS)
    for name, shape in (("load", Figures), ("engine solve", Solution)):
        schema = TypeAdapter(shape).json_schema()
        yield from fields(f"outflank {name} prints", schema, schema.get("$defs"), is_answer=True)


def _commands(name, command):
    yield name, ()
    places = (f"#{place}" for place in range(1, 10))
    for each in command.params:
        kind = each.type_descriptor.annotation
        words = [json.dumps(word.value) for word in kind] if isinstance(kind, enum.EnumType) else []
        for spelling in [next(places)] if each.param_type_name == "argument" else each.opts:
            yield f"{name} {spelling}", [*words, *[REQUIRED] * each.required]
    for word, subcommand in getattr(command, "commands", {}).items():
        yield from _commands(f"{name} {word}", subcommand)


def settings():
    schema = Settings.model_json_schema()
    for name, each in schema["properties"].items():
        yield from fields(f"{PREFIX}{name.upper()}", each, schema.get("$defs"), is_answer=False)


def chart():
    schema = json.loads((CHART / "values.schema.json").read_text("utf-8"))
    defaults = yaml.safe_load((CHART / "values.yaml").read_text("utf-8"))
    # The schema takes a service of any name, but only those in values.yaml exist.
    services = schema["properties"]["services"]
    schema["properties"]["services"] = {
        "type": "object",
        "properties": {name: _schema_of(name, services) for name in defaults["services"]},
    }
    for name, words in fields("values", schema, schema["definitions"], is_answer=False):
        # Helm fills in the defaults before it looks for what is required.
        yield name, set(words) - {REQUIRED} if _has(defaults, name.split()[1:]) else words


def _schema_of(name, parent):
    patterns = parent.get("patternProperties", {}).items()
    fitting = (schema for pattern, schema in patterns if re.search(pattern, name))
    return parent.get("properties", {}).get(name) or next(fitting, parent["additionalProperties"])


def _has(values, path):
    return not path or (path[0] in values and _has(values[path[0]], path[1:]))


LISTS = (codes, command, settings, chart)
