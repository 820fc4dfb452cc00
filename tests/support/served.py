"""A real `outflank serve`, as a newcomer runs it."""

import os
import subprocess
import sys
from functools import cached_property
from pathlib import Path

import psutil
import redis

from outflank_cli import folders
from outflank_cli.stack import free_ports
from tests.support.api import Player

OUTFLANK = Path(sys.executable).parent / "outflank"
# People need time to follow the computer's moves; tests don't. And nothing happens by the hour.
QUICK = {"OUTFLANK_REPLY_MS": "20", "OUTFLANK_ARENAS": "none"}


class Served:
    def __init__(self, data, *flags, port=None, env=QUICK, program=OUTFLANK):
        self.data, self.port = data, port or next(free_ports())
        self.url = f"http://127.0.0.1:{self.port}"
        command = [program, "serve", "--port", str(self.port), "--data", data, *flags]
        self.process = subprocess.Popen(
            command, env=os.environ | env, cwd=data.parent, stdout=subprocess.PIPE, text=True
        )
        self.welcome = ""
        while "Ctrl-C" not in self.welcome:
            line = self.process.stdout.readline()
            assert line, "outflank serve stopped before it was ready"
            self.welcome += line

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.terminate()
        self.process.communicate()

    @cached_property
    def redis(self):
        return redis.Redis.from_url(folders.running_site(self.data).redis_url)

    def player(self, token=None):
        return Player(self.url, token)

    def children(self):
        return psutil.Process(self.process.pid).children(recursive=True)
