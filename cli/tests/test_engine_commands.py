import json
import shlex
import signal
import subprocess
import sys

import pytest

from tests.support.data import shared

pytestmark = pytest.mark.slow

ENGINE = [sys.executable, "-m", "outflank_cli", "engine"]
LAST_MOVE = "-O" + "X" * 62
# The game "draw" of edge-games.json with 8 and with 36 squares left.
ENDING = "OOO--XXXOOOOOOOXOOXOOOOXXOOOOOOXXOOOOOOX-OOOOOX--OOOOOXO-O--XXXX X"
LONG_SOLVE = "--O-----XOO--X---XOXXX--XXXOXX----XXOX-----OX-X---OO-X---O----X- X"


def run(*arguments, stdin=b""):
    done = subprocess.run([*ENGINE, *map(str, arguments)], input=stdin, capture_output=True)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def solve(text, *flags):
    status, out, err = run("solve", "-", "--json", *flags, stdin=text)
    return status, [json.loads(line) for line in out.splitlines()], err


def fake_opponent(on_go):
    script = (
        "import sys\nfor line in sys.stdin:\n"
        "  if line.startswith('ping'): print('pong 1', flush=True)\n"
        f"  if line.startswith('go'): {on_go}"
    )
    return shlex.join([sys.executable, "-c", script])


def test_perft_prints_the_count():
    assert run("perft", 6) == (0, "8200\n", "")


def test_solve_answers_in_order_for_moves_passes_and_finished_games():
    lines = [ENDING, f"{LAST_MOVE} X;", f"{LAST_MOVE} O;", "-" * 8 + "X" * 56 + " O"]
    status, solutions, _ = solve("\n".join(lines).encode(), "--threads", 3)
    assert status == 0
    assert [(s["move"], s["score"]) for s in solutions] == [
        ("h6", 12),
        ("a1", 64),
        ("pass", -64),
        (None, -64),
    ]
    assert solutions[0]["nodes"] > 0
    assert solutions[0]["seconds"] > 0


def test_a_file_as_windows_saves_it_gives_the_same_answer(tmp_path):
    path = tmp_path / "positions.obf"
    path.write_bytes(f"\ufeff% a comment\r\n\r\n  {ENDING.lower()} \r\n".encode())
    status, out, _ = run("solve", path, "--json")
    solution = json.loads(out)
    assert (status, solution["line"], (solution["move"], solution["score"])) == (0, 3, ("h6", 12))


def test_bad_lines_are_named_and_the_good_ones_are_still_solved():
    start = "-" * 27 + "OX------XO" + "-" * 27
    bad = {
        LAST_MOVE.encode(): "64 squares and the side to move",
        f"{LAST_MOVE} -".encode(): "must be X or O",
        f"{LAST_MOVE} Q".encode(): "'Q' is not",
        b"\xff": "is not X, O or -",
        b"-" * 64 + b" X": "No game leaves d4 empty",
        f"X{start[1:]} X".encode(): "a1 is cut off",
        f"{start} X".encode(): "60 empty squares are too many",
    }
    status, solutions, err = solve(b"\n".join([*bad, ENDING.encode()]))
    assert (status, [solution["line"] for solution in solutions]) == (1, [8])
    for number, (line, cause) in enumerate(zip(err.splitlines(), bad.values(), strict=True), 1):
        assert line.startswith(f"Line {number}: ")
        assert cause in line


def test_a_file_with_no_position_is_refused():
    assert solve(b"\n") == (1, [], "The file holds no position.\n")


def test_ctrl_c_ends_a_long_solve(tmp_path):
    path = tmp_path / "positions.obf"
    path.write_text(f"{ENDING}\n{LONG_SOLVE}\n{LONG_SOLVE}\n")
    with subprocess.Popen(
        [*ENGINE, "solve", path],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A test run in the background inherits an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as solver:
        try:
            solver.stdout.readline()
            solver.send_signal(signal.SIGINT)
            assert solver.communicate(timeout=60) == (b"", b"")
        finally:
            solver.kill()
    assert solver.returncode == 130


def test_a_match_against_its_own_nboard_command_reports_the_score():
    opponent = shlex.join([*ENGINE, "nboard", "--level", "beginner"])
    status, out, _ = run("match", opponent, "--games", 4, "--move-ms", 0)
    assert status == 0
    assert "100.0% (95% interval 51.0% to 100.0%): 4 won, 0 drawn, 0 lost" in out


@pytest.mark.parametrize(
    ("opponent", "openings", "cause"),
    [
        ("no-such-engine", "f5", "Cannot start no-such-engine"),
        ("", "f5", "command is empty"),
        (fake_opponent("sys.exit()"), "f5", "stopped without answering"),
        (fake_opponent("print('=== A1', flush=True)"), "f5", "'A1' was played after f5"),
        (fake_opponent("pass"), "f5\nf5f5", "line 2: Move 2: There is already a disc on f5"),
    ],
    ids=["missing", "empty", "quits", "cheats", "bad opening"],
)
def test_a_match_that_cannot_go_on_says_why(opponent, openings, cause):
    status, _, err = run("match", opponent, "--openings", "-", stdin=openings.encode())
    assert status == 1
    assert cause in err
    assert "Traceback" not in err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_other_spellings_of_a_position_get_the_same_score(encoding):
    board, side = ENDING.partition(";")[0].split()
    in_letters = f"{board} {side}".translate(str.maketrans("XO-", "bw."))
    in_words = f"{board} {'Black' if side == 'X' else 'White'} to move % a note"
    status, solutions, _ = solve("\r\n".join([ENDING, in_letters, in_words]).encode(encoding))
    assert (status, len(solutions), len({each["score"] for each in solutions})) == (0, 3, 1)


def test_positions_as_other_programs_spell_them_are_solved():
    _, solutions, _ = solve(shared("records/others/obf-spelling.obf").read_bytes())
    assert [each["score"] for each in solutions] == [-4, 16]
