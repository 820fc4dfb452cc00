"""From the public's words to the tournament service's."""

from typing import Any

from outflank.player.v1.player_pb2 import Player
from outflank.tournament.v1 import tournament_pb2 as pb
from outflank.tournament.v1.state_pb2 import Board, Rules
from outflank_contracts.refusal import Grounds, Refused
from outflank_gateway.tournaments import bodies
from outflank_gateway.wire.enums import SYSTEM

_CHANGEABLE = bodies.Changes.model_fields.keys() - bodies.Order.model_fields.keys()


def rules_of(body: bodies.NewTournament) -> Rules:
    chosen = body.model_dump(include={*_CHANGEABLE, "double", "over_the_board"})
    return Rules(**chosen, system=SYSTEM.value(body.system))


def amendment(body: bodies.Changes) -> pb.Amend:
    named: dict[str, Any] = body.model_dump(include=_CHANGEABLE, exclude_unset=True)
    return pb.Amend(rules=Rules(**named), fields=named)


def admission(body: bodies.Admit) -> pb.Admit:
    if (body.name is None) == (body.entrant is None):
        reason = "Give either a new player's 'name', or the 'entrant' to let in."
        raise Refused(Grounds.INVALID, "malformed", reason)
    return pb.Admit(entrant=int(body.entrant)) if body.entrant else pb.Admit(name=body.name or "")


def pairing(body: bodies.Pairings) -> pb.Pair:
    pairs = (map(number_of, each) for each in body.pairings or ())
    boards = [Board(black=black, white=white) for black, white in pairs]
    return pb.Pair(boards=boards, round=body.round or 0)


def result(body: bodies.NewResult) -> pb.SetResult:
    return pb.SetResult(
        round=body.round, black=int(body.black), board=body.board or 0, black_discs=body.black_discs
    )


def window(wanted: bodies.Window, viewer: Player | None) -> pb.Window:
    return pb.Window(
        viewer_id=viewer.id if viewer else "",
        skip=wanted.skip,
        count=wanted.count or 0,
        entrant=number_of(wanted.entrant),
        last_rounds=wanted.last_rounds or 0,
        last_acts=wanted.last_acts,
    )


def number_of(entrant: str | None) -> int:
    return int(entrant or 0)
