"""Records as other programs save them."""

import bz2
import io
import json
import lzma
import zipfile

import pytest

from outflank_engine.records import Fault, Part, Record, fields, read, read_together
from outflank_engine.rules import Colour
from tests.support.data import shared, squares
from tests.support.records import games, wthor, wthor_names

GAME = "f5d6c3d3"
AFTER_F5_D6 = Record(("f5", "d6")).end
BOARD = fields.diagram(AFTER_F5_D6, "X")
ROWS = [BOARD[at : at + 8] for at in range(0, 64, 8)]
FEN = "8/8/3P4/3Ppp2/3Pp3/8/8/8 b - - 0 1"


def only(text):
    (found,) = read(text if isinstance(text, bytes) else text.encode())
    return found


def test_each_of_the_collected_files_gives_its_games_or_its_cause():
    folder = shared("records/others")
    causes = {"anti.ggf": "anti game", "compressed.gz": "compressed (gzip): unpack it first"}
    for name, expected in json.loads((folder / "expected.json").read_text()).items():
        found = list(read((folder / name).read_bytes()))
        if "refused" in expected:
            assert [causes[name] in each.reason for each in found] == [True]
        elif "scores" not in expected:
            assert expected == [
                {"moves": list(each.moves)} | {side: each.end.discs(side) for side in Colour}
                for each in found
            ]


@pytest.mark.parametrize(
    "text",
    [
        "1. B f5 2. W d6 3. B c3 4. W d3",
        "1. B f5\n2. W d6\n3. B c3\n4. W d3",
        "X: f5, O: d6, X: c3, O: d3",
        "B[f5];W[d6];B[c3];W[d3]",
        "+f5-d6+c3-d3: -08 10",
        "# Mon Mar  4 19:00:11 2024\n#  39 - 25\nf5d6\n% a4 next?\nc3d3 // quiet",
        "F5d6C3d3 Tiger, slow line",
        "f5 d6 c3 d3\tF.A.T. draw",
        "See https://boards.example/view/?id=7&kifu=F5D6C3D3&start_move=2",
        "https://boards.example/#f5d6c3d3",
        "www.boards.example/game/f5d6c3d3/",
        "https://boards.example/?m=f5%20d6%20c3%20d3",
        "f5 d6\nhttps://boards.example/g/a1b2c3d4\nc3 d3",
        "70412,-1,f5d6c3d3",
        'Club night\n\nid;Moves;note\n7;"1. f5 d6 2. c3 d3";b2 league\nTotal;;1',
        "id\tm1\tm2\tm3\tm4\n70412\tf5\td6\tc3\td3",
        "move,black,white\n1,f5,d6\n2,c3,d3",
        '["f5", "d6", "c3", "d3"]',
        '```json\n{"moves": "f5d6c3d3"}\n```',
        '{"games": [{"id": "a1", "moves": "f5d6c3d3"}]}',
        '{"position": {"moves": [{"m": "F5"}, {"m": "d6"}, {"m": "c3"}, {"m": "d3"}]}}',
        "(;FF[4]GM[2]SZ[8]C[a \\] b];B[fe];W[df](;B[cc];W[dc])(;B[ce]))",
        "(;GM[Othello]TY[s8r4]PB[a\\]PW[b]B[f5]W[d6]B[c3]W[d3];)",
        '[Date "2024.??.??"]\n[Date "0.0.0"]\n[Black "a"]\n[Black "a"]\n\n1. f5 d6 2. c3 d3',
        '[Event "x"]\n1. f5 d6 (the usual answer) 2. c3 (or perhaps c5) d3',
    ],
)
def test_each_layout_gives_the_same_game(text):
    assert games(text) == [GAME]


@pytest.mark.parametrize(
    "text",
    [
        "f5d6c3   Tiger\nd3c5f6   Heron",
        "# one\nf5d6c3\n# two\nd3c5f6",
        "+f5-d6+c3\n+d3-c5+f6",
        "id,transcript\n1,f5d6c3\n2,d3c5f6",
        '{"moves": "f5d6c3"}\n{"moves": "d3c5f6"}',
        "https://a.example/?k=f5d6c3 https://a.example/?k=d3c5f6",
        "(;GM[Othello]B[f5]W[d6]B[c3];)\nd3 c5 f6 f5",
    ],
)
def test_games_in_a_list_are_not_run_together(text):
    assert [each[:6] for each in games(text)] == ["f5d6c3", "d3c5f6"]


