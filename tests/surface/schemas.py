"""What a JSON schema promises."""

import json

from tests.surface.promises import NULLABLE, REQUIRED


def fields(name, schema, shapes, *, is_answer):
    """The values that a JSON schema allows at `name`, and at each place within it."""
    choices = list(_choices(schema, shapes))
    types = {each.get("type", "any") for each in choices}
    listed = [
        json.dumps(word)
        for each in choices
        for word in each.get("enum", [each["const"]] if "const" in each else ())
    ]
    if is_answer:
        # As one word, since a reader is not ready for a further type.
        yield name, [*listed, "|".join(sorted(types - {"null"})), *[NULLABLE] * ("null" in types)]
    else:
        free = (each for each in choices if not each.keys() & {"enum", "const"})
        yield name, [*listed, *(each.get("type", "any") for each in free)]

    for each in choices:
        for key, mark in (("items", "[]"), ("additionalProperties", "{}")):
            if isinstance(each.get(key), dict):
                yield from fields(f"{name} {mark}", each[key], shapes, is_answer=is_answer)
        properties = each.get("properties", {})
        tag = properties.get("type", {}).get("const")
        owner = f"{name} <{tag}>" if tag else name
        yield owner, ()
        for field, inner in properties.items():
            is_required = field in each.get("required", ())
            demands = [NULLABLE] * (not is_required) if is_answer else [REQUIRED] * is_required
            yield f"{owner} {field}", demands
            yield from fields(f"{owner} {field}", inner, shapes, is_answer=is_answer)


def _choices(schema, shapes):
    if "$ref" in schema:
        yield from _choices(shapes[schema["$ref"].rpartition("/")[2]], shapes)
    elif choices := schema.get("anyOf") or schema.get("oneOf"):
        for each in choices:
            yield from _choices(each, shapes)
    elif isinstance(schema.get("type"), list):
        yield from (schema | {"type": each} for each in schema["type"])
    else:
        yield schema
