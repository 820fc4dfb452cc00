import pytest

from outflank.room.v1 import state_pb2 as pb
from outflank_contracts import ids
from outflank_contracts.modes import RANKED, mode_of, terms_of, terms_of_result
from outflank_contracts.refusal import Refused
from outflank_contracts.terms import NoLimit, Opponent, Terms, TurnTimer, message_of, terms_in

KINDS = {
    pb.MODE_ONLINE: Terms(TurnTimer(15, forfeits=False)),
    pb.MODE_COMPUTER: Terms(NoLimit(), Opponent.COMPUTER),
    pb.MODE_LOCAL: Terms(NoLimit(), Opponent.SAME_SCREEN),
    pb.MODE_RANKED: RANKED,
}


@pytest.mark.parametrize(("mode", "terms"), KINDS.items())
def test_terms_come_back_as_they_were_stored(mode, terms):
    assert terms_in(message_of(terms)) == terms
    assert mode_of(terms) == mode


@pytest.mark.parametrize(
    ("mode", "seconds", "forfeits"),
    [
        (pb.MODE_ONLINE, 15, False),
        (pb.MODE_COMPUTER, 0, True),
        (pb.MODE_LOCAL, 0, True),
        (pb.MODE_RANKED, 30, True),
    ],
)
def test_a_game_in_format_1_has_the_terms_that_its_room_implies(mode, seconds, forfeits):
    settings = pb.Settings(turn_seconds=seconds, forfeit_on_timeouts=forfeits)
    assert terms_of(pb.Room(mode=mode, settings=settings, game={"id": "old"})) == KINDS[mode]
    result = terms_of_result(pb.GameFinished(mode=mode))
    assert (result.opponent, result.rated) == (KINDS[mode].opponent, mode == pb.MODE_RANKED)


def test_a_games_own_terms_outrank_its_room():
    game = pb.Game(terms=message_of(RANKED))
    assert terms_of(pb.Room(mode=pb.MODE_LOCAL, settings={"turn_seconds": 5}, game=game)) == RANKED


@pytest.mark.parametrize(
    "from_the_future",
    [
        lambda terms: terms.ClearField("time_control"),  # as an unknown kind reads
        lambda terms: terms.ClearField("opening"),
        lambda terms: setattr(terms, "source", 99),
        lambda terms: setattr(terms, "opponent", 99),
    ],
)
def test_terms_of_a_newer_release_are_left_for_it_to_play_by(from_the_future):
    message = message_of(RANKED)
    from_the_future(message)
    with pytest.raises(Refused) as raised:
        terms_in(message)
    assert raised.value.code == "unavailable"


def test_any_key_gives_an_id_of_its_own():
    own = ids.new_id()
    made = [ids.of_key(key) for key in ("club/1/3", "club/1/3", "club/1/4", "{雪} *.>", own)]
    assert all(map(ids.is_id, made))
    assert (made[0], len(set(made)), made[-1]) == (made[1], 4, own)
