"""gRPC channels and servers, with the same deadlines, balancing and errors everywhere."""

import inspect
import json
import time
from collections.abc import Awaitable, Callable, Sequence
from types import SimpleNamespace
from typing import Any, TypeVar, cast

import grpc
from grpc_health.v1 import health_pb2, health_pb2_grpc
from prometheus_client import Histogram
from redis.exceptions import RedisClusterException, RedisError

from outflank_contracts.refusal import Grounds, Refused
from outflank_runtime.process.logs import log
from outflank_runtime.rpc.refusals import abort_with

Context = grpc.aio.ServicerContext[Any, Any]
Servicer = TypeVar("Servicer")
Method = Callable[[Any, Context], Awaitable[Any]]
Check = Callable[[], Awaitable[object]]

# What a call to a part that is down raises.
OUTAGES = (grpc.aio.AioRpcError, RedisError, RedisClusterException, TimeoutError)

# The health service's name for "my own dependencies answer too". Probes use the empty name, so
# that an outage of Redis doesn't get every pod restarted.
READY = "ready"

CALL_SECONDS = Histogram(
    "outflank_rpc_seconds",
    "Time to handle a gRPC call.",
    ["method", "outcome"],
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 2.5),
)

# Every call is safe to repeat, so one that meets a dying replica goes to another.
_RETRIES = {
    "maxAttempts": 3,
    "initialBackoff": "0.05s",
    "maxBackoff": "0.2s",
    "backoffMultiplier": 2,
    "retryableStatusCodes": ["UNAVAILABLE"],
}
_SLOW = (
    "outflank.ai_worker.v1.AiWorkerService",
    "outflank.ai_worker.v1.PuzzleService",
    "outflank.archive.v1.CollectionService",
    "outflank.archive.v1.ExplorerService",
    "outflank.profile.v1.AccountService",
    "outflank.profile.v1.ModerationService",
    "outflank.tournament.v1.DirectingService",
)
_FILES = "outflank.rules.v1.RecordService"
_SERVICE_CONFIG = {
    "loadBalancingConfig": [{"round_robin": {}}],
    "methodConfig": [
        {"name": [{}], "timeout": "4s", "retryPolicy": _RETRIES},
        # These queue for something slow: password hashes, a search slot, a draw, or many writes.
        {"name": [{"service": each} for each in _SLOW], "timeout": "20s", "retryPolicy": _RETRIES},
        {"name": [{"service": _FILES}], "timeout": "50s", "retryPolicy": _RETRIES},
        # A backup takes as long as the archive is large.
        {"name": [{"service": "outflank.archive.v1.DumpService"}]},
    ],
}
_CHANNEL_OPTIONS = (
    ("grpc.service_config", json.dumps(_SERVICE_CONFIG)),
    ("grpc.service_config_disable_resolution", 1),
    ("grpc.enable_http_proxy", 0),
    # By default a new address is noticed after 30 s, and a restarted server after up to 120 s.
    ("grpc.dns_min_time_between_resolutions_ms", 1000),
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 1000),
    ("grpc.min_reconnect_backoff_ms", 2000),  # despite its name, the time allowed to connect
    # A replica that froze or lost its link leaves the rotation.
    ("grpc.keepalive_time_ms", 5000),
    ("grpc.keepalive_timeout_ms", 5000),
    ("grpc.http2.ping_timeout_ms", 5000),
    ("grpc.http2.max_pings_without_data", 0),
)
SERVER_OPTIONS = (
    # Clients look the name up again when a connection ends, which is how they find new replicas.
    ("grpc.max_connection_age_ms", 30_000),
    ("grpc.http2.min_ping_interval_without_data_ms", 2000),
    # Otherwise two servers would share a busy port without a word.
    ("grpc.so_reuseport", 0),
)


def channel(address: str) -> grpc.aio.Channel:
    return grpc.aio.insecure_channel(address, _CHANNEL_OPTIONS)


async def is_ready(peer: grpc.aio.Channel) -> bool:
    check = health_pb2_grpc.HealthStub(peer).Check  # type: ignore[attr-defined]
    try:
        answer = await check(health_pb2.HealthCheckRequest(service=READY), timeout=2)
    except grpc.aio.AioRpcError:
        return False
    return bool(answer.status == health_pb2.HealthCheckResponse.SERVING)


class Health(health_pb2_grpc.HealthServicer):
    def __init__(self, checks: Sequence[Check]) -> None:
        self._checks = checks

    async def Check(  # noqa: N802
        self, request: health_pb2.HealthCheckRequest, context: Context
    ) -> health_pb2.HealthCheckResponse:
        try:
            well = request.service != READY or all([await check() for check in self._checks])
        except OUTAGES:
            well = False
        return health_pb2.HealthCheckResponse(status="SERVING" if well else "NOT_SERVING")


def guarded(servicer: Servicer) -> Servicer:
    """A stand-in whose single calls are measured, and answer a refusal with its status."""
    methods = inspect.getmembers(servicer, inspect.ismethod)
    stand_in = {
        name: _with_statuses(measured(method)) if inspect.iscoroutinefunction(method) else method
        for name, method in methods
        if name[0].isupper()
    }
    return cast(Servicer, SimpleNamespace(**stand_in))


def measured(method: Method) -> Method:
    """Time each call, log a crash, and turn an outage into a refusal."""
    name = method.__name__
    timers = {
        outcome: CALL_SECONDS.labels(name, outcome) for outcome in ("ok", "refused", "failed")
    }

    async def call(request: object, context: Context) -> object:
        started, outcome = time.perf_counter(), "failed"
        try:
            answer = await method(request, context)
            outcome = "ok"
            return answer
        except Refused as refusal:
            if refusal.grounds is not Grounds.UNAVAILABLE:
                outcome = "refused"
            raise
        except OUTAGES as error:
            log.debug("a dependency failed", method=name, error=describe(error))
            raise Refused.from_outage(error) from None
        except Exception:
            log.exception("a call crashed", method=name)
            raise
        finally:
            timers[outcome].observe(time.perf_counter() - started)

    return call


def _with_statuses(method: Method) -> Method:
    async def call(request: object, context: Context) -> object:
        try:
            return await method(request, context)
        except Refused as refusal:
            return await abort_with(refusal, context)
        except Exception:
            return await context.abort(grpc.StatusCode.INTERNAL)  # which no client retries

    return call


def describe(error: BaseException) -> str:
    if isinstance(error, grpc.aio.AioRpcError):
        return f"{error.code().name}: {error.details()}"
    return f"{type(error).__name__}: {error}"
