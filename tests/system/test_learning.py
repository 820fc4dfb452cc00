from functools import partial
from itertools import islice, pairwise

from outflank_ai_worker.reviews import STORE_EVERY
from outflank_engine.learning import puzzles
from outflank_engine.records import Record
from outflank_engine.rules import Colour, final_score
from tests.support import metrics
from tests.support.api import ok, play, refusal, rewards, start_challenge, start_game
from tests.support.data import EDGE_GAMES, shared, squares
from tests.support.races import together
from tests.support.running import Running
from tests.support.waiting import until

CLOSE = EDGE_GAMES["corners_but_lost"]["moves"]  # Black loses, 31-33
SLIP = (  # Black has a won or drawn ending, and loses
    "c4e3f4c3d2b4a4c5f6g7e6f3h8f5g4d3e2g5g6g3b2d6h3a1b5c6b6f7d7a6"
    "b7e1e7a8c1h5b3f8g2f2h4h6h7h1f1g8d1g1e8a3c7d8c8b1c2a5h2a2a7b8"
)


def finish(ann, bob, transcript):
    room = play(start_game(ann, bob), [ann, bob], transcript)
    rewards(ann, room)
    return room["game"]["id"]


def analyse(player, **body):
    return player.http.post("/analysis", json=body)


def review_line(player, **body):
    return player.http.post("/analysis/review", json=body)


def reviewed(player, game_id):
    ask = partial(player.http.post, f"/games/{game_id}/review")
    return until(lambda: (review := ok(ask()))["complete"] and review, 200)


def test_analysis_values_every_legal_move_and_names_the_opening(ann):
    analysis = ok(analyse(ann, moves=squares("c4e3f6e6f5")))
    assert (analysis["opening"], analysis["to_move"]) == ("Tiger", "white")
    legal = Record(tuple(squares("c4e3f6e6f5"))).end.legal_moves
    assert sorted(each["square"] for each in analysis["values"]) == sorted(legal)
    assert len({each["score"] for each in ok(analyse(ann))["values"]}) == 1, (
        "they are mirror images"
    )
    assert ok(analyse(ann, moves=squares(CLOSE)))["values"] == []
    assert "Move 2, a1" in refusal(analyse(ann, moves=["f5", "a1"]), 422, "bad_record")
    assert "starting board" in refusal(analyse(ann, start="X" * 20), 422, "bad_record")


def test_analysis_agrees_with_the_ffo_suite_on_every_move(ann):
    for line in shared("ffo/fforum-1-19.obf").read_text().strip().splitlines():
        start, *answers = line.strip(" ;").split(";")
        expected = {
            move.strip().lower(): int(score)
            for move, score in (each.split(":") for each in answers)
        }
        values = ok(analyse(ann, start=start))["values"]
        assert {each["square"]: each["score"] for each in values if each["exact"]} == expected


def test_nobody_in_a_live_game_gets_analysis_or_a_new_review(ann, bob):
    game_id = finish(ann, bob, EDGE_GAMES["shortest"]["moves"])
    room = start_game(ann, bob)
    refusal(analyse(bob), 403, "in_live_game")
    refusal(review_line(bob, moves=["f5"]), 403, "in_live_game")
    refusal(bob.http.post(f"/games/{game_id}/review"), 403, "in_live_game")
    ann.do(room, "resign")
    ok(analyse(bob))


def test_analysis_during_a_solo_game_counts_as_a_hint_once_the_player_agrees(ann):
    room = ann.create("computer")
    refusal(analyse(ann), 409, "counts_as_hint")
    refusal(review_line(ann, moves=["f5"]), 409, "counts_as_hint")
    assert not ann.get(room)["game"]["assisted"]
    ok(analyse(ann, give_up_rewards=True))
    assert ann.get(room)["game"]["assisted"]
    ok(analyse(ann))


def test_one_player_cannot_take_the_pool(ann, bob):
    ended = squares(EDGE_GAMES["shortest"]["moves"])
    assert [analyse(ann, moves=ended).status_code for _ in range(61)] == [200] * 60 + [429]
    ok(analyse(bob, moves=ended))


