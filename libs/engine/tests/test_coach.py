import json
from dataclasses import replace
from pathlib import Path

import pytest

from outflank_engine import Searcher, bitboard
from outflank_engine.learning import coach, review, shapes
from outflank_engine.learning.ideas import Kind
from outflank_engine.learning.lines import Line
from outflank_engine.records import Record
from outflank_engine.rules import Colour
from tests.support.data import EDGE_GAMES, squares

# From the engine's casual games: the moves so far, the line that was played, and the best line.
CASES = json.loads(Path(__file__).with_name("coach_cases.json").read_text())


def after(*transcripts):
    return Record(tuple(squares("".join(transcripts)))).end


def lines(kind):
    return lines_from(*CASES[kind])


def lines_from(before, *both):
    return [Line(tuple(Record(tuple(squares(it)), after(before)).replay())) for it in both]


@pytest.mark.parametrize("kind", Kind)
def test_each_reason_is_given_where_it_holds_and_none_against_the_best_move(kind):
    played, best = lines(kind)
    assert kind in coach.reasons(played, best)
    assert coach.reasons(best, played) == coach.reasons(played, played) == {}


def claimed(kind):
    """Whose it is, and for each line: its evidence, its moves, and the position that shows it."""
    both = lines(kind)
    side, *evidence = coach.reasons(*both)[kind]
    shown = zip(evidence, both, strict=True)
    return side, *((it, line.moves, line.moves[it.at - 1].position) for it, line in shown)


def test_a_corner_is_taken_where_the_coach_says():
    side, (here, moves, _), (_, others, _) = claimed(Kind.GIVES_CORNER)
    taking = moves[here.at - 1]
    assert (taking.colour, side) == (side, moves[0].colour.opponent)
    assert {taking.square} == set(here.squares) & set(bitboard.names(shapes.CORNERS))
    assert not any((it.square, it.colour) == (taking.square, side) for it in others)


def test_the_moves_that_are_counted_are_the_legal_ones():
    side, *both = claimed(Kind.MOBILITY)
    for evidence, _, position in both:
        assert (position.to_move, position.legal_moves) == (side, evidence.squares)
        assert evidence.count == len(evidence.squares)


@pytest.mark.parametrize("kind", [Kind.MUST_PASS, Kind.MISSES_PASS])
def test_the_passes_that_are_counted_are_in_the_lines(kind):
    side, *both = claimed(kind)
    for evidence, moves, _ in both:
        assert set(evidence.squares) == {
            it.square for it in moves if it.passed and it.colour is side
        }
    assert (both[0][0].count > both[1][0].count) == (kind is Kind.MUST_PASS)


def test_a_wipeout_is_foreseen_and_worth_every_disc():
    before, analyst = after("e6f4e3f6g5d6e7"), Searcher().analyst()
    verdict = review.judge(analyst, before, "f5", 64)
    assert (verdict.scores["f5"], verdict.is_mistake) == (-64, True)
    found = coach.explain(analyst, before.play("f5"), before.play(verdict.best))
    assert list(found.reasons) == [Kind.WIPEOUT]
    assert found.played.moves[-1].position.discs(Colour.WHITE) == 0


class Fickle:
    """An analyst who dislikes f6 at a glance, and to whom it is worth `deep` on a closer look."""

    def __init__(self, deep):
        self._real, self._deep = Searcher().analyst(), deep

    def values(self, position, nodes):
        found = self._real.values(position, 0)
        return [replace(it, score=-12 if it.square == "f6" else 0) for it in found]

    def worth(self, move, nodes):
        return self._deep if move.square == "f6" else 0


@pytest.mark.parametrize(("deep", "is_mistake"), [(-1, False), (-5, False), (-6, True)])
def test_a_move_is_a_mistake_only_if_a_deeper_search_says_so(deep, is_mistake):
    verdict = review.judge(Fickle(deep), after("f5"), "f6", None)
    assert (verdict.scores["f6"], verdict.is_mistake) == (deep, is_mistake)


def test_the_last_move_of_a_game_is_worth_its_result():
    *earlier, last = squares(EDGE_GAMES["five_passes"]["moves"])
    verdict = review.judge(Searcher().analyst(), after(*earlier), last, None)
    assert (verdict.scores, verdict.exact, verdict.is_mistake) == ({last: 53 - 11}, True, False)


def explained(moves, played, instead):
    before = after(moves)
    return coach.explain(Searcher().analyst(), before.play(played), before.play(instead))


def test_a_region_is_closed_for_three_moves_or_it_is_not_called_so():
    assert Kind.CLOSED_REGION not in explained("f5f6d3g5h5h4f7c5b5", "e7", "h6").reasons
    found = explained("f5f6d3g5h5h4f7c5b5e7h3a5g7f8d6h8d8c3b3f4g3b2a1c2", "h7", "f3")
    shown = found.reasons[Kind.CLOSED_REGION].played
    for move in found.played.moves[shown.at - 1 : shown.at + 2]:
        assert not {*replace(move.position, to_move=Colour.BLACK).legal_moves} & {*shown.squares}


def test_what_both_lines_have_is_counted_in_both():
    moves = "f5d6c3d3c4f4c5b3c2b4e3e6b6c6b5a6a5f6g6g4d7c8c7a4a3a2b7e7d8c1f3f2e2e1g3d2"
    found = coach.reasons(*lines_from(moves, "b8h4g7g5h5h3g2h1h2h8", "h4h3h2e8g5a8a7b8a1h7"))
    for kind in (Kind.GIVES_CORNER, Kind.BESIDE_CORNER):
        assert (found[kind].played.count, found[kind].instead.count) == (2, 1)
