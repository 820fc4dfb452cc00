"""The CPU time and memory of a site's parts, from this machine's processes or from Prometheus."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import urlsplit

import httpx
import psutil
from prometheus_client.parser import text_string_to_metric_families
from prometheus_client.samples import Sample

from outflank_cli import programs
from outflank_runtime.process.startup import CannotStart

GENERATOR = "generator"
_WEAKENED = "outflank_searches_shortened_total", "outflank_job_fallbacks_total"


@dataclass(frozen=True)
class Reading:
    part: str
    cpu_seconds: float
    memory_bytes: int


class Weakened(NamedTuple):
    """The computer's replies that had less than their time, and those that a lower level played."""

    hurried: int
    below_level: int


# By replica.
Readings = dict[str, Reading]


class Meter:
    def __init__(self, site: str, prometheus: str | None) -> None:
        self._prometheus = prometheus
        self._supervisor = None if prometheus else _supervisor(site)

    def read(self) -> Readings:
        readings = _from_prometheus(self._prometheus) if self._prometheus else {}
        for process in (*self._children(), psutil.Process()):
            with suppress(psutil.Error):
                if part := _part(process):
                    cpu = sum(process.cpu_times()[:2])
                    readings[str(process.pid)] = Reading(part, cpu, process.memory_info().rss)
        return readings

    def weakened(self) -> Weakened | None:
        """By the workers' own counts, since a player can't tell. None if they can't be read."""
        if url := self._prometheus:
            return Weakened(*(round(sum(_query(url, each).values())) for each in _WEAKENED))
        samples = []
        try:
            for process in self._children():
                if (_part(process) or "").startswith("ai-"):
                    samples += _samples(process.environ()["OUTFLANK_METRICS_PORT"])
        except (psutil.Error, httpx.HTTPError):
            return None
        counts = (sum(it.value for it in samples if it.name == name) for name in _WEAKENED)
        return Weakened(*map(round, counts)) if samples else None

    def _children(self) -> list[psutil.Process]:
        with suppress(psutil.Error):  # it may have stopped
            return self._supervisor.children() if self._supervisor else []
        return []


def since(before: Weakened | None, after: Weakened | None) -> Weakened | None:
    """None also if a count fell, as when a worker has restarted."""
    if not (before and after):
        return None
    grown = Weakened(*(late - early for early, late in zip(before, after, strict=True)))
    return grown if min(grown) >= 0 else None


def _samples(port: str) -> list[Sample]:
    text = httpx.get(f"http://127.0.0.1:{port}", trust_env=False, timeout=30).text
    return [each for family in text_string_to_metric_families(text) for each in family.samples]


def used(before: Readings, after: Readings) -> list[Reading]:
    """By part. A replica that started in between counts from its start."""
    cpu: dict[str, float] = defaultdict(float)
    memory: dict[str, int] = defaultdict(int)
    for replica, reading in after.items():
        earlier = before[replica].cpu_seconds if replica in before else 0
        cpu[reading.part] += reading.cpu_seconds - (
            earlier if earlier <= reading.cpu_seconds else 0
        )
        memory[reading.part] += reading.memory_bytes
    return [Reading(part, cpu[part], memory[part]) for part in cpu]


def _supervisor(site: str) -> psutil.Process | None:
    """The `outflank serve` whose gateway listens at `site`, if that is on this machine."""
    address = urlsplit(site)
    if address.hostname in ("localhost", "127.0.0.1", "::1"):
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                is_gateway = _part(process) == "gateway"
                if is_gateway and process.environ().get("OUTFLANK_PORT") == str(address.port):
                    return process.parent()
    return None


def _part(process: psutil.Process) -> str | None:
    if process == psutil.Process():
        return GENERATOR
    match process.cmdline():
        case [*_, "service", "ai-worker"]:
            return f"ai-{process.environ().get('OUTFLANK_AI_POOL')}"
        case [*_, "service", name]:
            return name
    stores = {"redis": programs.REDIS, "nats": programs.NATS}
    return next((store for store in stores if process.name() in stores[store].names), None)


def _query(url: str, metric: str) -> dict[tuple[str, str], float]:
    asked = {"query": f'{metric}{{job="outflank"}}'}
    try:
        answer = httpx.get(f"{url.rstrip('/')}/api/v1/query", params=asked, trust_env=False)
        return {
            (each["metric"]["component"], each["metric"]["instance"]): float(each["value"][1])
            for each in answer.raise_for_status().json()["data"]["result"]
        }
    except (httpx.HTTPStatusError, ValueError, KeyError):
        raise CannotStart(f"{url} doesn't answer as Prometheus does") from None
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise CannotStart(f"can't query Prometheus at {url}: {error}") from None


def _from_prometheus(url: str) -> Readings:
    cpu = _query(url, "process_cpu_seconds_total")
    memory = _query(url, "process_resident_memory_bytes")
    if not cpu:
        raise CannotStart(f'Prometheus at {url} has no figures for the job "outflank"')
    return {
        replica: Reading(part, seconds, round(memory.get((part, replica), 0)))
        for (part, replica), seconds in cpu.items()
    }
