"""Tournaments, from the tournament service to the public."""

from typing import Any

from outflank.tournament.v1 import state_pb2 as state
from outflank.tournament.v1 import tournament_pb2 as pb
from outflank_gateway.tournaments import schema
from outflank_gateway.wire.enums import DEED, STATUS, SYSTEM
from outflank_gateway.wire.shapes import Person
from outflank_gateway.wire.terms import opening_view
from outflank_gateway.wire.views import DELETED, person, rating_view, terms_view
from outflank_gateway.wire.words import Colour


def tournament_view(report: pb.Report) -> schema.Tournament:
    everyone = {number: entrant_view(each) for number, each in report.entrants.items()}
    rounds = [
        [board_view(number, each.boards[number]) for number in sorted(each.boards)]
        for each in report.rounds
    ]
    you = everyone.get(report.viewer)
    running = (each for last in rounds[-1:] for each in last if each.black_discs is None)
    own = (each.room for each in running if you and you.entrant in (each.black, each.white))
    summary = report.summary
    director = report.director
    director.id = summary.director
    return schema.Tournament(
        **_summary(summary),
        director=Person(**person(director)) if summary.director else None,
        standings=[everyone[number] for number in report.standings],
        others=[everyone[number] for number in sorted(everyone.keys() - set(report.standings))],
        rounds=rounds,
        next_round=_next_round(report) if report.HasField("next_round") else None,
        applicants=list(map(str, report.applicants)),
        log=list(map(_act, report.log)),
        you=you,
        your_room=None if summary.times.closed_at else next(own, None),
    )


def listed_view(listed: pb.Listed, player_id: str) -> schema.ListedTournament:
    entrant = listed.entrant
    return schema.ListedTournament(
        **_summary(listed.summary),
        directing=bool(player_id) and listed.summary.director == player_id,
        your_status=STATUS.word_or_unknown(entrant.status),
        your_name=(entrant.naming != state.NAMING_OWN and entrant.name) or None,
    )


def entrant_view(standing: pb.Standing) -> schema.Entrant:
    entrant, player = standing.entrant, standing.player
    return schema.Entrant(
        entrant=str(entrant.number),
        player=entrant.player_id or None,
        name=entrant.name or DELETED,
        guest=entrant.guest,
        bot=entrant.bot,
        deleted=not entrant.name,
        rating=rating_view(player.rating) if player.HasField("rating") else None,
        status=STATUS.word_or_unknown(entrant.status),
        place=standing.place or None,
        points=standing.half_points / 2,
        brightwell=standing.brightwell,
        discs=standing.discs,
        games=standing.games,
        sheet=list(standing.sheet),
        on_streak=standing.on_streak,
    )


def board_view(number: int, board: state.Board) -> schema.Board:
    missed: dict[Colour, bool] = {"black": board.black_missed, "white": board.white_missed}
    return schema.Board(
        **_pairing(number, board),
        room=(board.game_id and board.room_id) or None,
        game=board.game_id or None,
        black_discs=_optional(board, "black_discs"),
        missed=[colour for colour in missed if missed[colour]],
        by_director=board.by_director,
        uncounted=board.uncounted,
    )


def _summary(summary: state.Summary) -> dict[str, Any]:
    rules, times = summary.rules, summary.times
    stages = {
        "finished": times.finished_at,
        "closing": times.closed_at,
        "running": times.started_at,
    }
    plain = "name", "double", "over_the_board", "break_seconds", "listed", "player_limit"
    admission = "allow_guests", "allow_bots", "needs_approval"
    moments = "started_at", "ends_at", "paused_at", "finished_at"
    return {
        **{name: getattr(rules, name) for name in (*plain, *admission)},
        **{name: getattr(rules, name) or None for name in ("minutes", "starts_at", "min_level")},
        **{name: getattr(times, name) or None for name in moments},
        **{name: getattr(summary, name) for name in ("id", "version", "players", "round")},
        "system": SYSTEM.word_or_unknown(rules.system),
        "official": not summary.director,
        "terms": terms_view(rules.terms),
        "opening": opening_view(rules.terms.given),
        "state": next((stage for stage, since in stages.items() if since), "open"),
        "finished": bool(times.finished_at),
        "paused": bool(times.paused_at),
        "planned_rounds": rules.rounds or None,
    }


def _pairing(number: int, board: state.Board) -> dict[str, Any]:
    white = str(board.white) if board.white else None
    return {"number": number, "black": str(board.black), "white": white}


def _next_round(report: pb.Report) -> schema.NextRound:
    following, boards = report.next_round, report.next_round.boards.boards
    return schema.NextRound(
        number=len(report.rounds) + 1,
        starts_at=following.starts_at or None,
        pairings=[schema.Pairing(**_pairing(number, boards[number])) for number in sorted(boards)],
        resting=list(map(str, following.resting)),
        by_director=following.by_director,
    )


def _act(act: state.Act) -> schema.Act:
    return schema.Act(
        at=act.at,
        deed=DEED.word_or_unknown(act.deed),
        entrants=list(map(str, act.entrants)),
        round=act.round or None,
        before=_optional(act, "before"),
        after=_optional(act, "after"),
        rules=list(act.rules),
    )


def _optional(message: Any, field: str) -> int | None:
    return getattr(message, field) if message.HasField(field) else None
