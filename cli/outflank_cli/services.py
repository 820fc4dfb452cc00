"""Finds a service by its name. Each one's `main` has its `Settings` and a `start` function."""

from importlib import import_module
from types import ModuleType

from pydantic import ValidationError

from outflank_runtime import process
from outflank_runtime.settings import PREFIX, Settings
from outflank_runtime.startup import CannotStart


def run(name: str) -> int:
    return process.run(name, settings_of(name), _main(name).start)


def settings_of(name: str) -> Settings:
    try:
        settings: Settings = _main(name).Settings()
    except ValidationError as error:
        # The value is left out, since a URL may hold a password.
        first = error.errors()[0]
        variable = f"{PREFIX}{first['loc'][0]}".upper()
        raise CannotStart(f"bad setting {variable}: {first['msg']}") from None
    return settings


def _main(name: str) -> ModuleType:
    return import_module(f"outflank_{name.replace('-', '_')}.main")
