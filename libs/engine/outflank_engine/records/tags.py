"""PGN's tags, such as [Black "Ann"]."""

import re
from dataclasses import replace

from outflank_engine.records import fields, results, terms
from outflank_engine.records.draft import Draft
from outflank_engine.records.results import Ending, Result

TAG = re.compile(r'[\s\ufeff]*+\[\s*+(\w++)\s*+"((?:[^"\\]++|\\.|"(?!\s*+\]))*+)"\s*+\]')
_ESCAPED = {"\\": "\\", "n": "\n", "r": "\r", '"': '"', "]": "]"}
_NO_DATE = re.compile(r"[?0.\-/ ]*+")


def read(tag: re.Match[str]) -> tuple[str, str]:
    """Its name, and its value, which is empty where PGN says that it is unknown."""
    name, value = tag[1].lower(), tag[2]
    if "\\" in value:
        value = re.sub(r"\\(.)", lambda found: _ESCAPED.get(found[1], found[0]), value)
    is_unknown = value == "?" or (name == "date" and _NO_DATE.fullmatch(value))
    return name, "" if is_unknown else value


def apply(draft: Draft, name: str, value: str, line: int) -> None:
    draft.tags[name] = draft.tags.get(name) or value
    if name in ("board", "fen", "position") and value:
        draft.set_up(value, line)
    elif name == "given":
        terms.take_given(draft, value)
    elif name == "timecontrol":
        terms.take_control(draft, value)
    elif name == "variant":
        fields.check_game(draft, value, line)
    elif name in ("size", "boardsize") and value:
        fields.check_size(draft, value, line)


def result(draft: Draft, after_moves: str) -> Result | None:
    """From the tags, and from what is written after the last move."""
    mover = draft.position.to_move or draft.turn
    termination = draft.tags.get("termination", "")
    words = (draft.tags.get("result", ""), after_moves, termination)
    stated = [each for text in words if text and (each := results.read(text, mover))]
    if not stated:
        return None
    endings = [results.ending_in(termination), *(each.ending for each in stated)]
    ending = next((each for each in endings if each is not Ending.UNSTATED), Ending.UNSTATED)
    return replace(stated[0], ending=ending)
