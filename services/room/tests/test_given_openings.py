import pytest

from outflank.room.v1.state_pb2 import COLOURS_RANDOM, MODE_COMPUTER, MODE_LOCAL
from outflank.rules.v1.rules_pb2 import COLOUR_BLACK
from outflank_contracts import plies
from outflank_contracts.terms import Given, Terms
from outflank_engine import xot
from services.room.tests.table import Table
from tests.support.data import EDGE_GAMES

XOT = {"xot": True}
WHITE_TO_MOVE = "-" * 27 + "OX------XXX" + "-" * 26 + " O"


def black(table):
    return next(each.player.id for each in table.game.contestants if each.colour == COLOUR_BLACK)


def test_xot_gives_eight_moves_that_are_nobodys_own(refused):
    table = Table.playing(opening=XOT, clock={"initial": 60})
    assert "".join(plies.moves(table.game)) in xot.shipped()
    assert (plies.given(table.game), table.active, table.game.too_early) == (8, "ann", True)
    with refused("nothing_to_undo"):
        table.do("ann", "undo")
    table.move(after=20)
    table.do("bob", "resign")
    assert (table.result, table.clocks) == ((None, "void"), (60, 60))


def test_an_xot_rematch_swaps_colours_and_keeps_the_opening_if_asked():
    table = Table.playing(opening=XOT, colours=COLOURS_RANDOM)

    def rematch(**wish):
        table.move()
        table.move()
        table.do("ann", "resign")
        table.do("ann", "rematch", wanted=True, **wish)
        table.do("bob", "rematch", wanted=True)
        return black(table), table.game.terms.given.moves

    first = table.game.terms.given.moves
    assert rematch(keep_opening=True) == ("bob", first)
    colours, openings = zip(*(rematch() for _ in range(4)), strict=True)
    assert colours == ("ann", "bob", "ann", "bob")
    assert len(set(openings)) > 1


def test_a_line_with_passes_is_numbered_with_the_moves_that_follow_it():
    game = EDGE_GAMES["five_passes"]
    whole = Table.playing(moves=game["moves"]).game
    cut = plies.passes(whole)[1]
    table = Table.playing(
        opening={"moves": game["moves"][: 2 * cut]}, moves=game["moves"][2 * cut :]
    )
    assert (plies.moves(table.game), plies.passes(table.game)) == (
        plies.moves(whole),
        plies.passes(whole),
    )
    assert (plies.given(table.game), table.result) == (cut, ("black", "board"))


def test_the_computer_moves_first_from_a_position_that_is_its_turn():
    computer = {"level": 1, "player_colour": COLOUR_BLACK}
    table = Table(MODE_COMPUTER, computer=computer, opening={"start": WHITE_TO_MOVE.lower()})
    assert (table.active, table.game.terms.given.start) == ("computer", WHITE_TO_MOVE)
    table.answer()
    assert table.active == "ann"


def test_undo_on_one_screen_stops_at_the_given_moves(refused):
    table = Table(MODE_LOCAL, opening={"moves": "f5d6"})
    table.move()
    table.do("ann", "undo")
    with refused("nothing_to_undo"):
        table.do("ann", "undo")
    assert plies.moves(table.game) == ["f5", "d6"]


@pytest.mark.parametrize(
    ("opening", "saying"),
    [
        ({"moves": "f5d6a1"}, "3"),
        ({"moves": "f5f5"}, "f5"),
        ({"moves": EDGE_GAMES["shortest"]["moves"]}, "already over"),
        ({"start": "X" * 10}, "64 squares"),
        ({"start": "X" + WHITE_TO_MOVE[1:]}, "a1"),
    ],
)
def test_an_opening_that_cannot_be_played_is_refused_and_changes_nothing(opening, saying, refused):
    table = Table(opening=XOT)
    with refused("bad_opening", 422, saying):
        table.do("ann", "configure", opening=opening, listed=True)
    assert (table.room.settings.opening.xot, table.room.settings.listed) == (True, False)
    with refused("bad_opening", 422, saying):
        Table(MODE_LOCAL, opening=opening)


def test_a_chosen_position_is_never_rated(refused):
    with refused("bad_match", saying="never rated"):
        Table.matched(Terms(rated=True, pool="turn", opening=Given(moves="f5")))