def test_a_review_is_computed_once_and_its_last_twenty_moves_are_exact(site, ann, bob):
    def moves_judged():
        return metrics.total(site.data, "ai-heavy", "outflank_moves_reviewed_total")

    game_id, before = finish(ann, bob, CLOSE), moves_judged()
    assert ann.fetch(f"/games/{game_id}/review")["moves"] == []
    review, same = together(*(partial(reviewed, each, game_id) for each in (ann, bob)))
    assert review == same == site.player().fetch(f"/games/{game_id}/review")
    assert moves_judged() - before == 60

    assert ann.http.get(f"/games/{game_id}/review").headers["content-encoding"] == "gzip"
    moves = review["moves"]
    assert moves[0]["loss"] == 0
    assert [(each["number"], each["square"]) for each in moves] == list(
        enumerate(squares(CLOSE), 1)
    )
    assert all(each["exact"] for each in moves[-20:])
    assert moves[-1]["lead"] == 31 - 33
    for earlier, move in pairwise(moves):
        sign = -1 if move["colour"] == "black" else 1
        assert round(move["lead"] - earlier["lead"], 1) == sign * move["loss"]
    for move in moves:
        is_mistake = move["loss"] >= (4 if move["exact"] else 5.5)
        assert all(move[each] for each in ("advice", "grade", "explanation")) or not is_mistake
    assert not any(each["advice"] for each in moves if each["square"] == each["best"])
    decided = review["deciding_move"]
    assert moves[decided - 1]["colour"] == "black"
    assert all(each["lead"] < 0 for each in moves[decided:])


def test_a_game_from_elsewhere_is_reviewed_while_the_caller_waits(ann):
    moves = squares(EDGE_GAMES["shortest"]["moves"])
    # On a busy machine an answer may be partial.
    ask = partial(review_line, ann, moves=[each.upper() for each in moves])
    review = until(lambda: (it := ask().json()).get("complete") and it, 200)
    assert [each["square"] for each in review["moves"]] == moves
    assert (review["complete"], review["moves"][-1]["lead"]) == (True, 64)
    assert review["deciding_move"] == 8
    assert "Move 2, a1" in refusal(review_line(ann, moves=["f5", "a1"]), 422, "bad_record")

    puzzle = puzzles.shipped()[0]
    start = str(puzzle).partition(";")[0]
    (move,) = ok(review_line(ann, start=start, moves=[puzzle.solution]))["moves"]
    assert (move["loss"], move["values"][0]["score"]) == (0, puzzle.score)


def short_lines():
    """Each is one move, near the end of a game."""
    for puzzle in puzzles.shipped():
        yield {"start": str(puzzle).partition(";")[0], "moves": [puzzle.solution]}


def test_only_a_new_line_spends_a_review_whichever_worker_is_asked(tmp_path):
    with Running(tmp_path, {"ai-heavy": 2}) as stack:
        ann = stack.player()
        *lines, one_more = islice(short_lines(), 11)
        # The workers take calls in turn.
        for line in lines * 3:
            assert ok(review_line(ann, **line))["complete"]
        assert metrics.total(stack.data, "ai-heavy", "outflank_moves_reviewed_total") == 10
        assert "new reviews" in refusal(review_line(ann, **one_more), 429, "rate_limited")


def test_a_games_review_costs_nothing_when_it_is_refused_or_asked_for_again(ann, bob):
    game_id = finish(ann, bob, EDGE_GAMES["shortest"]["moves"])
    ask = partial(ann.http.post, f"/games/{game_id}/review")
    room = start_game(ann, bob)
    assert {ask().status_code for _ in range(11)} == {403}
    bob.do(room, "resign")
    assert {ask().status_code for _ in range(11)} == {200}


def test_a_resignation_in_a_level_game_blames_no_move(ann, bob):
    room = ann.do(play(start_game(ann, bob), [ann, bob], "f5f6"), "resign")
    rewards(ann, room)
    assert reviewed(ann, room["game"]["id"])["deciding_move"] is None


