"""Puzzles, drills and insights."""

from outflank_engine import Searcher
from outflank_engine.learning import puzzles
from outflank_engine.records import Record
from outflank_engine.rules import final_score
from tests.support.api import PASSWORD, ok, play, refusal, start_challenge, start_game
from tests.support.data import squares
from tests.support.races import together
from tests.support.waiting import until
from tests.system.test_learning import SLIP, finish, reviewed


def test_the_daily_puzzle_refutes_a_wrong_move_and_can_be_played_out(ann):
    daily = ann.fetch("/puzzles/daily")
    assert daily["difficulty"] == "easy"
    assert ann.fetch(f"/puzzles/{daily['id']}") == daily
    puzzle = puzzles.shipped()[int(daily["id"]) - 1]
    assert (daily["to_move"], daily["difficulty"]) == (puzzle.position.to_move, puzzle.difficulty)

    def attempt(*moves):
        return ann.http.post(f"/puzzles/{daily['id']}/moves", json={"moves": moves})

    wrong = ok(attempt(min(set(puzzle.position.legal_moves) - {puzzle.solution})))
    assert (wrong["right"], wrong["solved"], bool(wrong["replies"])) == (False, False, True)
    refusal(attempt("d4"), 422, "illegal_move")
    moves, searcher = [puzzle.solution], Searcher()
    while not (answer := ok(attempt(*moves)))["solved"]:
        assert answer["right"]
        moves += answer["replies"]
        moves.append(
            searcher.values(Record(tuple(moves), puzzle.position).end, seconds=0)[0].square
        )
    assert ann.fetch("/puzzles/random", difficulty="hard")["difficulty"] == "hard"
    for missing in ("0", "99999", "x", "\u0663", "aaaaaaaaaaaaaaaa-1"):
        assert ann.http.get(f"/puzzles/{missing}").status_code == 404


def test_a_puzzles_solution_is_played_to_the_end_for_its_score(ann):
    puzzle, solution = puzzles.shipped()[2], ann.fetch("/puzzles/3/solution")
    end = Record(tuple(solution["moves"]), puzzle.position).end
    assert (solution["moves"][0], end.to_move) == (puzzle.solution, None)
    assert solution["score"] == puzzle.score == final_score(end, puzzle.position.to_move)


def test_a_lost_ending_becomes_the_losers_puzzle(ann, bob):
    game_id = finish(ann, bob, SLIP)
    (puzzle,) = ann.fetch("/me/puzzles")["puzzles"]
    assert (puzzle["game"], puzzle["to_move"]) == (game_id, "black")
    played = squares(SLIP)[int(puzzle["id"].partition("-")[2]) - 1]
    assert not ok(ann.http.post(f"/puzzles/{puzzle['id']}/moves", json={"moves": [played]}))[
        "right"
    ]
    assert bob.fetch("/me/puzzles")["puzzles"] == []


def attempt(player, number, *moves):
    return ok(player.http.post(f"/puzzles/{number}/moves", json={"moves": moves}))


