"""Reads the operator's folder of pages, and follows changes to it."""

import asyncio
import re
from pathlib import Path
from typing import get_args

from outflank_gateway.pages.rendering import render
from outflank_gateway.pages.schema import OperatorPage, PageName
from outflank_runtime.process.logs import log
from outflank_runtime.process.settings import PREFIX
from outflank_runtime.process.startup import CannotStart

REREAD_SECONDS = 10
_NAMES = get_args(PageName)
_FILE = re.compile(rf"({'|'.join(_NAMES)})(?:\.([a-z]{{2}}))?\.md")

# By name, and then by language.
Versions = dict[str, dict[str | None, OperatorPage]]


class Pages:
    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._versions = _read(folder) if folder else {}
        if folder and not self._versions:
            log.warning("found no terms.md, privacy.md or contact.md", folder=str(folder))

    @property
    def names(self) -> list[str]:
        return [name for name in _NAMES if name in self._versions]

    def find(self, name: PageName, language: str) -> OperatorPage | None:
        """Terms in another language are better than none."""
        versions = self._versions.get(name, {})
        return next(filter(None, map(versions.get, [language, None, "en", *versions])), None)

    async def reread(self) -> None:
        if not self._folder:
            return
        try:
            self._versions = await asyncio.to_thread(_read, self._folder)
        except CannotStart as error:
            log.warning("the pages stay as they were", cause=str(error))


def _read(folder: Path) -> Versions:
    versions: Versions = {}
    try:
        for path in sorted(folder.iterdir()):
            if named := _FILE.fullmatch(path.name.lower()):
                name, language = named.groups()
                versions.setdefault(name, {})[language] = render(_text_of(path), language)
    except OSError as error:
        raise _unreadable(error.filename or folder, error.strerror or str(error)) from None
    return versions


def _text_of(path: Path) -> str:
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise _unreadable(path, "save it as UTF-8") from None
    if not text.strip():
        raise _unreadable(path, "it is empty")
    return text


def _unreadable(path: Path, cause: str) -> CannotStart:
    return CannotStart(f"bad setting {PREFIX}PAGES_DIR: can't read {path}: {cause}")
