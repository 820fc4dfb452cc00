from functools import cache
from importlib import resources
from random import Random

from outflank_engine import Position, book, bookmaking
from outflank_engine.learning import symmetry


@cache
def shipped():
    return book.read(resources.files("outflank_engine").joinpath("book.txt").read_text("utf-8"))


def scores(position):
    return {each.square: each.score for each in book.values(position)}


def walks(count):
    """Random lines, for as long as the book has them."""
    random = Random(1)
    for _ in range(count):
        position = Position.start()
        while values := book.values(position):
            move = position.play(random.choice(values[:3]).square)
            yield position, move
            position = move.position


def test_a_move_is_worth_what_the_best_reply_leaves():
    within = [(before, move) for before, move in walks(100) if book.values(move.position)]
    assert len(within) > 200
    for before, move in within:
        assert scores(before)[move.square] == -book.values(move.position)[0].score


def test_every_image_of_a_position_has_the_same_values():
    for position, _ in walks(5):
        for image, turn in zip(symmetry.images(position), symmetry.MAPS, strict=True):
            assert scores(image) == {turn[it]: score for it, score in scores(position).items()}


def test_it_agrees_with_what_is_known_of_the_first_moves():
    """The game is a draw, and the parallel opening loses about six discs."""
    replies = scores(Position.start().play("f5").position)
    assert max(abs(replies["d6"]), abs(replies["f6"])) <= 2
    assert -8 <= replies["f4"] <= -3


def test_the_shipped_book_is_of_this_engines_searches():
    leaves = sorted(shipped(), key=lambda it: -(it.black | it.white).bit_count())
    assert bookmaking.searching()(leaves[0]) == shipped()[leaves[0]]


def test_a_run_that_is_stopped_and_resumed_makes_the_same_book():
    search, straight, resumed = bookmaking.searching(depth=2), {}, {}
    while len(straight) < 60:
        straight = bookmaking.grown(straight, 60, search)
        resumed = book.read(book.write(bookmaking.grown(resumed, 60, search)))
    assert (len(straight), straight) == (60, resumed)
