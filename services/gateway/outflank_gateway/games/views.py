"""A finished game, from the profile service to the public."""

from outflank.profile.v1.profile_pb2 import PlayedGame
from outflank.profile.v1.record_pb2 import GameRecord
from outflank_contracts import squares
from outflank_contracts.modes import terms_of_record
from outflank_gateway.games import schema
from outflank_gateway.wire.enums import LEVEL, MODE
from outflank_gateway.wire.views import (
    contestant_view,
    discs_view,
    result_view,
    reward_view,
    terms_view,
)


def finished_view(game: GameRecord) -> schema.FinishedGame:
    return schema.FinishedGame(
        id=game.id,
        mode=MODE.word_or_unknown(game.mode),
        level=LEVEL.word_or_unknown(game.level),
        started_at=game.started_at,
        finished_at=game.result.at,
        players=[contestant_view(each) for each in game.contestants],
        terms=terms_view(terms_of_record(game)),
        start=game.terms.given.start or None,
        moves=squares.split(game.transcript),
        given=len(game.terms.given.moves) // 2,
        move_ms=list(game.move_ms) or None,
        movers=list(game.movers) or None,
        passes=list(game.passes),
        automatic=list(game.automatic),
        board=squares.diagram(game.position.black, game.position.white),
        discs=discs_view(game.position),
        assisted=game.assisted,
        result=result_view(game.result),
    )


def played_view(played: PlayedGame) -> schema.PlayedGame:
    return schema.PlayedGame(game=finished_view(played.game), reward=reward_view(played.reward))
