from outflank_engine import Position, bitboard
from outflank_engine.learning import symmetry
from outflank_engine.records import Record


def test_each_map_takes_a_position_and_its_moves_to_its_image(random_position):
    position = random_position(40, seed=1)
    images = list(symmetry.images(position))
    assert len(set(images)) == 8
    for turn, image in zip(symmetry.MAPS, images, strict=True):
        assert {turn[it] for it in bitboard.names(position.black)} == set(
            bitboard.names(image.black)
        )
        for square in position.legal_moves:
            folded = symmetry.folded(image)
            assert folded[:2] == symmetry.folded(position)[:2]
            assert folded.square(turn[square]) == symmetry.folded(position).square(square)


def test_only_moves_that_mirror_each_other_fold_together():
    start, after = Position.start(), Record(("f5",)).end
    assert len(set(map(symmetry.folded(start).square, start.legal_moves))) == 1
    assert len(set(map(symmetry.folded(after).square, after.legal_moves))) == 3


def test_a_game_is_turned_only_in_ways_that_keep_its_start():
    one, other = Record(("f5", "d6")).end, Record(("c4", "e3")).end
    turn = symmetry.map_between([one], [other])
    assert (turn["f5"], turn["d6"]) == ("c4", "e3")
    assert sum(bool(symmetry.map_between([one], [each])) for each in symmetry.images(one)) == 4


def test_a_game_is_turned_to_reach_a_symmetrical_position_from_the_same_side():
    played = Record(("f5", "f6", "e6")).positions()[-2:]
    for moves in (("d3", "c3", "c4"), ("c4", "c3", "d3")):
        turn = symmetry.map_between(played, Record(moves).positions()[-2:])
        assert (turn["f5"], turn["f6"], turn["e6"]) == moves
