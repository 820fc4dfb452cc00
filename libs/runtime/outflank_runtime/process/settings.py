"""Every service's settings, from `OUTFLANK_*` variables."""

import re
import ssl
from ipaddress import ip_network
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    FilePath,
    HttpUrl,
    IPvAnyNetwork,
    NatsDsn,
    ValidationError,
    ValidationInfo,
    create_model,
    field_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from outflank_contracts.parts import BEHIND_GATEWAY, PARTS
from outflank_runtime.process import redis_url
from outflank_runtime.process.startup import CannotStart

PREFIX = "OUTFLANK_"

Port = Annotated[int, Field(ge=1, le=65535)]
# What gRPC calls a target, such as `dns:///room:8001`.
Address = Annotated[str, Field(pattern=r"^\S+:\d+$")]
_LISTED = BeforeValidator(lambda it: it.replace(",", " ").split() if isinstance(it, str) else it)
NatsUrls = Annotated[tuple[NatsDsn, ...], NoDecode, _LISTED]
Networks = Annotated[tuple[IPvAnyNetwork, ...], NoDecode, _LISTED]
PushHost = Annotated[str, Field(pattern=r"^(https?://)?(\*\.)?[a-z0-9.-]+(:\d+)?$")]
PushContact = Annotated[str, Field(pattern=r"^(mailto:\S+@|https://)[\w-]+(\.[\w-]+)+$")]


def _holding_certificates(path: Path) -> Path:
    try:
        ssl.create_default_context(cafile=path)
    except OSError:
        raise ValueError("it should be a readable PEM file of certificates") from None
    return path


def _naming_a_database(url: str) -> str:
    if not re.fullmatch(r"sqlite:///.+|postgres(ql)?://.*", url, re.DOTALL):
        raise ValueError("it should be postgresql://USER:PASSWORD@HOST/NAME or sqlite:///FILE")
    return url


def _naming_a_redis(url: str) -> str:
    redis_url.parse(url)
    return url


RedisUrl = Annotated[str, AfterValidator(_naming_a_redis)]
CaFile = Annotated[FilePath, AfterValidator(_holding_certificates)]
DatabaseUrl = Annotated[str, AfterValidator(_naming_a_database)]


if TYPE_CHECKING:
    _Addresses = BaseSettings
else:
    _Addresses = create_model(
        "Addresses",
        __base__=BaseSettings,
        **{part.address_setting: (Address, f"127.0.0.1:{part.port}") for part in BEHIND_GATEWAY},
    )


class Settings(_Addresses):
    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True, frozen=True)

    host: str = "127.0.0.1"
    port: Port | None = None
    metrics_port: Port | None = None
    metrics_host: str = "127.0.0.1"

    redis_url: RedisUrl = Field(default="redis://127.0.0.1:6379", repr=False)
    redis_cluster: bool = False
    redis_ca_file: CaFile | None = None
    nats_url: NatsUrls = (NatsDsn("nats://127.0.0.1:4222"),)
    nats_ca_file: CaFile | None = None
    nats_replicas: int = Field(default=1, ge=1, le=5)

    log_level: Literal["debug", "info", "warning", "error"] = "info"
    log_format: Literal["json", "text"] = "json"
    otlp_endpoint: HttpUrl | None = None
    trace_sample_ratio: float = Field(default=1.0, ge=0, le=1)

    # Gateway
    public_url: HttpUrl | None = None
    pages_dir: Path | None = None
    trusted_proxies: Networks = (ip_network("127.0.0.1"),)
    exempt_networks: Networks = (ip_network("127.0.0.0/8"), ip_network("::1"))
    max_sockets: int = Field(default=12_000, ge=1)

    # Room
    reply_ms: int = Field(default=700, ge=0, le=10_000)
    first_move_seconds: int = Field(default=30, ge=10, le=3600)

    # Profile
    linger_seconds: int = Field(default=900, ge=0)
    push_hosts: Annotated[tuple[PushHost, ...], NoDecode, _LISTED] = ()
    push_contact: PushContact | None = None

    # Archive
    database_url: DatabaseUrl | None = Field(default=None, repr=False)
    imports_mib: int = Field(default=1024, ge=0)

    # Tournament
    arenas: str = "0 * * * * blitz 27; 30 * * * * bullet 27"

    # AI worker
    ai_pool: Literal["light", "heavy"] = "light"
    ai_slots: int = Field(default=1, ge=1, le=256)

    @field_validator("redis_cluster")
    @classmethod
    def _having_no_sentinels(cls, is_cluster: bool, given: ValidationInfo) -> bool:
        if is_cluster and (url := given.data.get("redis_url")) and redis_url.parse(url).watched_as:
            raise ValueError("a Redis Cluster has no Sentinels, but the URL names some")
        return is_cluster

    def address_of(self, part: str) -> str:
        address: str = getattr(self, PARTS[part].address_setting)
        return address


def from_environment() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        # The value is left out, since a URL may hold a password.
        first = error.errors()[0]
        variable = f"{PREFIX}{first['loc'][0]}".upper()
        raise CannotStart(f"bad setting {variable}: {first['msg']}") from None
