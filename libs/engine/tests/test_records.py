import gzip
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from outflank_engine.records import BadRecord, Fault, Record, read, writing
from outflank_engine.rules import Colour
from tests.support.data import EDGE_GAMES, ROOT, shared, squares
from tests.support.records import games, random_game, wthor, wthor_names

SAMPLES = ROOT / "tests/data/records"
WHOLE = EDGE_GAMES["five_passes"]["moves"]
SHORT = EDGE_GAMES["shortest"]["moves"]
seeded = settings(derandomize=True, deadline=None, max_examples=150)


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("ok-*")), ids=lambda path: path.name)
@pytest.mark.parametrize(
    "resave",
    [
        str.encode,
        lambda text: text.upper().replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.lower().replace("\n", "\r").encode(),
        lambda text: ("\n\n" + text.replace("\n", " \n\n")).encode("utf-16"),
        lambda text: f"Caf\u00e9 final, 2024 (B2 league)\n{text}".encode("cp1252", "replace"),
    ],
)
def test_every_spelling_of_a_game_gives_the_same_game_however_it_is_saved(path, resave):
    assert games(resave(path.read_text("utf-8-sig"))) == [WHOLE]


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("bad-*")), ids=lambda path: path.name)
def test_a_bad_game_is_refused_naming_its_move(path):
    (reason,) = games(path.read_bytes())
    move, number = re.fullmatch(r".*-(\w+)-at-move-(\d+)", path.stem).groups()
    assert reason.startswith(f"Move {number}, {move}: ")


@pytest.mark.parametrize(
    "text",
    [
        "f5-d6-c3-d3",
        "f 5 d 6 c 3 d 3",
        "f5d6c\r\n3d3",
        "f5→d6→c3→d3",
        "●f5 ○d6 ●c3 ○d3",
        "#1 f5 #2 d6 #3 c3 #4 d3",
        "```\nf5d6c3d3\n```",
        "「f5・d6・c3・d3」。",
        "1手目 黒 f5\n2手目 白 d6\n3手目 黒 c3\n4手目 白 d3",
        "1.黒f5 2.白d6 3.黒c3 4.白d3 黒投了",
        "f5d6c3d3 Black resigns.",
        "f5 d6 c3 d3 (White wins 33-31)",
        "f5 d6\nBlack c3\nWhite: d3",
        "1. Black f5\n2. White d6\n3. Black c3\n4. White d3",
        "1.f5d62.c3d3",
        "1 f5 d6\n2 c3 d3",
        "1. f5\n2. d6\n3. c3\n4. d3",
        "f5\nd6\n\nc3\nd3\n",
        "\uff26\uff15\u3000\uff24\uff16\u3001\uff23\uff13\u3001\uff24\uff13",
        '"f5d6c3d3"',
        "Game 7: f5d6c3d3 (33-31)",
        "Ann vs Bob f5d6c3d3",
        "Ann - Bob (Round 3) 33-31 1. f5 d6\n2. c3 d3",
        "\u540d\u4eba\u6226 f5 d6\nc3 d3",
        "Ann\tBob\tf5d6c3d3",
        "\u540d\u4eba\u6226\n=====\nf5d6c3d3\nWhite resigned",
        "2024-05-17\nRound 3 - table 2\nf5d6c3d3",
        '[Event "x"]\n1. f5! {usual,\n[not "a tag"] e6} d6 (1... f6 2. e6) 2. c3 $1 ; c5?\nd3 *',
    ],
)
def test_what_people_write_around_moves_makes_no_difference(text):
    assert games(text) == ["f5d6c3d3"]


@pytest.mark.parametrize("slip", ["i3", "c9", "c", "cc", "x", "33", "3c", "c0", "\u04413", "oops"])
@pytest.mark.parametrize(
    "layout", ["f5 d6 {} d3", "f5\nd6\n{}\nd3", "1. f5 d6\n2. {} d3", "f5 d6 {}"]
)
def test_a_mistyped_move_is_never_skipped(slip, layout):
    assert [reason[:7] for reason in games(layout.format(slip))] == ["Move 3,"]


