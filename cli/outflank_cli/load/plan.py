"""What the crowd is to do."""

from dataclasses import dataclass

from outflank_engine import Level

LEVELS = tuple(level.value for level in Level)
DUELS = ("people", "clocks", "timeouts", "flags")
KINDS = (*DUELS, *LEVELS, "idle")


@dataclass(frozen=True)
class Plan:
    url: str
    # How many rooms of each kind.
    rooms: dict[str, int]
    # The mean time between a game's moves, in seconds. 0 is as fast as the site answers.
    pace: float
    seconds: float
    watchers: int
    prometheus: str | None
    # How many times as many games want to play in the middle of the run.
    surge: float = 1

    @property
    def extra(self) -> dict[str, int]:
        """The rooms that the surge adds."""
        return {kind: round(count * (self.surge - 1)) for kind, count in self.rooms.items()}

    @property
    def spells(self) -> dict[str, tuple[float, float]]:
        """When each begins and ends, in seconds from the start."""
        if self.surge == 1:
            return {}
        rises, falls = self.seconds / 4, 3 * self.seconds / 4
        return {"before": (0, rises), "surge": (rises, falls), "after": (falls, self.seconds)}

    @property
    def sockets(self) -> int:
        return sum(self.rooms.values()) + sum(map(self.of, DUELS)) + self.watchers

    def of(self, kind: str) -> int:
        return self.rooms.get(kind, 0)


def share_out(rooms: int, mix: str) -> dict[str, int]:
    """Divide `rooms` by the weights in `mix`, or raise a ValueError that says what is wrong."""
    weights: dict[str, int] = {}
    for part in mix.lower().split(","):
        kind, _, weight = (each.strip() for each in part.partition("="))
        if kind not in KINDS:
            raise ValueError(f"{kind!r} is not one of {', '.join(KINDS)}")
        if weight and not weight.isdecimal():
            raise ValueError(f"the weight of {kind} must be a whole number, as in {kind}=10")
        weights[kind] = weights.get(kind, 0) + int(weight or 1)
    if not (total := sum(weights.values())):
        raise ValueError("some weight must be more than 0")
    shares, so_far = {}, 0
    for kind, weight_of_kind in weights.items():
        so_far += weight_of_kind
        shares[kind] = round(rooms * so_far / total) - round(
            rooms * (so_far - weight_of_kind) / total
        )
    return {kind: count for kind, count in shares.items() if count}
