"""Settings come from `OUTFLANK_*` variables. A service adds its own by subclassing."""

from typing import Annotated, Literal

from pydantic import Field, HttpUrl, NatsDsn, RedisDsn
from pydantic_settings import BaseSettings, SettingsConfigDict

PREFIX = "OUTFLANK_"

Port = Annotated[int, Field(ge=1, le=65535)]
# What gRPC calls a target, such as `dns:///room:50051`.
Address = Annotated[str, Field(pattern=r"^\S+:\d+$")]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True, frozen=True)

    host: str = "127.0.0.1"
    port: Port = 50051
    metrics_host: str = "127.0.0.1"
    metrics_port: Port | None = None

    redis_url: RedisDsn = RedisDsn("redis://127.0.0.1:6379")
    redis_cluster: bool = False
    nats_url: NatsDsn = NatsDsn("nats://127.0.0.1:4222")
    nats_replicas: int = Field(default=1, ge=1, le=5)

    room_address: Address = "127.0.0.1:50052"
    rules_address: Address = "127.0.0.1:50053"
    timer_address: Address = "127.0.0.1:50054"
    profile_address: Address = "127.0.0.1:50055"
    ai_light_address: Address = "127.0.0.1:50056"
    ai_heavy_address: Address = "127.0.0.1:50057"

    log_level: Literal["debug", "info", "warning", "error"] = "info"
    log_format: Literal["json", "text"] = "json"
    otlp_endpoint: HttpUrl | None = None
    trace_sample_ratio: float = Field(default=1.0, ge=0, le=1)
