"""A room, from the room service to the public."""

from outflank.room.v1 import state_pb2 as pb
from outflank_contracts import banks, plies, squares
from outflank_contracts.modes import terms_of
from outflank_contracts.terms import message_of
from outflank_gateway.rooms import schema
from outflank_gateway.rooms.settings import settings_view
from outflank_gateway.wire.enums import COLOUR, LEVEL, MODE, PHRASE
from outflank_gateway.wire.views import (
    contestant_view,
    discs_view,
    person,
    player_view,
    result_view,
    terms_view,
)


def room_view(room: pb.Room, now: int) -> schema.Room:
    against_computer = room.HasField("computer")
    return schema.Room(
        id=room.id,
        version=room.version,
        epoch=room.epoch,
        mode=MODE.word_or_unknown(room.mode),
        host=room.host or None,
        tournament=room.game.terms.event.id or None,
        settings=settings_view(room.settings),
        level=LEVEL.word_or_unknown(room.computer.level),
        colour=(COLOUR.word(room.computer.player_colour) or "random") if against_computer else None,
        members=[
            schema.Member(
                **person(member.player),
                level=member.player.level,
                team=COLOUR.word(member.team),
                connected=not member.gone_at,
                gone_at=member.gone_at or None,
                wants_rematch=member.wants_rematch,
                declined_rematch=member.declined_rematch,
                keeps_opening=member.keeps_opening,
            )
            for member in room.members
        ],
        removals=[
            schema.Removal(player=player_id, until=until)
            for player_id, until in sorted(room.barred_until.items())
        ],
        remarks=[
            schema.Remark(
                number=remark.number,
                player=player_view(remark.player),
                phrase=PHRASE.word(remark.phrase),
            )
            for remark in room.remarks
            if PHRASE.knows(remark.phrase)
        ],
        game=_game(room, now) if room.HasField("game") else None,
    )


def _game(room: pb.Room, now: int) -> schema.Game:
    game, position = room.game, room.game.position
    running = not game.HasField("result")
    gone_at = {member.player.id: member.gone_at for member in room.members}
    left = banks.time_left(game, now)
    return schema.Game(
        id=game.id,
        turn=game.turn,
        terms=terms_view(game.terms if game.HasField("terms") else message_of(terms_of(room))),
        start=game.terms.given.start or None,
        moves=plies.moves(game),
        given=plies.given(game),
        passes=plies.passes(game),
        automatic=plies.automatic(game),
        board=squares.diagram(position.black, position.white),
        discs=discs_view(position),
        to_move=COLOUR.word(position.to_move) if running else None,
        active_player=game.contestants[game.active].player.id if running else None,
        legal=squares.unpack(position.legal) if running else [],
        players=[
            contestant_view(
                each, (running and not each.out and gone_at.get(each.player.id)) or None
            )
            for each in game.contestants
        ],
        up_next=[game.contestants[index].player.id for index in game.up_next],
        absent=[each.player.id for each in game.contestants if each.absent],
        too_early=game.too_early,
        turn_started_at=game.turn_started_at,
        deadline=game.deadline or None,
        clocks=schema.Clocks(black=left[0], white=left[1]) if left else None,
        can_hurry_at=game.can_hurry_at or None,
        after_timeout=(
            running and not game.timed_out and game.contestants[game.active].timed_out_last_turn
        ),
        takeback=_takeback(game) if game.HasField("takeback") else None,
        takeback_declined=game.takeback_declined,
        assisted=game.assisted,
        result=None if running else result_view(game.result),
    )


def _takeback(game: pb.Game) -> schema.Takeback:
    asked = game.takeback
    moves = len(game.plies) - asked.keep
    return schema.Takeback(asked_by=asked.asked_by, asked_of=asked.asked_of, moves=moves)