def test_a_game_of_only_tags_does_not_lend_them_to_the_next():
    text = '[Event "a"]\n[Black "Ann"]\n\n[Event "b"]\n[White "Bob"]\n\n1. f5 *'
    found = [(each.event, each.black, each.moves) for each in read(text.encode())]
    assert found == [("a", "Ann", ()), ("b", "", ("f5",))]


@pytest.mark.parametrize(
    "text",
    [
        f"{BOARD};C3D3",
        f"{BOARD}\nc3 d3",
        f"{BOARD[:64]} Black to move\n1. c3 d3",
        f"{BOARD.translate(str.maketrans('XO-', 'bw.'))} c3d3",
        f"{'/'.join(ROWS)} X c3d3",
        "  a b c d e f g h\n"
        + "".join(f"{at} {' '.join(row)}\n" for at, row in enumerate(ROWS, 1))
        + "Black to move\nc3 d3",
        f"{FEN}\nc3d3",
        f'[SetUp "1"]\n[FEN "{FEN}"]\n1. c3 d3',
        f"id,start,moves\n1,{BOARD},c3d3",
        f"https://a.example/analysis?moves=c3d3&start={BOARD.replace(' ', '+')}",
        json.dumps({"start": BOARD, "moves": ["c3", "d3"]}),
        "(;GM[2]AB[e4][e5:f5]AW[d4:d6]PL[B];B[c3];W[d3])",
    ],
)
def test_each_spelling_of_a_board_is_the_start_of_the_moves_after_it(text):
    found = only(text)
    assert (found.start, found.moves) == (AFTER_F5_D6, ("c3", "d3"))


def test_the_scores_after_a_board_are_not_moves_and_a_drawing_after_moves_is_no_game():
    assert games(f"{BOARD}; C3:+0; C4:-2;\n{BOARD}") == ["", ""]
    assert games("f5 d6\n" + "\n".join(ROWS)) == ["f5d6"]


def zipped():
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("games.txt", GAME)
    return file.getvalue()


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        (zipped(), Fault.COMPRESSED),
        (bz2.compress(b"f5"), Fault.COMPRESSED),
        (lzma.compress(b"f5"), Fault.COMPRESSED),
        (b"7z\xbc\xaf\x27\x1c\x00\x04", Fault.COMPRESSED),
        (b"Rar!\x1a\x07\x01\x00", Fault.COMPRESSED),
        (b"\x89PNG\r\n\x1a\n f5d6", Fault.NOT_TEXT),
        (b"\xff\xd8\xff\xe0\x00\x10JFIF", Fault.NOT_TEXT),
        ("(;GM[Othello]TY[s8r20a]B[f5];)", Fault.ANTI_GAME),
        ('[Variant "Anti-Reversi"]\n1. f5', Fault.ANTI_GAME),
        ('[Variant "Chess960"]\n1. f5', Fault.OTHER_GAME),
        ("(;GM[Amazons]B[f5];)", Fault.OTHER_GAME),
        ("(;GM[Othello]TY[10]B[f5];)", Fault.BOARD_SIZE),
        ("(;GM[Othello]TY[88]B[f5];)", Fault.BOARD_SIZE),
        ("(;GM[2]SZ[6];B[d3])", Fault.BOARD_SIZE),
        ('{"position": {"size": 10, "moves": [{"m": "f5"}]}}', Fault.BOARD_SIZE),
        ("-" * 44 + "OX" + "-" * 8 + "XO" + "-" * 44 + " X", Fault.BOARD_SIZE),
        (f"{BOARD[1:]};c3", Fault.BAD_START),
        (f"{BOARD[:64]}\nc3", Fault.BAD_START),
        ('[FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"]', Fault.BAD_START),
        ("1. B f5 2. B d6", Fault.WRONG_COLOUR),
        ("+f5+d6", Fault.WRONG_COLOUR),
        ("https://a.example/?kifu=f5d6z9d3", Fault.NOT_A_MOVE),
        ("id,moves\n1,f5d6c3 oops d3", Fault.NOT_A_MOVE),
        ("f5,d6,c3,c9,d3", Fault.NOT_A_MOVE),
        ('{"moves": ["f5", 43]}', Fault.NOT_A_MOVE),
        ("1. f5 d6 (1... a1) 2. c3", Fault.FLIPS_NOTHING),
        ("(;GM[2];B[f5](;W[d6])(;W[a1]))", Fault.FLIPS_NOTHING),
    ],
)
def test_what_cannot_be_read_is_refused_for_its_cause(file, fault):
    assert only(file).fault is fault


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *(("高梨悠介 たろう", each) for each in ("cp932", "utf-8", "utf-16", "utf-32")),
        *(("François Lévy", each) for each in ("cp1252", "utf-8", "utf-8-sig")),
        *((each, "cp932") for each in ("中村", "森", "山田vs田中", "チヨ", "ｱｵｷ")),
        *((each, "cp1252") for each in ("ŽIŽEK", "Nižnánsky", "O\u2019Brien", "É. Roy", "ça")),
    ],
)
def test_names_come_through_each_encoding(name, encoding):
    assert only(f'[Black "{name}"]\n1. f5'.encode(encoding)).black == name


