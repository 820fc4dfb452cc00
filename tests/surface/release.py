"""Writes today's public surface to released/, for `make release`."""

import json
from pathlib import Path

from tests.surface import engine, http_api, listed, promises

RELEASED = Path(__file__).with_name("released")


def write():
    document = json.dumps(http_api.current(), sort_keys=True, separators=(",", ":"))
    files = {"openapi.json": f"{document}\n", "engine.txt": engine.stub()}
    for each in listed.LISTS:
        files[f"{each.__name__}.txt"] = promises.write(promises.gather(each()))
    for name, text in files.items():
        (RELEASED / name).write_text(text, "utf-8")


if __name__ == "__main__":
    write()