def test_a_file_may_hold_a_game_on_each_line_and_a_bad_one_stops_no_other():
    lines = [
        WHOLE,
        "f5d6c3",
        "f5d6a1d3",
        WHOLE[:30] + "z" + WHOLE[31:],
        "a1" + WHOLE[2:],
        SHORT,
        "c4e3",
    ]
    found = list(read("\n".join(lines).encode()))
    assert [each.line for each in found if isinstance(each, BadRecord)] == [3, 4, 5]
    assert ["".join(each.moves) for each in found if isinstance(each, Record)] == [
        lines[at] for at in (0, 1, 5, 6)
    ]


@seeded
@given(
    st.lists(st.tuples(st.integers(), st.integers(20, 60)), min_size=1, max_size=4),
    st.integers(1, 60),
)
def test_wrapped_and_unfinished_games_are_told_apart(seeds, width):
    played = [random_game(*each) for each in seeds]
    blocks = [
        "\n".join(" ".join(moves[at : at + width]) for at in range(0, len(moves), width))
        for moves in played
    ]
    text = "".join(f"Game {number}\n{block}\n" for number, block in enumerate(blocks))
    assert games(text) == ["".join(moves) for moves in played]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (SHORT + "a1", "Move 10, a1: The game is over."),
        ("f5f6d3g5h5h4g7h6 pa pa", "Move 9, pass: White has a move"),
        ("f5 d6 c3\nthen came d3", "Move 4, 'then came d3': That is not a move."),
        ("f5 d6 resign c3", "Move 3, resign: That is not a square"),
        ("f5 {never closed\nd6", "A '{' after move 1 is never closed."),
        ("(;GM[Othello]B[f5]B[d6];)", "Move 2, d6: It is White's turn"),
        ("(;GM[Othello]B[f5]W[d", "The file is cut short after move 1."),
        ("(;GM[Othello]B[f5]W d6];)", "Move 2, 'W d6];)': That can't be read"),
        ("(;GM[Othello]B[f5]V[d6];)", "Move 2, 'V[d6]'"),
        ("(;GM[Othello]B[f5]", "The file is cut short after move 1."),
        ("(;GM[Othello]BO[10 ---]B[f5];)", "Only games on an 8 by 8 board"),
        (wthor("f5a1"), "Move 2, a1"),
        (wthor(SHORT)[:-1], "The file is cut short"),
    ],
)
def test_a_fault_is_named(text, reason):
    (found,) = games(text)
    assert found.startswith(reason)


def test_a_comment_that_is_left_open_does_not_swallow_the_next_game():
    text = '[Event "x"]\n1. f5 d6 {oops\n\n[Event "y"]\n1. f5 f6 2. e6 f4 {ok}\n'
    assert games(text) == ["A '{' after move 2 is never closed.", "f5f6e6f4"]


def test_a_label_starts_a_game_even_where_its_moves_would_also_continue_the_last():
    assert games("Game 1: f5d6c3\nGame 2: d3c5f6") == ["f5d6c3", "d3c5f6"]


def test_a_title_on_the_line_starts_a_game_and_is_no_move_inside_one():
    assert games("Ann vs Bob f5d6c3\nCy vs Di d3c5f6") == ["f5d6c3", "d3c5f6"]
    assert games("f5 d6\noops c3 d3") == ["Move 3, oops: That is not a move."]


@pytest.mark.parametrize("second", ["d3c5f6", "d3 c5", "\nd3c5f6"])
def test_a_line_that_could_go_on_or_begin_another_game_is_not_guessed_at(second):
    (found,) = read(f"f5d6c3\n{second}".encode())
    assert (found.fault, found.move, found.move_number) == (Fault.AMBIGUOUS, "d3", 4)


def test_a_pair_on_each_line_or_a_later_line_shows_that_a_game_goes_on():
    assert games("f5 f6\ne6 f4") == ["f5f6e6f4"]
    assert games("f5d6c3\nd3c5f6\nf7") == ["f5d6c3d3c5f6f7"]


