"""What players and the director ask for, and who may ask it."""

import hashlib

from outflank.tournament.v1 import state_pb2 as pb
from outflank.tournament.v1.tournament_pb2 import OrderRequest, Pair, RetitleRequest
from outflank_contracts.moderation import require_voice
from outflank_contracts.refusal import Grounds, Refused
from outflank_tournament.event import acts, boards, course, drafts, entrants, results, rounds, rules
from outflank_tournament.event.facts import Facts

RECEIPTS = 128


def tournament_over() -> Refused:
    return Refused(Grounds.CONFLICT, "tournament_over", "This tournament is over.")


def is_for_director(event: pb.Tournament, order: OrderRequest) -> bool:
    if order.HasField("withdraw") and order.withdraw.HasField("entrant"):
        own = entrants.of_player(event, order.player.id)
        return own is None or own.number != order.withdraw.entrant
    return order.WhichOneof("kind") not in ("join", "withdraw")


def require_authority(event: pb.Tournament, order: OrderRequest) -> None:
    if is_for_director(event, order) and order.player.id != event.director:
        reason = "Only the tournament's director can do that."
        raise Refused(Grounds.FORBIDDEN, "not_director", reason)


def obey(event: pb.Tournament, order: OrderRequest, facts: Facts) -> None:
    require_authority(event, order)
    if (receipt := _receipt(order.player.id, order.command_id)) in event.receipts:
        return
    is_new_title = "name" in order.amend.fields and order.amend.rules.name != event.rules.name
    if is_new_title or order.join.HasField("name") or order.admit.HasField("name"):
        require_voice(order.player)
    if event.times.closed_at and not order.HasField("set_result"):
        if order.HasField("end"):
            return
        raise tournament_over()
    playing = entrants.playing(event)
    _carry_out(event, order, facts)
    if entrants.playing(event) != playing:
        drafts.upset(event)
    event.receipts[:] = [*event.receipts, receipt][-RECEIPTS:]


def retitle(event: pb.Tournament, request: RetitleRequest) -> bool:
    """For a moderator. False if it has been done before."""
    if (receipt := _receipt("", request.act_id)) in event.receipts:
        return False
    if request.entrant:
        entrants.rename(event, entrants.numbered(event, request.entrant), request.name)
    else:
        event.rules.name = request.name
    event.receipts[:] = [*event.receipts, receipt][-RECEIPTS:]
    return True


def _receipt(player_id: str, command_id: str) -> int:
    digest = hashlib.blake2b(f"{player_id} {command_id}".encode(), digest_size=8)
    return int.from_bytes(digest.digest())


def _carry_out(event: pb.Tournament, order: OrderRequest, facts: Facts) -> None:
    now = facts.now
    match order.WhichOneof("kind"):
        case "join":
            name = order.join.name if order.join.HasField("name") else None
            entrants.join(event, order.player, name, facts)
        case "withdraw" if is_for_director(event, order):
            entrants.remove(event, entrants.numbered(event, order.withdraw.entrant), now)
        case "withdraw":
            entrants.step_out(event, order.player.id)
        case "admit" if order.admit.HasField("name"):
            entrants.enter_by_name(event, order.admit.name, facts)
        case "admit":
            entrants.admit(event, entrants.numbered(event, order.admit.entrant), facts)
        case "start":
            _start(event, facts)
        case "pair":
            _pair(event, order.pair, facts)
        case "begin_round":
            _begin_round(event, order.begin_round, facts)
        case "unpair":
            rounds.take_back(event, now)
        case "set_result":
            results.set_by_director(event, order.set_result, now)
        case "pause":
            course.set_paused(event, order.pause.paused, now)
        case "amend":
            rules.amend(event, order.amend.rules, order.amend.fields, now)
        case "end":
            acts.note(event, pb.DEED_ENDED, now)
            course.close(event, now)
        case _:
            raise Refused.unavailable()  # only a newer release knows that order


def _start(event: pb.Tournament, facts: Facts) -> None:
    if event.times.started_at:
        raise rules.already_started()
    players = rounds.require_players(event)
    if not boards.is_arena(event):
        rules.rounds_for(event.rules, players)
    acts.note(event, pb.DEED_STARTED, facts.now)
    course.start(event, facts)


def _pair(event: pb.Tournament, order: Pair, facts: Facts) -> None:
    rounds.require_next(event, order.round)
    if order.boards or event.draft.by_director:
        acts.note(event, pb.DEED_PAIRED, facts.now, round=len(event.rounds) + 1)
    if order.boards:
        drafts.dictate(event, order.boards)
        return
    drafts.clear(event)
    drafts.complete(event, facts)


def _begin_round(event: pb.Tournament, order: Pair, facts: Facts) -> None:
    rounds.require_next(event, order.round)
    if order.boards:
        _pair(event, order, facts)
    acts.note(event, pb.DEED_BEGAN_ROUND, facts.now, round=len(event.rounds) + 1)
    rounds.begin(event, facts)
    event.times.paused_at = 0