def test_only_a_first_try_is_rated_and_progress_follows_the_player(site, ann):
    first = ann.fetch("/puzzles/next", theme="midgame")
    assert (first["goal"], first["difficulty"], first["outcome"]) == ("best", "easy", None)
    one, two, three = range(puzzles.FIRST_MIDGAME, puzzles.FIRST_MIDGAME + 3)
    answers = {number: list(puzzles.numbered()[number].scores) for number in (one, two, three)}
    before = ann.fetch(f"/puzzles/{one}")["rating"]

    won, repeated = together(*[lambda: attempt(ann, one, answers[one][0])] * 2)
    assert won["progress"] == repeated["progress"]
    assert (won["solved"], won["progress"]["solver"]["streak"]) == (True, 1)
    assert ann.fetch(f"/puzzles/{one}")["rating"] < before
    missed = attempt(ann, two, answers[two][1])["progress"]
    assert missed["solver"]["rating"]["value"] < won["progress"]["solver"]["rating"]["value"]
    assert attempt(ann, two, answers[two][0])["progress"]["solver"] == missed["solver"]
    ann.fetch(f"/puzzles/{three}/solution")
    attempt(ann, three, answers[three][0])
    assert ann.http.post("/me/training", json={"solved": ["7", str(three)]}).status_code == 204

    elsewhere = site.player()
    credentials = {"name": ann.sign_up().name, "password": PASSWORD}
    elsewhere.use(ok(elsewhere.http.post("/sign-in", json=credentials))["token"])
    training = elsewhere.fetch("/me/training")
    outcomes = {int(it["puzzle"]): it["outcome"] for it in training["attempts"]}
    assert outcomes == {one: "solved", two: "retried", three: "seen", 7: "solved"}
    assert [training["solver"][it] for it in ("streak", "best_streak", "solved", "tried")] == [
        0,
        1,
        1,
        3,
    ]
    assert elsewhere.fetch("/me/export")["training"] == training


def test_a_puzzle_is_not_solved_by_playing_the_opponents_moves_badly(ann):
    searcher = Searcher()

    def thrown(puzzle):
        """The solver's worst move, and then the opponent's worst and the solver's best."""
        position, moves = puzzle.position, []
        while position.to_move:
            is_best = moves and position.to_move is puzzle.position.to_move
            moves.append(searcher.values(position, seconds=0)[0 if is_best else -1].square)
            mover, position = position.to_move, position.play(moves[-1]).position
        return mover is position.winner is puzzle.position.to_move and moves

    number, moves = next(
        (n, it) for n, each in enumerate(puzzles.shipped(), 1) if (it := thrown(each))
    )
    assert attempt(ann, number, *moves)["progress"]["attempt"]["outcome"] == "missed"


def test_puzzles_go_on_without_the_archive_and_say_that_nothing_was_kept(doubled):
    ann, number = doubled.player(), puzzles.FIRST_MIDGAME
    with doubled.without("archive"):
        assert ann.fetch("/puzzles/daily")["difficulty"] == "easy"
        answer = attempt(ann, number, puzzles.numbered()[number].solution)
        assert (answer["solved"], answer["progress"]) == (True, None)
        refusal(ann.http.get("/me/training"), 503, "unavailable")
    doubled.wait_for_all()
    assert ann.fetch("/me/training")["attempts"] == []


def test_an_opening_is_drilled_until_it_is_dropped(ann):
    def add(moves, colour):
        return ann.http.post("/me/drills", json={"moves": squares(moves), "colour": colour})

    drill = ok(add("f5d6c3d3c4", "black"))
    assert (drill["name"], drill["due"], ok(add("f5d6c3d3c4", "black"))) == ("Tiger", None, drill)
    assert "White has no move" in refusal(add("f5", "white"), 422, "nothing_to_drill")
    assert ann.fetch("/me/drills") == {"drills": [drill], "due": 1, "total": 1, "pages": 1}
    path = f"/me/drills/{drill['id']}"
    right, again = (
        ok(ann.http.post(f"{path}/answers", json={"right": it, "answers": 0}))
        for it in (True, False)
    )
    assert (right["due"], right["answers"], right["due_in"] > 20 * 3600_000) == (
        again["due"],
        1,
        True,
    )
    assert (ann.fetch("/me/drills")["due"], len(ann.fetch("/me/export")["drills"])) == (0, 1)
    assert ann.http.delete(path).status_code == 204
    refusal(ann.http.get(path), 404, "no_such_drill")


