"""A record comes back from each format whole, or its writer says what is missing."""

import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from outflank_engine.records import Ending, Part, Record, Result, read, writing
from outflank_engine.rules import Colour
from tests.support.data import EDGE_GAMES, shared, squares
from tests.support.records import random_game, wthor

BLACK, WHITE = Colour
SHORT = EDGE_GAMES["shortest"]["moves"]
TEXTS = st.text(
    st.one_of(st.sampled_from('"[]\\\r\n(;){}n?'), st.characters(codec="utf-8")), max_size=12
).map(lambda text: text.strip("?"))  # which in PGN means "unknown"
RESULTS = st.builds(
    Result.by_score, st.sampled_from([-64, 0, 12, 64]), st.sampled_from(list(Ending)[1:-1])
)


def only(text):
    (found,) = read(text.encode())
    return found


def in_order(record):
    return replace(record, variations=tuple(sorted(record.variations)))


@st.composite
def records(draw):
    seeds, skipped = st.integers(0, 10**6), draw(st.sampled_from([0, 0, 7]))
    moves = random_game(draw(seeds), draw(st.integers(0, 60) | st.just(60)))
    lines = [moves]
    for _ in range(draw(st.integers(0, 4)) if len(moves) >= skipped else 0):
        opening = draw(st.sampled_from(lines))[: draw(st.integers(skipped, 60))]
        lines.append(random_game(draw(seeds), len(opening) + draw(st.integers(1, 9)), opening))
    main, *others = ("".join(line[skipped:]) for line in lines)
    others = {a for a in others if not any(a != b and b.startswith(a) for b in [main, *others])}
    seconds = st.none() | st.integers(0, 10**7).map(lambda ms: ms / 1000)
    times = tuple(draw(seconds) for _ in moves[skipped:]) if draw(st.booleans()) else ()
    return Record(
        *(tuple(moves[skipped:]), Record(tuple(moves[:skipped])).end),
        *(draw(TEXTS), draw(TEXTS), "2024.05.17", draw(TEXTS)),
        stated_result=draw(st.none() | RESULTS),
        variations=tuple(sorted(others - {main})),
        times=times if any(each is not None for each in times) else (),
    )


@settings(derandomize=True, deadline=None, max_examples=150)
@given(records())
@pytest.mark.slow
def test_pgn_keeps_everything_and_ggf_all_that_it_does_not_name(record):
    text, left_out = writing.pgn(record)
    assert (in_order(only(text)), left_out) == (record, [])

    text, left_out = writing.ggf(record)
    back = only(text)
    differences = {
        Part.BRACKETS: ("black", "white", "event"),
        Part.ENDING: ("stated_result",),
        Part.VARIATIONS: ("variations",),
    }
    for part, names in differences.items():
        kept = {name: getattr(record, name) for name in names}
        assert (replace(back, **kept) != back) == (part in left_out)
        back = replace(back, **kept)
    assert back == record


def test_a_transcript_names_all_that_it_leaves_out():
    record = only('[Event "a"][Date "1"][Black "b"]\n1. f5 {[%emt 0:00:01]} d6 (1... f6) 0-1')
    assert writing.transcript(record) == (
        "f5d6\n",
        ["names", "date", "event", "result", "variations", "times"],
    )
    assert writing.transcript(only(SHORT)) == (f"{SHORT}\n", [])


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("f5 d6 0-1", Result(WHITE)),
        ("f5 d6 1/2-1/2", Result(None)),
        ("f5 d6 *", None),
        ("f5 d6 3-3", None),
        ("f5d6\nBlack resigned", Result(WHITE, Ending.RESIGNED)),
        ("f5 d6 c3 resigns", Result(BLACK, Ending.RESIGNED)),
        ("f5d6 White wins on time", Result(WHITE, Ending.TIMEOUT)),
        ('[Result "20-44"]\n1. f5 d6', Result(WHITE, score=-24)),
        ('[Result "1-0"][Termination "Time forfeit"]\n1. f5 1-0', Result(BLACK, Ending.TIMEOUT)),
        (f'[Result "13-0"]\n{SHORT}', Result(BLACK, Ending.BOARD, 64)),
        ("(;GM[Othello]RE[-64.000:r]B[f5];)", Result(WHITE, Ending.RESIGNED, -64)),
        ("(;GM[Othello]RE[+2.00:s]B[f5];)", Result(BLACK, Ending.AGREED, 2)),
        ("(;GM[Othello]RE[?]B[f5];)", None),
        ("(;GM[2]RE[W+Time];B[f5])", Result(WHITE, Ending.TIMEOUT)),
        ("(;GM[2]RE[W+12];B[f5])", Result(WHITE, score=-12)),
    ],
)
def test_each_way_to_write_a_result_is_read(text, result):
    assert only(text).result == result


