from datetime import UTC, datetime

import pytest

from outflank_runtime.process.settings import Settings
from outflank_tournament.schedule import parse


def at(*moment):
    return round(datetime(*moment, tzinfo=UTC).timestamp() * 1000)


def test_by_default_an_arena_that_guests_can_enter_starts_each_half_hour():
    fixtures = parse(Settings.model_fields["arenas"].default)
    starts = [each.next_start(at(2026, 12, 31, 23, 0)) for each in fixtures]
    assert starts == [at(2027, 1, 1, 0, 0), at(2026, 12, 31, 23, 30)]
    assert not any(each.rated for each in fixtures)


def test_a_line_has_its_times_its_pool_and_its_length():
    (weekly,) = parse("\n 0 19 * * FRI xot 90 rated bots ;\r\n")
    rules = weekly.rules(weekly.next_start(at(2027, 1, 2)))
    assert (rules.name, rules.minutes, rules.starts_at) == ("XOT Arena", 90, at(2027, 1, 8, 19))
    assert (rules.terms.pool, rules.terms.given.xot, rules.allow_bots) == ("xot", True, True)
    assert parse("none") == []


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("hourly blitz 30", "five fields"),
        ("61 * * * * blitz 30", "bad minute"),
        ("0 * * * * correspondence 30", "one of the pools"),
        ("0 * * * * blitz 0", "1 to 720 minutes"),
        ("0 * * * * blitz 30 ranked", "rated and bots"),
    ],
)
def test_a_bad_line_is_named_with_its_fault(line, words):
    with pytest.raises(ValueError, match=words) as caught:
        parse(f"0 * * * * blitz 27; {line}")
    assert line in str(caught.value)
