"""From a file's bytes to its text."""

import chardet

from outflank_engine.records.record import BadRecord, Fault

# A record has too few letters to choose among every encoding there is.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252", "cp932")
_PACKED = ("gzip", "zip", "bzip2", "xz", "7z-compressed", "rar", "tar", "zstd", "lz4")


def text_of(file: bytes) -> str | BadRecord:
    """With plain line ends."""
    # DOS ends a text with Ctrl-Z.
    file = file.removesuffix(b"\n\x1a")
    found = chardet.detect(file, max_bytes=len(file) or 1, include_encodings=_ENCODINGS)
    if found["encoding"]:
        text = file.decode(found["encoding"], "replace")
        return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    media_type = found["mime_type"] or "application/octet-stream"
    kind = media_type.partition("/")[2].removeprefix("x-").removeprefix("vnd.")
    if kind in _PACKED:
        return BadRecord(Fault.COMPRESSED, f"The file is compressed ({kind}): unpack it first.")
    what = "a picture" if media_type.startswith("image/") else "not plain text"
    detail = "" if kind == "octet-stream" else f" ({media_type})"
    return BadRecord(Fault.NOT_TEXT, f"The file is {what}{detail}. Save the moves as text.")
