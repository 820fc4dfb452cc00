"""Weeks begin on Monday at midnight UTC. Times are in milliseconds."""

DAY = 24 * 3600 * 1000
WEEK = 7 * DAY
_FIRST_MONDAY = -3 * DAY  # 1970 began on a Thursday


def number(at: int) -> int:
    return (at - _FIRST_MONDAY) // WEEK


def end(week: int) -> int:
    return _FIRST_MONDAY + (week + 1) * WEEK
