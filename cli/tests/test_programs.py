import subprocess

import pytest

from outflank_cli import packages, programs
from outflank_runtime.process.startup import CannotStart

pytestmark = pytest.mark.slow


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Puts a program on an otherwise empty PATH, on a machine that can fetch nothing."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(packages, "from_conda_forge", lambda name, folder: False)

    def install(name, says):
        (tmp_path / name).write_text(f"#!/bin/sh\necho '{says}'\n")
        (tmp_path / name).chmod(0o755)
        return tmp_path / name

    return install


def test_a_program_on_the_path_is_used(install):
    path = install("nats-server", "nats-server: v2.10.4")
    assert programs.find(programs.NATS) == path


def test_redis_on_the_path_will_do_and_valkey_comes_first(install):
    redis = install("redis-server", "Redis server v=7.0.15 sha=00000000:0")
    assert programs.find(programs.REDIS) == redis
    valkey = install("valkey-server", "Valkey server v=8.1.1 sha=00000000:0")
    assert programs.find(programs.REDIS) == valkey


def test_the_pinned_valkey_is_what_is_fetched(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    said = subprocess.check_output([programs.find(programs.REDIS), "--version"], text=True)
    assert said.startswith(f"Valkey server v={programs.REDIS.pinned} ")


def test_a_missing_or_old_program_gives_the_install_command_for_this_system(install):
    install("redis-server", "Redis server v=6.0.16 sha=00000000:0")
    install("brew", "")
    with pytest.raises(
        CannotStart, match=r"or redis-server 6\.2 or newer .*: brew install valkey$"
    ):
        programs.find(programs.REDIS)
