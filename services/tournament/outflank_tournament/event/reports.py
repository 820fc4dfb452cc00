"""A tournament as it is shown: all of it, or as much as concerns one page of the standings."""

from collections.abc import Iterable, Sequence
from itertools import chain

from outflank.tournament.v1 import state_pb2 as state
from outflank.tournament.v1 import tournament_pb2 as pb
from outflank_tournament.event import boards, entrants
from outflank_tournament.event.standings import Outing, Score, Standings

# Of an arena, unless all are asked for.
LATEST_GAMES = 100
LATEST_SCORES = 20
# In a window that names no other number.
LATEST_ACTS = 100


def summary(event: state.Tournament) -> state.Summary:
    return state.Summary(
        format_version=event.format_version,
        id=event.id,
        version=event.version,
        rules=event.rules,
        director=event.director,
        times=event.times,
        players=entrants.in_standings(event),
        round=0 if boards.is_arena(event) else len(boards.announced(event)),
    )


class Reporter:
    """For one version. What all its reports share is worked out once."""

    def __init__(self, event: state.Tournament) -> None:
        self.event = event
        self._summary = summary(event)
        self._standings = Standings(event)
        self._numbers = {each.player_id: each.number for each in event.entrants if each.player_id}

    def report(self, window: pb.Window) -> pb.Report:
        event, scores = self.event, self._standings.scores
        table = self._standings.table[window.skip :][: window.count or None]
        report = pb.Report(
            summary=self._summary,
            standings=[each.entrant.number for each in table],
            applicants=[it.number for it in event.entrants if it.status == state.STATUS_APPLIED],
            log=_latest_acts(event.log, window),
            viewer=self._numbers.get(window.viewer_id, 0),
        )
        own = [scores[report.viewer]] if report.viewer else []
        if window.entrant:
            table = [scores[entrants.numbered(event, window.entrant).number]]
        if boards.is_arena(event):
            self._add_games(report, table, own, window.every_game or bool(window.entrant))
        else:
            self._add_rounds(report, [*table, *own], window.last_rounds)
            self._add_next_round(report, {each.entrant.number for each in (*table, *own)})

        shown = (*report.rounds, report.next_round.boards)
        mentioned = {
            *(each.entrant.number for each in (*table, *own)),
            *report.standings,
            *report.applicants,
            *report.next_round.resting,
            *chain.from_iterable(act.entrants for act in report.log),
            *(n for each in shown for it in each.boards.values() for n in (it.black, it.white)),
        }
        for number in mentioned - {0}:
            _describe(report.entrants[number], scores[number])
        return report

    def _add_rounds(self, report: pb.Report, scores: Iterable[Score], last: int) -> None:
        for each in boards.announced(self.event):
            report.rounds.add(began_at=each.began_at)
        first = len(report.rounds) - last if last else 0
        for outing in _outings_of(scores):
            if first <= outing.round < len(report.rounds):
                report.rounds[outing.round].boards[outing.number].CopyFrom(outing.board)

    def _add_games(
        self, report: pb.Report, table: Sequence[Score], own: Sequence[Score], are_all: bool
    ) -> None:
        if not self.event.times.started_at:
            return
        outings = [it for each in table for it in each.outings[0 if are_all else -LATEST_GAMES :]]
        if not are_all:
            newest = sorted({each.number for each in outings}, reverse=True)[:LATEST_GAMES]
            running = (each.outings[-1] for each in (*table, *own) if each.outings)
            outings = [*running, *(each for each in outings if each.number >= newest[-1])]
        games = report.rounds.add(began_at=self.event.times.started_at).boards
        for each in outings:
            if each.board.game_id or each.discs is not None:
                games[each.number].CopyFrom(each.board)

    def _add_next_round(self, report: pb.Report, numbers: set[int]) -> None:
        event, following = self.event, report.next_round
        draft = event.draft
        if len(report.rounds) < len(event.rounds):  # its rooms are on their way
            draft = state.Draft(boards=event.rounds[-1].boards, starts_at=event.rounds[-1].began_at)
        if draft.starts_at or draft.boards:
            following.starts_at, following.by_director = draft.starts_at, draft.by_director
            following.resting[:] = draft.resting
            for number, board in enumerate(draft.boards, 1):
                if board.black in numbers or board.white in numbers:
                    following.boards.boards[number].CopyFrom(board)


def _latest_acts(log: Sequence[state.Act], window: pb.Window) -> Sequence[state.Act]:
    usual = LATEST_ACTS if window.count else len(log)
    wanted = window.last_acts if window.HasField("last_acts") else usual
    return log[-wanted:] if wanted else []


def _outings_of(scores: Iterable[Score]) -> Iterable[Outing]:
    """Each board once."""
    return {(it.round, it.number): it for each in scores for it in each.outings}.values()


def _describe(standing: pb.Standing, score: Score) -> None:
    standing.entrant.CopyFrom(score.entrant)
    standing.place, standing.half_points = score.place, score.half_points
    standing.brightwell, standing.discs, standing.games = score.brightwell, score.discs, score.games
    standing.sheet[:] = score.sheet[-LATEST_SCORES:]
    standing.on_streak = score.is_on_streak
