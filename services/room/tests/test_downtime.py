from outflank_room.game.facts import Lease
from outflank_room.uptime.downtime import Beat, of_room

DIED = 100_000
ON_DEAD = Lease("ann", "dead", DIED - 1000, DIED + 19_000)


def after(ms, *leases):
    now = DIED + ms
    return of_room(Beat(now, 0), {"dead": Beat(DIED, 0), "well": Beat(now, 0)}, leases, now)[:3]


def test_a_gateway_that_misses_a_heartbeat_stops_its_players_clocks_for_up_to_ten_seconds():
    assert after(2000, ON_DEAD) == (0, False, [ON_DEAD])
    assert after(2001, ON_DEAD) == (0, True, [ON_DEAD])
    assert after(60_000, ON_DEAD) == (DIED + 10_000, False, [ON_DEAD])


def test_the_outage_ends_once_and_for_all_when_the_player_reaches_another_gateway():
    moved = Lease("ann", "well", DIED + 4000, DIED + 24_000)
    assert after(4000, ON_DEAD, moved) == (DIED + 4000, False, [moved])


def test_it_is_nothing_to_those_on_other_gateways_or_who_had_already_left_it():
    leases = [Lease("ann", "dead", DIED, DIED), Lease("bob", "well", DIED, DIED + 20_000)]
    assert after(5000, *leases) == (0, False, leases)


def test_a_gateway_that_comes_back_ends_its_own_outage():
    now = DIED + 5000
    assert of_room(Beat(now, 0), {"dead": Beat(now, now)}, [ON_DEAD], now)[:2] == (now, False)


def test_the_total_of_downtime_grows_through_a_gap_and_counts_none_of_it_twice():
    def total(site, now):
        return of_room(site, {}, [], now).total

    assert total(Beat(DIED, 0, 700), DIED + 2000) == 700
    assert total(Beat(DIED, 0, 700), DIED + 9000) == 9700
    # The gateways came back after 5 s, which was added then, and the timers haven't.
    assert total(Beat(DIED, DIED + 5000, 5700), DIED + 9000) == 9700
    assert total(Beat(0, 0), DIED) == 0  # a site that has never been up
