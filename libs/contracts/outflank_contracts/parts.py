"""The parts that make up a site. Every list of them follows from this one.

After a change here, `make parts` rewrites the lists in files that can't import it.
"""

from dataclasses import dataclass
from typing import Literal

Store = Literal["redis", "nats", "postgres"]
STORE_PORTS: dict[Store, int] = {"redis": 6379, "nats": 4222, "postgres": 5432}


@dataclass(frozen=True)
class Part:
    """One kind of process, of which a site runs any number."""

    name: str
    # With these, services started by hand on one machine find each other.
    port: int
    calls: tuple[str, ...] = ()
    stores: tuple[Store, ...] = ()
    # Lower ones stop first, so that work in hand can finish with what it calls. Stores stop last.
    stop_order: int = 0
    # Whether a game may have to wait for it.
    is_for_play: bool = True
    # The AI worker runs as one part for each pool.
    ai_pool: Literal["light", "heavy"] | None = None

    @property
    def service(self) -> str:
        """Its name in `outflank service NAME`."""
        return "ai-worker" if self.ai_pool else self.name

    @property
    def folder(self) -> str:
        """Its folder's name in `services/`."""
        return self.service.replace("-", "_")

    @property
    def package(self) -> str:
        return f"outflank_{self.folder}"

    @property
    def reaches(self) -> tuple[str, ...]:
        return self.calls + self.stores

    @property
    def address_setting(self) -> str:
        return f"{self.name.replace('-', '_')}_address"


PARTS = {
    part.name: part
    for part in (
        Part(
            "gateway",
            8000,
            calls=(
                "room",
                "rules",
                "timer",
                "profile",
                "archive",
                "tournament",
                "ai-light",
                "ai-heavy",
            ),
            stores=("nats",),
        ),
        Part("room", 8001, calls=("rules",), stores=("redis", "nats"), stop_order=1),
        Part("rules", 8002, stop_order=1),
        Part("timer", 8003, calls=("room",), stores=("redis",)),
        Part("profile", 8004, calls=("room", "archive", "tournament"), stores=("redis", "nats")),
        Part("archive", 8007, stores=("nats", "postgres"), stop_order=1, is_for_play=False),
        Part(
            "tournament",
            8008,
            calls=("room", "rules", "profile", "archive"),
            stores=("redis", "nats"),
            is_for_play=False,
        ),
        Part("ai-light", 8005, calls=("room",), stores=("nats",), ai_pool="light"),
        Part(
            "ai-heavy",
            8006,
            calls=("room", "profile", "archive"),
            stores=("nats",),
            ai_pool="heavy",
        ),
    )
}
# All but the gateway answer gRPC, and have an address among the settings.
BEHIND_GATEWAY = [part for part in PARTS.values() if part.name != "gateway"]


def run_by(service: str, ai_pool: str) -> Part:
    """The part that `outflank service` becomes."""
    candidates = (part for part in PARTS.values() if part.service == service)
    return next(part for part in candidates if part.ai_pool in (None, ai_pool))