def test_a_reviewed_game_gives_its_player_drills_and_insights(site, ann, bob):
    game_id = finish(ann, bob, SLIP)
    until(lambda: ann.fetch("/me/insights")["unreviewed"] == [game_id])
    own = [it for it in reviewed(ann, game_id)["moves"] if it["colour"] == "black"]
    insights = until(lambda: (it := ann.fetch("/me/insights"))["games"] and it)
    mistakes, lost = [it for it in own if it["advice"]], round(sum(it["loss"] for it in own), 1)
    for part in ("games", "phases", "openings", "times"):
        assert round(sum(it["discs"] for it in insights[part]), 1) == lost
    assert sum(it["mistakes"] for it in insights["themes"]) == len(mistakes)

    worst, *others = ann.fetch("/me/drills")["drills"]
    move, path = max(mistakes, key=lambda it: it["chance_lost"]), f"/me/drills/{worst['id']}"
    assert worst["moves"] == squares(SLIP)[: move["number"] - 1]
    mistake = ann.fetch(path)["mistake"]
    assert (mistake["good"][0], mistake["explanation"]) == (move["best"], move["explanation"])
    assert mistake["played"] == move["square"] not in mistake["good"]
    refusal(bob.http.get(path), 404, "no_such_drill")

    (puzzle,) = ann.fetch("/me/puzzles")["puzzles"]
    linked = {"sec-fetch-site": "cross-site"}
    refusal(
        ann.http.get(f"/puzzles/{puzzle['id']}/solution", headers=linked), 403, "foreign_origin"
    )
    room = start_game(ann, site.player())
    for each in (path, "/me/puzzles", f"/puzzles/{puzzle['id']}/solution"):
        refusal(ann.http.get(each), 403, "in_live_game")
    ann.do(room, "resign")
    assert ann.http.delete(path).status_code == 204
    assert ann.fetch("/me/drills")["drills"] == others


def test_a_puzzle_from_a_game_is_not_played_into_ones_correspondence_game(site):
    ann, bob, cy = site.player().sign_up(), site.player().sign_up(), site.player()
    finish(ann, bob, SLIP)
    (puzzle,) = until(lambda: ann.fetch("/me/puzzles")["puzzles"])
    path, number = f"/puzzles/{puzzle['id']}", int(puzzle["id"].partition("-")[2])
    best = cy.fetch(f"{path}/solution")["moves"]
    room, *pair = start_challenge(ann, bob, days=3, opening=squares(SLIP)[: number - 1])
    play(room, pair, "".join(best[:4]))
    assert ok(ann.http.post(f"{path}/moves", json={"moves": best[:1]}))["right"]
    refusal(ann.http.post(f"{path}/moves", json={"moves": best[:5]}), 403, "own_position")
    refusal(ann.http.get(f"{path}/solution"), 403, "own_position")


def test_a_stored_review_and_a_drill_give_no_help_with_a_running_game(site):
    ann, bob, cy = site.player().sign_up(), site.player().sign_up(), site.player()
    game_id = finish(ann, bob, SLIP)
    path, whole = f"/games/{game_id}/review", reviewed(ann, game_id)
    drill, *_ = until(lambda: ann.fetch("/me/drills")["drills"])
    at = len(drill["moves"])
    best = whole["moves"][at]["explanation"]["instead_line"]

    room, *pair = start_challenge(ann, bob, days=3, opening=drill["moves"])
    refusal(ann.http.get(path), 403, "own_position")
    play(room, pair, "".join(best[:3]))
    for shown in (ann.fetch(path), ok(ann.http.post(path))):
        assert shown["moves"][at]["explanation"] is None
        assert [it["loss"] for it in shown["moves"]] == [it["loss"] for it in whole["moves"]]
        assert any(it["explanation"] for it in shown["moves"])
    mistake = ann.fetch(f"/me/drills/{drill['id']}")["mistake"]
    assert (mistake["good"][0], mistake["explanation"]["instead_line"]) == (best[0], [])
    assert cy.fetch(path) == whole

    room = start_game(cy, site.player())
    for method in ("GET", "POST"):
        refusal(cy.http.request(method, path), 403, "in_live_game")
    assert ok(cy.http.get(path, headers={"Authorization": "Bearer ended"})) == whole
    cy.do(room, "resign")
    assert cy.fetch(path) == whole
