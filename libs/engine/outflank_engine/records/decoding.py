"""From a file's bytes to its text."""

import codecs
import re
from itertools import islice

import chardet

from outflank_engine.records.record import BadRecord, Fault

# A record has too few letters to choose among every encoding there is.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252", "cp932")
_PACKED = ("gzip", "zip", "bzip2", "xz", "7z-compressed", "rar", "tar", "zstd", "lz4")
_BEYOND_ASCII = re.compile(r"[^\0-\x7f]+")
_ENOUGH_RUNS = 1000
_NARROW_KANA = re.compile("[\uff66-\uff9f]{2,}")
# Shift-JIS has the kana and the everyday kanji before this, and rare kanji after it.
_FIRST_RARE = b"\x98\x9f"
# A letter, unless it begins a square.
_LATIN = re.compile("[A-Za-z](?![1-8])")


def text_of(file: bytes) -> str | BadRecord:
    """With plain line ends."""
    # DOS ends a text with Ctrl-Z.
    file = file.removesuffix(b"\n\x1a")
    found = chardet.detect(file, max_bytes=len(file) or 1, include_encodings=_ENCODINGS)
    if found["encoding"]:
        text = file.decode(_settled(file, found["encoding"]), "replace")
        return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    media_type = found["mime_type"] or "application/octet-stream"
    kind = media_type.partition("/")[2].removeprefix("x-").removeprefix("vnd.")
    if kind in _PACKED:
        return BadRecord(Fault.COMPRESSED, f"The file is compressed ({kind}): unpack it first.")
    what = "a picture" if media_type.startswith("image/") else "not plain text"
    detail = "" if kind == "octet-stream" else f" ({media_type})"
    return BadRecord(Fault.NOT_TEXT, f"The file is {what}{detail}. Save the moves as text.")


def _settled(file: bytes, guess: str) -> str:
    """Statistics can't tell these two apart by a name or two, but the shape of the words can."""
    if codecs.lookup(guess).name not in ("cp1252", "cp932"):
        return guess
    try:
        runs = _BEYOND_ASCII.finditer(file.decode("cp932"))
    except UnicodeDecodeError:
        return guess
    votes = sum(map(_vote_for_japanese, islice(runs, _ENOUGH_RUNS)))
    return guess if not votes else "cp932" if votes > 0 else "cp1252"


def _vote_for_japanese(run: re.Match[str]) -> int:
    """Read as Shift-JIS, an accent becomes one narrow kana or rare kanji inside a Latin word."""
    everyday = sum(each.encode("cp932") < _FIRST_RARE for each in run[0])
    beside = max(0, run.start() - 1), run.end()
    is_spelling = everyday < 2 or run[0].encode("cp932").decode("cp1252", "replace").isalpha()
    if is_spelling and any(_LATIN.match(run.string, at) for at in beside):
        return -1
    return int(bool(everyday or _NARROW_KANA.fullmatch(run[0])))
