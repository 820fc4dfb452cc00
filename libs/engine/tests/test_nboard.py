import pytest

from outflank_engine import Level, strong
from outflank_engine.nboard import Session

START = "BO[8 ---------------------------O*------*O--------------------------- *]"
BLACK_MUST_PASS = "B[F5]W[F6]B[D3//0.1]W[G5/-1.50/2]B[h5]W[H4]B[G7]W[H6]"


def talk(*commands, level=Level.EXPERT):
    session = Session(level, 0)
    return [reply for command in commands for reply in session.answer(command)]


def game(moves):
    return f"set game (;GM[Othello]PB[a]PW[b]TY[8]{START}{moves};)"


@pytest.mark.parametrize("level", Level)
def test_go_names_a_legal_move_and_does_not_play_it(level):
    replies = talk("nboard 2", "set depth 6", game("B[F5]"), "go", "go", "ping 3", level=level)
    moves = [reply[4:6] for reply in replies if reply.startswith("===")]
    assert len(moves) == 2
    assert set(moves) <= {"F4", "D6", "F6"}
    assert (replies[0], replies[-1]) == (f"set myname Outflank-{level}", "pong 3")


def test_a_side_with_no_move_passes():
    assert talk(game(BLACK_MUST_PASS), "go") == ["=== PA"]
    assert talk(game(BLACK_MUST_PASS), "hint 3")[0].startswith("search PA -")


@pytest.mark.parametrize(
    "commands", [[game(BLACK_MUST_PASS + "B[PA]")], [game(BLACK_MUST_PASS), "move pa//0.0"]]
)
def test_after_a_pass_the_other_side_moves(commands):
    assert talk(*commands, "go")[-1][4:6] in {"C5", "E7", "F8"}


def test_a_pass_may_be_left_out():
    assert talk(game(BLACK_MUST_PASS + "W[C5]"), "hint 1") == talk(
        game(BLACK_MUST_PASS + "B[PA]W[C5]"), "hint 1"
    )


def test_hint_gives_as_many_moves_as_asked_for_best_first():
    lines = [reply.split() for reply in talk(game("B[F5]"), "hint 2") if reply.startswith("search")]
    assert {line[1] for line in lines} == {"D6", "F6"}
    assert float(lines[0][2]) >= float(lines[1][2])


@pytest.mark.parametrize(("asked", "reached"), [(12, "12"), (3, "10")])
def test_set_depth_ends_a_search_but_not_below_the_floor(asked, reached):
    session = Session(Level.EXPERT, 3600)
    replies = [each for line in (f"set depth {asked}", "hint 1") for each in session.answer(line)]
    assert replies[0].split()[-1] == reached


def test_an_exact_hint_from_a_set_up_board_is_marked():
    board = "-O" + "*" * 62
    assert talk(f"set game (;GM[Othello]BO[8 {board} *];)", "hint 1")[0] == "search A1 64.00 0 100%"


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (game("B[F5]W[A1]"), "Move 2, a1: A disc on a1"),
        (game("B[PA]"), "Move 1, pass: Black has a move"),
        ("set game f5d6", "No game"),
        ("move A1", "Move 1, a1"),
        ("set game (;BO[8 --- *];)", "64 squares"),
        ("set game (;BO[10 --- *];)", "8 by 8"),
    ],
)
def test_a_bad_game_is_refused_and_the_one_before_it_is_not_played_on(command, cause):
    refusal, answer, pong = talk(command, "go", "ping 1")
    assert cause in refusal
    assert (answer, pong) == ("status Refused: No game is set.", "pong 1")


def test_unknown_commands_are_ignored():
    assert talk("", "set contempt 0", "dance", "hint x", "learn") == ["learned"]


def test_analyze_values_every_position_for_its_mover_and_counts_a_pass_as_a_move():
    *lines, end = talk(game(BLACK_MUST_PASS + "B[PA]W[C5]"), "analyze")
    values = {int(line.split()[1]): float(line.split()[2]) for line in lines}
    assert (list(values), end) == (list(range(10, -1, -1)), "status")
    assert values[8] < 0 < values[9], "Black, who passes, is far behind"


def test_analyze_gives_the_final_score_of_a_finished_game():
    board = "-O" + "*" * 62
    replies = talk(f"set game (;GM[Othello]BO[8 {board} *]B[A1];)", "analyze")
    assert replies == ["analysis 1 -64.00", "analysis 0 64.00", "status"]


@pytest.mark.parametrize(
    ("clock", "moves", "seconds"),
    [
        ("", "", 60),
        ("TI[2:00]", "", 10),
        ("TI[1:04]", "B[F5//29]W[F6//50]", 3),
        ("TI[0:48/0:31]", "B[F5//9]W[F6]", 6),
        ("TI[0:10]", "B[F5//29]W[F6]", 0),
    ],
)
def test_expert_takes_its_share_of_what_its_own_clock_has_left(monkeypatch, clock, moves, seconds):
    limits, choose = [], strong.choose

    def note_limit(expert, position, habits, limit, *rest, **options):
        limits.append(limit)
        return choose(expert, position, habits, 0, *rest, **options)

    monkeypatch.setattr(strong, "choose", note_limit)
    session = Session(Level.EXPERT, 60)
    for command in game(clock + moves), "go":
        list(session.answer(command))
    assert limits == [pytest.approx(seconds)]
