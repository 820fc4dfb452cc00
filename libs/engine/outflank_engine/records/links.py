"""A link to a viewer, with the game in its address. No link is ever followed."""

import re
from urllib.parse import unquote, unquote_plus

from outflank_engine.records import boards, fields, terms, tokens
from outflank_engine.records.draft import Draft

LINK = re.compile(r"""(?:https?://|www\.)[^\s"<>]++""", re.IGNORECASE)
_MOVE_FIELDS = ("moves", "kifu", "transcript", "record", "sequence")
_SIDE_FIELDS = ("turn", "side", "player", "color", "colour", "to_move", "start_color")
_BEGINS_WITH_MOVES = re.compile(r"(?:[a-h][1-8][-_,. ]?){4}", re.IGNORECASE)
_ONLY_MOVES = re.compile(r"(?:[a-h][1-8][-_,. ]?|pa|--)++", re.IGNORECASE)


def read(link: str, line: int) -> Draft | None:
    """None for a link that holds no game."""
    path, *parts = re.split("[?#&]", link.replace("&amp;", "&").rstrip(").,;"))
    pairs = (part.rpartition("=") for part in parts[:100])
    named = {key.lower(): unquote_plus(value) for key, _, value in pairs}
    board = next(filter(None, map(boards.find, named.values())), None)
    steps = [unquote(step) for step in "/".join([path, named.get("", "")]).split("/")[:100]]
    candidates = [named[key] for key in _MOVE_FIELDS if tokens.count_squares(named.get(key, ""))]
    candidates += [each for each in named.values() if _is_transcript(each)]
    candidates += filter(_is_transcript, steps)
    if not candidates and not board:
        return None

    draft = Draft()
    draft.tags = {key: named[key] for key in ("black", "white", "date", "event") if key in named}
    if board:
        side = next((named[key] for key in _SIDE_FIELDS if key in named), "")
        board._replace(marks=f"{board.marks} {side}".strip()).set_up(draft, line)
    main = candidates[0] if candidates else board.rest if board else ""
    # The analysis board's own links have an underscore before each variation.
    main, *variations = main.split("_") if path.endswith("/analysis") else [main]
    for move in tokens.moves_in(main):
        draft.add(move, line)
    if path.endswith(("/analysis", "/review")):
        terms.take_given(draft, named.get("given"))
        terms.take_control(draft, named.get("time_control"))
        for made, seconds in enumerate(named.get("times", "").split("_")[:64], 1):
            fields.take_time(draft, made, seconds)
    for variation in variations:
        branch = draft.branch(0, line)
        for move in fields.squares(variation):
            branch.add(move, line)
    return draft


def _is_transcript(text: str) -> bool:
    """An id in hexadecimal may begin like one, but seldom with a move that opens a game."""
    if text[:2].lower() not in ("d3", "c4", "f5", "e6"):
        return False
    return bool(_BEGINS_WITH_MOVES.match(text) or (len(text) > 2 and _ONLY_MOVES.fullmatch(text)))
