"""Undo, takebacks and hints."""

from outflank.room.v1.command_pb2 import Hint
from outflank.room.v1.state_pb2 import Game, Room
from outflank_contracts.modes import terms_of
from outflank_contracts.refusal import Grounds, Refused
from outflank_room.game import rebuffs, roster, turns
from outflank_room.game.facts import Facts


def undo(room: Room, player_id: str, facts: Facts) -> None:
    asker = roster.require_contestant(room, player_id)
    game, terms = room.game, terms_of(room)
    if not terms.allows_takebacks:
        raise Refused(Grounds.FORBIDDEN, "ranked_game", "There are no takebacks in a ranked game.")
    keep = len(game.plies) - 1 if terms.on_one_screen else _last_choice(game, player_id)
    if keep < 0:
        raise Refused(Grounds.CONFLICT, "nothing_to_undo", "There is no move to take back.")

    if not terms.takebacks_need_consent:
        game.assisted = terms.allows_hints
        _rewind(room, keep, facts)
    elif game.takeback.asked_by != player_id:
        if game.HasField("takeback"):
            reason = "Another takeback is waiting for its answer."
            raise Refused(Grounds.CONFLICT, "takeback_pending", reason)
        if game.takeback_declined:
            reason = "A takeback was already declined on this turn."
            raise Refused(Grounds.CONFLICT, "takeback_declined", reason)
        opponent = game.contestants[turns.next_mover(game, roster.other(asker.colour))]
        rebuffs.require_takeback_welcome(game, player_id, opponent.player.id)
        game.takeback.asked_by, game.takeback.asked_of = player_id, opponent.player.id
        game.takeback.keep = keep


def answer_takeback(room: Room, player_id: str, accept: bool, facts: Facts) -> None:
    roster.require_contestant(room, player_id)
    game = room.game
    if game.takeback.asked_of != player_id:
        raise Refused(Grounds.CONFLICT, "no_takeback", "No takeback is waiting for your answer.")
    if accept:
        _rewind(room, game.takeback.keep, facts)
    else:
        rebuffs.note_takeback(game, facts.now)
        game.ClearField("takeback")
        game.takeback_declined = True


def hint(room: Room, player_id: str, request: Hint) -> None:
    if not terms_of(room).allows_hints:
        raise Refused(Grounds.FORBIDDEN, "no_hints", "Hints are for games against the computer.")
    roster.require_contestant(room, player_id)
    if request.turn:
        turns.require_turn(room, player_id, request.turn)
    room.game.assisted |= request.given


def _last_choice(game: Game, player_id: str) -> int:
    """The index of the player's last ply at which they had more than one move, or -1."""
    choices = (
        index
        for index, ply in enumerate(game.plies)
        if game.contestants[ply.mover].player.id == player_id and ply.before.legal.bit_count() > 1
    )
    return max(choices, default=-1)


def _rewind(room: Room, keep: int, facts: Facts) -> None:
    game = room.game
    game.position.CopyFrom(game.plies[keep].before)
    del game.plies[keep:]
    turns.begin(room, facts)
