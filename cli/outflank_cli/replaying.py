"""`outflank replay`: checks each game in some files, and says how it stands or writes it anew."""

import json
import sys
from collections import Counter
from collections.abc import Sequence

from outflank_contracts.refusal import Refused
from outflank_engine.records import BadRecord, Ending, Part, Record, Result, writing
from outflank_engine.rules import Colour
from outflank_rules.importing import File, games_in, view

_WRITERS = {"transcript": writing.transcript, "pgn": writing.pgn, "ggf": writing.ggf}
_UNREAD = {
    Part.NAMES: "the players' names (give WTHOR.JOU too)",
    Part.EVENT: "the event (give WTHOR.TRN too)",
    Part.COMMENTS: "comments",
    Part.CLOCKS: "the time left on the clocks",
    Part.KOMI: "komi (the result is the board's)",
    Part.LONG_TEXT: "the end of a name of over 200 characters",
    Part.TIMES: "some move times",
    Part.GIVEN: "how many moves were given",
    Part.TIME_CONTROL: "overtime, or an unusual time control",
}
_UNWRITTEN = {
    Part.ENDING: "that a player left (it is written as a resignation)",
    Part.TIMES: "move times",
    Part.GIVEN: "which moves were given",
    Part.TIME_CONTROL: "the time control",
    Part.BRACKETS: "square brackets and line breaks in names",
}
_HOW = {
    Ending.RESIGNED: " by resignation",
    Ending.TIMEOUT: " on time",
    Ending.LEFT: " as the other side left",
    Ending.DISCONNECTED: " by disconnection",
    Ending.AGREED: " by agreement",
}


def replay(files: Sequence[tuple[str, bytes]], form: str | None) -> bool:
    """Whether every game was good. `form` is json or a format, or None for people."""
    all_good, notes = True, Counter[str]()
    try:
        for number, name, game in games_in([File(*each) for each in files]):
            try:
                if isinstance(game, BadRecord):
                    name = f"{name}, line {game.line}" if game.line else name
                    raise ValueError(game.reason)
                notes.update(f"Not read: {_UNREAD[part]}" for part in sorted(game.left_out))
                _print(number, game, form, notes)
            except ValueError as refusal:
                all_good = False
                print(f"{name}, game {number}: {refusal}", file=sys.stderr)
    except Refused as refusal:
        print(f"{', '.join(name for name, _ in files)}: {refusal.reason}", file=sys.stderr)
        return False
    for note, games in notes.items():
        print(f"{note}, in {games:,} game{'s' * (games > 1)}.", file=sys.stderr)
    return all_good


def _print(number: int, game: Record, form: str | None, notes: Counter[str]) -> None:
    if form not in _WRITERS:
        print(_json(game) if form else _summary(number, game))
        return
    text, left_out = _WRITERS[form](game)
    notes.update(f"Left out of the {form}: {_UNWRITTEN.get(part, part)}" for part in left_out)
    # A file's bytes must not depend on the terminal's encoding.
    sys.stdout.buffer.write(text.encode() + b"\n" * (form == "pgn"))


def _json(game: Record) -> str:
    """Facts that a record lacks, and a result that the board tells, have no key."""
    shown = view(0, game)
    keys = ("start", "date", "event", "variations", "times", "given", "time_control")
    facts = {key: shown[key] for key in keys}
    facts["names"] = (game.black or game.white) and {"black": game.black, "white": game.white}
    facts["result"] = game.stated_result and shown["result"]
    summary = {"moves": game.moves, **shown["discs"], "finished": shown["finished"]}
    return json.dumps(summary | {key: value for key, value in facts.items() if value})


def _summary(number: int, game: Record) -> str:
    players = f" {game.black!r} v {game.white!r}" if game.black or game.white else ""
    standing = f"{game.end.discs(Colour.BLACK)}-{game.end.discs(Colour.WHITE)}"
    return f"{number}.{players} {standing}{_outcome(game.result)}  {''.join(game.moves)}"


def _outcome(result: Result | None) -> str:
    if result is None:
        return ", unfinished"
    if result.ending is Ending.BOARD:
        return ""
    verdict = f"{result.winner.title()} won" if result.winner else "drawn"
    return f", {verdict}{_HOW.get(result.ending, '')}"
