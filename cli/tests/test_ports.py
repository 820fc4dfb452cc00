from itertools import islice

from outflank_cli.stack import free_ports


def test_a_port_that_was_handed_out_is_not_offered_again_though_nothing_listens_on_it_yet():
    first, second = (set(islice(free_ports(), 500)) for _ in range(2))
    assert len(first | second) == 1000