def test_a_review_fills_in_from_the_end_and_carries_on_after_its_worker_dies(doubled):
    ann, bob = doubled.player(), doubled.player()
    game_id = finish(ann, bob, EDGE_GAMES["draw"]["moves"])
    until(lambda: ok(ann.http.post(f"/games/{game_id}/review"))["moves"], 200)
    with doubled.without("ai-heavy"):
        so_far = ann.fetch(f"/games/{game_id}/review")["moves"]
        assert so_far[-1]["number"] == 60
    review = reviewed(ann, game_id)
    assert (review["moves"][-len(so_far) :], review["deciding_move"]) == (so_far, None)
    # The dead worker's last moves may have been on their way to the store.
    judged = metrics.total(doubled.data, "ai-heavy", "outflank_moves_reviewed_total")
    assert 60 - len(so_far) - judged in (0, STORE_EVERY)


def test_what_one_worker_has_analysed_no_other_searches_again(doubled):
    def searches():
        return metrics.total(doubled.data, "ai-heavy", "outflank_positions_studied_total")

    def values(moves):
        found = ok(analyse(doubled.player(), moves=squares(moves)))["values"]
        return [each["score"] for each in found]

    first = values("f5f6f7g7h7h8d3c3b3b2")
    with doubled.without("ai-heavy"):
        pass
    assert (values("e6f6g6g7g8h8c4c3c2b2"), searches()) == (first, 0)
    values("e6f6g6g7g8h8c4c3c2")
    assert searches() == 1


def test_two_moves_are_explained_by_their_lines_whichever_is_the_better(ann):
    def explain(played, instead, moves="e6f4e3f6g5d6e7"):
        body = {"moves": squares(moves), "played": played, "instead": instead}
        return ann.http.post("/analysis/explain", json=body)

    found = ok(explain("f5", "F7"))
    assert ([it["kind"] for it in found["reasons"]], found["played_line"]) == (
        ["wipeout"],
        ["f5", "c5"],
    )
    assert (found["instead_line"][0], len(found["instead_line"])) == ("f7", 10)
    assert ok(explain("f7", "f5"))["reasons"] == ok(explain("f7", "f7"))["reasons"] == []
    assert "a1" in refusal(explain("f5", "a1"), 422, "illegal_move")
    assert "over" in refusal(explain("a1", "h8", "e6f4e3f6g5d6e7f5c5"), 422, "illegal_move")


def test_best_lines_end_in_their_values_and_a_search_can_go_deeper(ann):
    ending = ok(analyse(ann, moves=squares(SLIP)[:46], lines=True))
    assert len(ending["lines"]) == 3
    for line, value in zip(ending["lines"], ending["values"], strict=False):
        end = Record((*squares(SLIP)[:46], *line)).end
        assert (line[0], final_score(end, Colour(ending["to_move"]))) == (
            value["square"],
            value["score"],
        )
    usual, deeper = (ok(analyse(ann, moves=squares(SLIP)[:21], deeper=n)) for n in (0, 1))
    assert (usual["deeper"], usual["lines"], deeper["deeper"]) == (0, [], 1)
    assert ok(analyse(ann, moves=squares(SLIP)[:21])) == deeper


def test_no_line_goes_on_from_the_position_of_ones_correspondence_game(site):
    ann, bob, cy = site.player().sign_up(), site.player().sign_up(), site.player()
    earlier = squares(SLIP)[:46]
    best, other, _ = ok(analyse(cy, moves=earlier, lines=True))["lines"]
    room, *pair = start_challenge(ann, bob, days=3, opening=earlier)
    play(room, pair, "".join(best[:2]))
    assert ok(analyse(ann, moves=earlier, lines=True))["lines"][:2] == [best[:2], other]
    asked = {"moves": earlier, "played": other[0], "instead": best[0]}
    line = ok(cy.http.post("/analysis/explain", json=asked))["instead_line"]
    room, *pair = start_challenge(ann, bob, days=3, opening=earlier)
    play(room, pair, "".join(line[:2]))
    refusal(ann.http.post("/analysis/explain", json=asked), 403, "own_position")
