"""What was played in one position, as its asker has the board turned."""

from collections.abc import Mapping
from datetime import UTC, datetime
from itertools import chain, islice, zip_longest

from sqlalchemy.ext.asyncio import AsyncConnection

from outflank.archive.v1 import explorer_pb2 as pb
from outflank.profile.v1.record_pb2 import GameRecord
from outflank.rules.v1.rules_pb2 import COLOUR_BLACK, COLOUR_WHITE
from outflank_archive.store import continuations, games, libraries
from outflank_archive.store.continuations import Tally
from outflank_archive.store.trails import Place, Trail
from outflank_contracts.explorer import LAST_MOVE, moves_made
from outflank_contracts.positions import position_of
from outflank_contracts.refusal import Grounds, Refused
from outflank_engine.learning import openings, symmetry
from outflank_engine.records import Record
from outflank_engine.rules import Position

SAMPLES = 6


async def explore(connection: AsyncConnection, request: pb.ExploreRequest) -> pb.ExploreResponse:
    position = position_of(request.position)
    place, made = Place.of(position), moves_made(request.position)
    if request.library and not await libraries.exists(connection, request.library):
        raise Refused(Grounds.NOT_FOUND, "no_such_library", "There is no such library of games.")
    if made > LAST_MOVE:
        return pb.ExploreResponse(is_past_opening=True)
    if request.HasField("player_id"):
        player = request.player_id, request.colour
        tallies = await continuations.of_player(connection, place, made, *player)
    else:
        library_id = request.library if request.HasField("library") else None
        tallies = await continuations.at(connection, place, library_id)

    alike: dict[int, list[str]] = {}
    # From h8 down, so that the first move of a game is f5, as books have it.
    for square in sorted(position.legal_moves, reverse=True):
        alike.setdefault(place.move(square), []).append(square)
    ranked = sorted(alike, key=lambda move: -tallies[move].counts["games"])
    moves = [
        pb.Continuation(
            square=alike[move][0],
            mirrors=alike[move][1:],
            opening=openings.name([position.play(alike[move][0]).position]) or "",
            **tallies[move].counts,
        )
        for move in ranked
    ]
    by_square = {alike[it][0]: tallies[it] for it in ranked}
    samples = await _samples(connection, by_square, position, made)
    return pb.ExploreResponse(moves=moves, samples=samples)


async def _samples(
    connection: AsyncConnection, tallies: Mapping[str, Tally], position: Position, made: int
) -> list[pb.Sample]:
    """One for each move, from the most played, before any has a second."""
    each_moves = ([(it, square) for it in tally.samples] for square, tally in tallies.items())
    wanted = dict(islice(filter(None, chain(*zip_longest(*each_moves))), SAMPLES))
    own = await games.load(connection, wanted.keys())
    others = await libraries.load(connection, wanted.keys() - own.keys())
    return [
        _of_site(own[it], square) if it in own else _turned(others[it], position, square, made)
        for it, square in wanted.items()
        if it in own or it in others
    ]


def _of_site(game: GameRecord, square: str) -> pb.Sample:
    record = Trail.of_game(game).record
    record.date = f"{datetime.fromtimestamp(game.result.at / 1000, UTC):%Y.%m.%d}"
    firsts = {each.colour: each.player.id for each in reversed(game.contestants)}
    black, white = firsts[COLOUR_BLACK], firsts[COLOUR_WHITE]
    return pb.Sample(square=square, record=record, game_id=game.id, black_id=black, white_id=white)


def _turned(trail: Trail, position: Position, square: str, made: int) -> pb.Sample:
    record = trail.record
    reached = Record(tuple(record.moves[: made + 1])).positions()[-2:]
    if turn := symmetry.map_between(reached, [position, position.play(square).position]):
        record.moves[:] = [turn[each] for each in record.moves]
    return pb.Sample(square=square, record=record)
