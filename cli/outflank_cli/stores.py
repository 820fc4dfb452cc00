"""A Redis and a NATS of our own: on loopback, with a password, and their data in one folder."""

import json
import secrets
from pathlib import Path

from outflank_cli import programs
from outflank_cli.children import Child


def redis(data: Path, port: int) -> tuple[Child, str]:
    """The server, and its URL."""
    folder, password = data / "redis", secrets.token_hex(16)
    folder.mkdir(exist_ok=True)
    config = folder / "redis.conf"
    config.write_text(
        f"""bind 127.0.0.1
port {port}
requirepass {password}
dir {json.dumps(str(folder), ensure_ascii=False)}
appendonly yes
appendfsync always
maxmemory-policy noeviction
save ""
# Valkey and any version of Redis read plain commands, but not each other's snapshots.
aof-use-rdb-preamble no
""",
        "utf-8",
    )
    command = [programs.find(programs.REDIS), config]
    child = Child("redis", command, port, {"LC_ALL": "C"}, data / "redis.log")
    return child, f"redis://:{password}@127.0.0.1:{port}"


def nats(data: Path, port: int) -> tuple[Child, str]:
    """The server, and its URL."""
    folder, password = data / "nats", secrets.token_hex(16)
    folder.mkdir(exist_ok=True)
    config = folder / "nats.conf"
    config.write_text(f'authorization {{ user: outflank, password: "{password}" }}\n', "utf-8")
    command: list[str | Path] = [programs.find(programs.NATS), "--config", config, "--jetstream"]
    command += ["--store_dir", folder, "--addr", "127.0.0.1", "--port", str(port)]
    child = Child("nats", command, port, log=data / "nats.log")
    return child, f"nats://outflank:{password}@127.0.0.1:{port}"