def test_a_wthor_game_that_stops_early_has_its_recorded_score():
    assert next(read(wthor("f5d6"))).result == Result(BLACK, score=16)


def test_pgns_result_gives_the_empty_squares_to_the_winner():
    assert '[Result "64-0"]' in writing.pgn(Record(tuple(squares(SHORT)))).text


@pytest.mark.slow
def test_a_real_year_is_exported_with_the_results_that_it_came_with():
    file = shared("wthor/WTH_2023.pgn").read_bytes()
    again = "".join(writing.pgn(game).text for game in read(file))
    for tag in ("Event", "Date", "Black", "White", "Result"):
        assert re.findall(rf"\[{tag} .*", again) == re.findall(rf"\[{tag} .*", file.decode())


def test_ggf_has_no_escapes_and_only_the_properties_that_nboard_knows():
    text = writing.ggf(Record(("f5",), black="Z [1]", white="cat\\", event="Open\n2")).text
    assert text.startswith("(;GM[Othello]PC[Open 2]PB[Z (1)]PW[cat\\]TY[8]RE[?]BO[8 ")


def test_ggf_that_the_first_release_wrote_with_escapes_still_opens():
    record = only(r"(;GM[Othello]PC[Outflank]PB[Z [1\]]PW[cat\\]TY[8]RE[?]B[f5];)")
    assert record == Record(("f5",), black="Z [1]", white="cat\\")


@pytest.mark.parametrize(
    "text",
    [
        '[Event "?"]\n1. f5 d6 (1... f6\n2. e6 (2. c4)) (1... f4) 2. c3',
        "f5 d6 (f6 e6 (c4)) (f4) c3",
        "(;GM[2];B[f5](;W[d6];B[c3])(;W[f6](;B[e6])(;B[c4]))(;W[f4]))",
        "https://a.example/analysis?moves=f5d6c3_f5f6e6_f5f6c4_f5f4",
    ],
)
def test_variations_are_read_in_their_order(text):
    record = only(text)
    assert (record.moves, record.variations) == (("f5", "d6", "c3"), ("f5f6e6", "f5f6c4", "f5f4"))


GIVEN = Record(("f5", "d6", "c3"), times=(None, None, 1.5), given=2, time_control="180+2")


@pytest.mark.parametrize(
    ("write", "marks"),
    [
        (writing.pgn, ['[TimeControl "180+2"]', '[Given "2"]']),
        (writing.ggf, ["TI[03:00/00:02]", "CO[Given moves: 2]"]),
    ],
)
def test_given_moves_and_a_clock_come_back(write, marks):
    text, left_out = write(GIVEN)
    assert [mark for mark in marks if mark not in text] == left_out == []
    assert (only(text), only(text).left_out) == (GIVEN, set())


def test_formats_name_the_terms_that_they_cannot_hold():
    assert writing.transcript(GIVEN).left_out == ["times", "given", "time_control"]
    by_days = replace(GIVEN, time_control="1/259200")
    assert only(writing.pgn(by_days).text) == by_days
    text, left_out = writing.ggf(by_days)
    assert ("TI[" in text, left_out) == (False, ["time_control"])


@pytest.mark.parametrize(
    "text",
    [
        '{"moves": "f5d6c3", "given": 2, "time_control": "180+2", "times": [9, "9", "0:01.5"]}',
        '{"moves": "f5d6c3", "given": "2", "time_control": "180 + 2", "move_ms": ["1500"]}',
        '{"moves": ["f5", "d6", {"m": "c3", "t": "1500"}], "given": 2.0, "time_control": "180+2"}',
        "https://a.example/review?moves=f5d6c3&given=2&times=__1.5&time_control=180%2B2",
    ],
)
def test_terms_and_times_are_read_as_numbers_or_as_text(text):
    assert (only(text), only(text).left_out) == (GIVEN, set())


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ('{"moves": "f5d6", "times": ["soon", true]}', "times"),
        ('{"moves": "f5d6", "times": "1 2"}', "times"),
        ('{"moves": "f5d6", "terms": {"clock": null, "days": "three"}}', "time_control"),
        ('[Event "?"]\n1. f5 {[%emt long]} d6', "times"),
        ('[Given "3"]\n1. f5 d6', "given"),
        ('[Given "some"]\n1. f5 d6', "given"),
        ('[TimeControl "blitz"]\n1. f5 d6', "time_control"),
        ("(;GM[Othello]TI[soon]B[f5]W[d6];)", "time_control"),
    ],
)
def test_terms_and_times_that_cannot_be_read_are_named(text, part):
    assert (only(text), only(text).left_out) == (Record(("f5", "d6")), {part})


def test_a_ggs_clock_is_kept_without_its_overtime():
    record = only("(;GM[Othello]TI[15:00//02:00]B[f5];)")
    assert (record.time_control, record.left_out) == ("900+0", {"time_control"})
