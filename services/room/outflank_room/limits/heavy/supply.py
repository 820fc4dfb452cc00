"""What the heavy pool can do, as its workers announce it. Times are seconds."""

from outflank.ai_worker.v1.ai_worker_pb2 import LevelCost, Supply

# A worker that is silent for this long, while another is heard, is gone.
SILENT_SECONDS = 5


class Workers:
    """While none is heard, as when NATS is away, the last word of each stands."""

    def __init__(self) -> None:
        self._heard: dict[str, tuple[float, Supply]] = {}

    def hear(self, supply: Supply, now: float) -> None:
        self._heard[supply.worker_id] = now, supply
        self._heard = {
            name: last for name, last in self._heard.items() if now - last[0] < SILENT_SECONDS
        }

    @property
    def slots(self) -> int:
        """0 until one has been heard."""
        return sum(each.slots for _, each in self._heard.values())

    @property
    def busy(self) -> float:
        """The share of the slots' time that the computer's moves have lately taken."""
        return sum(each.busy * each.slots for _, each in self._heard.values()) / (self.slots or 1)

    def cost(self, level: int) -> LevelCost:
        """The mean over all slots. A worker plays a level that it doesn't know as its highest."""
        mean = LevelCost()
        for _, supply in self._heard.values():
            own = min(supply.costs, key=lambda each: abs(each.level - level))
            mean.ending_empties = own.ending_empties
            mean.move_ms += own.move_ms * supply.slots
            mean.ending_ms += own.ending_ms * supply.slots
        slots = self.slots or 1
        mean.move_ms /= slots
        mean.ending_ms /= slots
        return mean