FAULTS = {
    Fault.NOT_A_MOVE: ("f5 z9", "z9", 2),
    Fault.OCCUPIED: ("f5 d4", "d4", 2),
    Fault.FLIPS_NOTHING: ("f5 d6 A1", "a1", 3),
    Fault.GAME_OVER: (SHORT + "a1", "a1", 10),
    Fault.FALSE_PASS: ("f5 pa", "pass", 2),
    Fault.WRONG_COLOUR: ("(;B[f5]B[d6];)", "d6", 2),
    Fault.AMBIGUOUS: ("f5d6c3\nd3c5f6", "d3", 4),
    Fault.UNCLOSED: ("f5 {", "", 0),
    Fault.CUT_SHORT: ("(;B[f5]", "", 0),
    Fault.BAD_START: ("(;BO[8 --- *];)", "", 0),
    Fault.BOARD_SIZE: ("(;BO[10 --- *];)", "", 0),
    Fault.OTHER_GAME: ("(;FF[4]GM[1];B[dd])", "", 0),
    Fault.ANTI_GAME: ("(;TY[8a]B[f5];)", "", 0),
    Fault.TOO_MANY_VARIATIONS: ("1. f5 d6" + " (f6)" * 401, "", 0),
    Fault.COMPRESSED: (gzip.compress(b"f5"), "", 0),
    Fault.NOT_TEXT: ("%PDF-1.7\nf5d6", "", 0),
    Fault.BAD_JSON: ('{"moves": ["f5", ', "", 0),
    Fault.ONLY_A_LINK: ("https://games.example/g/a1b2c3d4e5", "", 0),
    Fault.ONLY_NAMES: (wthor_names(20, "Ann"), "", 0),
}


@pytest.mark.parametrize("fault", sorted(set(Fault) - {Fault.NO_MOVES}))  # that takes two files
def test_each_fault_has_its_code_and_the_move_to_blame(fault):
    text, move, number = FAULTS[fault]
    (found,) = read(text if isinstance(text, bytes) else text.encode())
    assert (found.fault, found.move, found.move_number) == (fault, move, number)


def test_a_wthor_file_gives_finished_and_unfinished_games():
    assert games(wthor(WHOLE, "f5d6", SHORT)) == [WHOLE, "f5d6", SHORT]


@pytest.mark.slow
def test_the_real_files_import_whole():
    servers = list(read(shared("records/ggs_games.ggf").read_bytes()))
    assert [type(each) for each in servers] == [Record] * 12
    for path in shared("wthor").glob("*.wtb"):
        data = path.read_bytes()
        lengths = [len(data[at + 8 : at + 68].rstrip(b"\0")) for at in range(16, len(data), 68)]
        assert [len(each.moves) for each in read(data)] == lengths
    text = shared("wthor/WTH_2023.pgn").read_text()
    events = text.split("[Event ")[1:]
    written = [
        "".join(re.findall(r"(?<= )[A-H][1-8]\b", each.rpartition("]")[2])) for each in events
    ]
    assert games(text) == [each.lower() for each in written]


def test_a_ggf_game_may_start_with_a_pass():
    start = Record(tuple(squares("f5f6d3g5h5h4g7h6"))).end
    text = writing.ggf(Record(("c5",), start)).text.replace(" O]", " *]B[PA]")
    (record,) = read(text.encode())
    assert (record.start, record.start.to_move, record.moves) == (start, Colour.WHITE, ("c5",))


@settings(seeded, max_examples=600)
@given(st.data())
@pytest.mark.slow
def test_a_damaged_file_gives_legal_games_or_reasons_and_nothing_else(data):
    samples = [path.read_bytes() for path in sorted(SAMPLES.iterdir())] + [wthor(WHOLE, SHORT), b""]
    samples += [
        b'{"players": [{"name": "a"}], "position": {"moves": [{"m": "f5", "t": 1}, {"s": "WIN"}]}}',
        b"(;GM[2]AB[e4][d5]AW[d4][e5]RE[B+R];B[f5](;W[d6];B[c3])(;W[f6]))",
        b"black,moves,result\nAnn,f5d6c3,0-1\nhttp://a.example/analysis?moves=f5d6_f5f6",
        b'[Event "x"]\n1. f5 {[%emt 0:00:01]} d6 (1... f6 {a} (1... f4) 2. e6) 2. c3 0-1',
    ]
    file = data.draw(st.sampled_from(samples))
    scraps = st.sampled_from(
        [
            b"(",
            b")",
            b",",
            b'"',
            b"(;",
            b'[a "',
            b"\n",
            b"{",
            b"\\",
            b"]",
            b"\xff\xfe",
            b"BO[8 ",
            b"1.",
        ]
    )
    for _ in range(data.draw(st.integers(1, 4))):
        at, cut = data.draw(st.integers(0, len(file))), data.draw(st.integers(0, 30))
        file = file[:at] + data.draw(scraps | st.binary(max_size=8)) + file[at + cut :]
    for game in read(file):
        assert (
            game.reason
            if isinstance(game, BadRecord)
            else Record(game.moves, game.start).end == game.end
        )
