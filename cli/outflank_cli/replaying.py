"""`outflank replay`: checks each game in a file, and says how it stands."""

import json
import sys

from outflank.rules.v1.records_pb2 import BadGame, ImportedGame
from outflank_rules.importing import games_in
from outflank_runtime.refusal import Refused


def replay(file: bytes, name: str, as_json: bool) -> bool:
    """Whether every game was good."""
    all_good = True
    try:
        for game in games_in(file):
            if isinstance(game, BadGame):
                all_good = False
                place = f"{name}, line {game.line}" if game.line else name
                print(f"{place}, game {game.number}: {game.reason}", file=sys.stderr)
            else:
                print(_line(game, as_json))
    except Refused as refusal:
        print(f"{name}: {refusal.reason}", file=sys.stderr)
        return False
    return all_good


def _line(game: ImportedGame, as_json: bool) -> str:
    record, end = game.record, game.position
    black, white, finished = end.black.bit_count(), end.white.bit_count(), not end.to_move
    if as_json:
        summary = {
            "moves": list(record.moves),
            "black": black,
            "white": white,
            "finished": finished,
        }
        return json.dumps(summary | ({"start": record.start} if record.start else {}))
    players = f" {record.black!r} v {record.white!r}" if record.black or record.white else ""
    standing = f"{black}-{white}{'' if finished else ', unfinished'}"
    return f"{game.number}.{players} {standing}  {''.join(record.moves)}"
