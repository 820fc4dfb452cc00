import pytest

from tests.faults.outages import OUTAGES, SECONDS


@pytest.mark.parametrize("of", OUTAGES)
def test_after_90_seconds_down_nobody_has_forfeited_and_turns_start_afresh(outages, of):
    aftermath = outages[of].result()
    for left, found, played_on in aftermath.rooms.values():
        game = found["game"]
        assert (game["result"], game["automatic"]) == (None, [])
        assert played_on["game"]["moves"] == ["f5", "f6", "e6"]
        if seconds := left["settings"]["turn_seconds"]:
            assert game["deadline"] >= aftermath.back_at + 1000 * seconds
    _, clocked, _ = aftermath.rooms["clock"]
    assert clocked["game"]["deadline"] >= aftermath.back_at + 55_000
    left, found, _ = aftermath.rooms["days"]
    assert found["game"]["deadline"] >= left["game"]["deadline"] + 1000 * SECONDS
    _, away, _ = aftermath.rooms["away"]
    assert away["game"]["players"][1]["forfeits_at"] >= aftermath.back_at + 60_000
