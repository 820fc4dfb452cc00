"""A round robin's schedule, by the circle method."""

from collections.abc import Sequence

from outflank_tournament.pairing.matching import BYE, Pair


def cycle_length(players: int) -> int:
    """The rounds in which everyone meets everyone once. With an odd number, each has a bye."""
    return players - 1 + players % 2


def scheduled(numbers: Sequence[int], round_index: int) -> list[Pair]:
    """From round 0. The second cycle is the first with colours swapped."""
    length = cycle_length(len(numbers))
    cycle, turn = divmod(round_index, length)
    hub = BYE if len(numbers) % 2 else numbers[-1]
    pairs = [(numbers[turn], hub) if turn % 2 else (hub, numbers[turn])]
    for step in range(1, (length + 1) // 2):
        pair = numbers[(turn + step) % length], numbers[(turn - step) % length]
        pairs.append(pair if step % 2 else pair[::-1])
    pairs = [pair[::-1] for pair in pairs] if cycle % 2 else pairs
    return [pair[::-1] if pair[0] == BYE else pair for pair in pairs]
