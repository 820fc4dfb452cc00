"""A game record as a download."""

from typing import Literal

from outflank_gateway.records.schema import Format


def headers_for(name: str, kind: Literal[Format, "csv"]) -> dict[str, str]:
    """`name` is an id or a word of ours, and never a user's text."""
    suffix = "txt" if kind == "transcript" else kind
    return {
        "Content-Disposition": f'attachment; filename="outflank-{name}.{suffix}"',
        "X-Content-Type-Options": "nosniff",
    }
