from hypothesis import given, settings
from hypothesis import strategies as st

from outflank_contracts import squares

NAMES = [column + row for row in "12345678" for column in "abcdefgh"]


@settings(derandomize=True)
@given(st.text("XO-", min_size=64, max_size=64))
def test_a_board_comes_back_as_the_same_diagram_and_squares(diagram):
    black, white = ([NAMES[at] for at, mark in enumerate(diagram) if mark == side] for side in "XO")
    assert squares.diagram(squares.pack(black), squares.pack(white)) == diagram
    assert squares.unpack(squares.pack(black)) == black
