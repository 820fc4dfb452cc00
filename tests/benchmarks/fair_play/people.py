"""WTHOR's strongest players, by their results alone, each with their games in the files' order."""

import math
import struct
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

from outflank_engine import records
from outflank_engine.records import Record

FOLDER = Path("../shared/data/wthor")
YEARS = {"fit": (2005, 2019, 2020), "test": (2021, 2022, 2023)}
STRONGEST, LEAST_GAMES = 60, 20


class Game(NamedTuple):
    event: int
    black: int
    white: int
    black_discs: int
    record: Record


def games_of(period):
    """2005 has games by programs and from the internet. So of that year only the events are kept
    that were also held in 2023, whose names show them to be championships."""
    championships = {event for event, *_ in _numbers(2023)}
    found = []
    for year in YEARS[period]:
        for numbers, record in zip(_numbers(year), records.read(_file(year)), strict=True):
            if isinstance(record, Record) and (year > 2005 or numbers[0] in championships):
                found.append(Game(*numbers, record))
    return found


def strongest(games):
    """Each player's number, the strongest first, with their games and their colour in each."""
    careers = defaultdict(list)
    for game in games:
        careers[game.black].append((game.record, "black"))
        careers[game.white].append((game.record, "white"))
    strengths = _strengths(games)
    regulars = [player for player, career in careers.items() if len(career) >= LEAST_GAMES]
    regulars.sort(key=lambda player: -strengths[player])
    return {player: careers[player] for player in regulars[:STRONGEST]}


def _strengths(games):
    """Bradley and Terry's, with one draw each against an average player to keep them finite."""
    points = Counter()
    for game in games:
        won = (1 + math.copysign(game.black_discs != 32, game.black_discs - 32)) / 2
        points.update({game.black: won, game.white: 1 - won})
    strengths = dict.fromkeys(points, 1.0)
    for _ in range(300):
        exposure = {player: 1 / (1 + strength) for player, strength in strengths.items()}
        for game in games:
            share = 1 / (strengths[game.black] + strengths[game.white])
            exposure[game.black] += share
            exposure[game.white] += share
        strengths = {player: (points[player] + 0.5) / exposure[player] for player in points}
    return strengths


def _file(year):
    return (FOLDER / f"WTH_{year}.wtb").read_bytes()


def _numbers(year):
    return list(struct.iter_unpack("<HHHB61x", _file(year)[16:]))
