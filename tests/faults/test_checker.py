"""The seeded test can fail: on a site that is broken on purpose, it says what is wrong."""

from tests.faults import flaws
from tests.faults.schedule import Fault
from tests.faults.storm import Storm


def test_a_commit_that_acknowledges_without_storing_is_found_out(stack):
    with stack.flawed("room", flaws.commit_that_sometimes_stores_nothing):
        breaches = Storm(stack, seed=1, patience=4).run([[Fault("kill", "room")]])
    assert breaches.keys() & {"lost move", "two contents", "backwards"}


def test_a_clock_that_runs_through_an_outage_is_found_out(stack):
    # Twice, since the first may find both clocked games between two games.
    outages = [[Fault("pause", "gateway", seconds=7)]] * 2
    with stack.flawed("room", flaws.clocks_that_run_through_outages):
        breaches = Storm(stack, seed=1, lengths=[24]).run(outages)
    assert "overcharged" in breaches


def test_a_result_that_is_applied_without_its_marker_is_found_out(stack):
    # Profile can't confirm what it has applied, so each result is sent to it again.
    cut = Fault("cut", "profile", "room", seconds=6)
    with stack.flawed("profile", flaws.results_without_their_marker):
        breaches = Storm(stack, seed=1, lengths=[4]).run([[cut]])
    assert any("games played" in each for each in breaches["miscounted"])


def test_a_tournament_that_opens_a_room_too_many_is_found_out(stack):
    with stack.flawed("tournament", flaws.rooms_that_are_opened_twice):
        storm = Storm(stack, seed=1, lengths=[2], systems=["swiss"])
        breaches = storm.run([[Fault("pause", "timer", seconds=1)]])
    assert {"orphan", "paired twice"} <= breaches.keys()


def test_an_archive_that_claims_games_which_it_has_not_stored_is_found_out(stack):
    with stack.flawed("archive", flaws.archive_that_answers_before_it_commits):
        breaches = Storm(stack, seed=1, lengths=[4]).run([[Fault("pause", "archive", seconds=1)]])
    assert "lost game" in breaches
