"""How long those who are turned away from a full site are told to wait."""

import random

SECONDS = 10, 20


def for_a_place() -> int:
    """Drawn for each, so that a crowd doesn't come back as one."""
    return random.randint(*SECONDS)
