"""Starting a game: by the host's word, or when everyone wants a rematch."""

from dataclasses import replace

from outflank.player.v1.player_pb2 import Player
from outflank.room.v1.command_pb2 import Rematch
from outflank.room.v1.state_pb2 import (
    COLOURS_ALTERNATE,
    COLOURS_FIXED,
    REASON_VOID,
    Contestant,
    Game,
    Member,
    Room,
)
from outflank.rules.v1.rules_pb2 import COLOUR_BLACK, COLOUR_WHITE
from outflank_contracts.modes import mode_of, terms_of, terms_set_by
from outflank_contracts.refusal import Grounds, Refused
from outflank_contracts.stored import layout_for
from outflank_contracts.terms import Given, Terms, message_of, opening_in
from outflank_room.game import clocks, presence, rebuffs, roster, turns
from outflank_room.game.facts import Facts


def start(room: Room, player_id: str, facts: Facts) -> None:
    if not terms_of(room).has_host:
        reason = "Nobody is host here, so both must want a rematch."
        raise Refused(Grounds.FORBIDDEN, "ranked_game", reason)
    roster.require_host(room, player_id, "start a game")
    roster.require_no_game(room, "start another")
    _require_both_teams(room, facts.now)
    deal_next(room, facts)


def want_rematch(room: Room, player_id: str, wish: Rematch, now: int) -> None:
    member, wanted = roster.require_member(room, player_id), wish.wanted
    if not room.HasField("game"):
        raise Refused(Grounds.CONFLICT, "no_game", "There has been no game here yet.")
    if terms_of(room).is_binding:
        reason = "A tournament's game has no rematch. Challenge them to another."
        raise Refused(Grounds.CONFLICT, "no_rematch", reason)
    if wanted and roster.is_running(room) and len(room.game.plies) < 2:
        return  # a second click, or a second tab: this is the game that they asked for
    roster.require_no_game(room, "ask for a rematch")
    if wanted:
        _require_both_teams(room, now)
        rebuffs.require_rematch_welcome(room, player_id, now)
        for each in room.members:
            each.declined_rematch = False
    elif not member.wants_rematch:
        _decline_rematch(room, member, now)
    member.wants_rematch, member.keeps_opening = wanted, wanted and wish.keep_opening


def withdraw_offer(room: Room, player_id: str) -> None:
    """An offer of correspondence stands whatever else they play."""
    if (member := roster.member(room, player_id)) and not room.settings.days:
        member.wants_rematch = False


def _decline_rematch(room: Room, member: Member, now: int) -> None:
    for asker in room.members:
        if asker.wants_rematch:
            asker.wants_rematch, member.declined_rematch = False, True
            rebuffs.note_rematch(room, asker.player.id, member.player.id, now)


def rematch_if_agreed(room: Room, facts: Facts) -> None:
    if roster.is_running(room):
        return
    present = _present(room, facts.now)
    agreed = present and all(member.wants_rematch for member in present)
    if agreed and not _empty_team(room, facts.now):
        deal_next(room, facts)


def deal_next(room: Room, facts: Facts) -> None:
    """The room's own game. It is casual: ratings move only between players who were paired."""
    last = terms_of(room)
    terms = terms_set_by(room.settings, last.opponent)
    is_kept = any(member.wants_rematch and member.keeps_opening for member in room.members)
    if is_kept and terms.given.xot and last.given.xot:
        terms = replace(terms, opening=last.opening)
    roster.require_accounts(terms, (member.player for member in room.members))
    deal(room, terms, facts, swap=_swaps_colours(room, terms, facts.toss()))


def deal(room: Room, terms: Terms, facts: Facts, swap: bool) -> None:
    if swap:
        for member in room.members:
            member.team = roster.other(member.team)
    game = Game(
        turn=room.game.turn,
        position=facts.start,
        contestants=_contestants(room, terms, facts.now),
        started_at=facts.now,
    )
    if isinstance(terms.opening, Given):
        laid = facts.set_up(terms.opening)
        terms = replace(terms, opening=opening_in(laid.opening))
        game.position.CopyFrom(laid.position)
        game.given_passes[:] = laid.passes
    game.id = facts.new_id()
    game.terms.CopyFrom(message_of(terms))
    clocks.wind(game, terms)
    room.format_version = max(room.format_version, layout_for(terms, room.computer.level))
    room.mode = mode_of(terms)
    room.game.CopyFrom(game)
    room.ClearField("rebuffs")
    for member in room.members:
        member.wants_rematch = member.declined_rematch = member.keeps_opening = False
        if member.gone_at > facts.now:
            member.gone_at = facts.now + presence.COUNTDOWN
    turns.begin(room, facts)


def _swaps_colours(room: Room, terms: Terms, coin: bool) -> bool:
    host = roster.require_member(room, room.host)
    if terms.on_one_screen:
        return False
    if chosen := room.computer.player_colour:
        return host.team != chosen
    if room.settings.colours == COLOURS_FIXED:
        return host.team != COLOUR_BLACK
    is_xot_again = terms.given.xot and room.game.terms.given.xot
    if room.settings.colours == COLOURS_ALTERNATE or is_xot_again:
        return room.HasField("game") and room.game.result.reason != REASON_VOID
    return coin


def _contestants(room: Room, terms: Terms, now: int) -> list[Contestant]:
    if terms.on_one_screen:
        return [
            Contestant(player=Player(id=room.host, name=name, guest=True), colour=colour)
            for colour, name in ((COLOUR_BLACK, room.names.black), (COLOUR_WHITE, room.names.white))
        ]
    dealt = [
        Contestant(
            player=each.player,
            colour=each.team,
            absent=bool(each.gone_at),
            rating=each.player.rating if terms.rated else None,
        )
        for each in _present(room, now)
    ]
    if terms.against_computer:
        house = room.computer.house
        computer = Player(id=roster.COMPUTER, name="House bot" if house else "Computer", bot=house)
        dealt.append(Contestant(player=computer, colour=roster.other(dealt[0].colour)))
    return dealt


def _present(room: Room, now: int) -> list[Member]:
    """Nobody waits for someone who has gone. They keep their seat, and sit the game out."""
    return [member for member in room.members if not roster.is_gone(member, now)]


def _empty_team(room: Room, now: int) -> str | None:
    if not terms_of(room).needs_two_teams:
        return None
    teams = {member.team for member in _present(room, now)}
    return next((name for team, name in roster.COLOUR_NAMES.items() if team not in teams), None)


def _require_both_teams(room: Room, now: int) -> None:
    if team := _empty_team(room, now):
        raise Refused(Grounds.CONFLICT, "team_empty", f"There is nobody here to play {team}.")