def test_wide_letters_in_shift_jis_are_moves():
    assert games("棋譜\uff1a\uff26\uff15\uff24\uff16\uff23\uff13\uff24\uff13", "cp932") == [GAME]


def test_a_table_and_othello_quest_give_their_facts():
    row = only("Date,Black,White,Tournament,Result,Moves\n2024,Ann,Bob,Open,0-1,f5d6")
    assert (row.date, row.black, row.white, row.event) == ("2024", "Ann", "Bob", "Open")
    moves = [{"t": 700, "m": "f5"}, {"t": 9000, "s": "LOSE:TIMEUP"}]
    players = [{"name": "Ann"}, {"name": "Bob"}]
    quest = only(json.dumps({"players": players, "position": {"moves": moves}}))
    assert (quest.white, quest.times, quest.result.ending) == ("Bob", (0.7,), "timeout")
    assert (row.result.winner, quest.result.winner) == ("white", "black")


def test_wthors_names_are_given_by_its_other_files_in_any_order():
    files = [wthor_names(26, "Paris Open"), wthor(GAME), wthor_names(20, "?", "Lévy", "Voss")]
    ((at, game),) = read_together(files)
    assert (at, game.black, game.white, game.event) == (1, "Lévy", "Voss", "Paris Open")
    assert (game.left_out, only(wthor(GAME)).left_out) == (set(), {Part.NAMES, Part.EVENT})


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("f5 {sharp} d6", Part.COMMENTS),
        ("f5 {[%clk 0:04:58]} d6", Part.CLOCKS),
        ("(;GM[Othello]TY[8k]B[f5]W[d6];)", Part.KOMI),
        (f'[Black "{"a" * 201}"]\nf5 d6', Part.LONG_TEXT),
    ],
)
def test_what_is_not_kept_is_named(text, part):
    assert (only(text).moves, only(text).left_out) == (tuple(squares("f5d6")), {part})


def test_a_run_of_combining_marks_is_never_normalised_whole(monkeypatch):
    lengths = []
    monkeypatch.setattr("unicodedata.normalize", lambda _, run: lengths.append(len(run)) or run)
    games("a" + "\u0301" * 50_000 + "\u0316" * 50_000)
    assert 0 < max(lengths) <= 30, "its cost is the square of its length"


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ('[Event "x"]\n1. f5 ' + "(" * 5000 + ")" * 5000, Fault.TOO_MANY_VARIATIONS),
        ("(;GM[2]" + "(;" * 5000 + ")" * 5001, Fault.TOO_MANY_VARIATIONS),
        ("[" * 5000 + "]" * 5000, Fault.BAD_JSON),
        ("f5 d6" + " " * 20_000 + "c3", Fault.NOT_A_MOVE),
        ('id,moves\n1,"f5' + "x" * 200_000, Fault.UNCLOSED),
    ],
    ids=["pgn", "sgf", "json", "line", "csv"],
)
def test_what_is_too_deep_or_too_long_is_refused_rather_than_cut(text, fault):
    assert only(text).fault is fault
