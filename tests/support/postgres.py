"""A real PostgreSQL from conda-forge. It won't run as root, so there it runs as `nobody`."""

import fcntl
import os
import secrets
import shutil
import signal
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import psutil

from outflank_cli import packages
from outflank_cli.stack import free_ports
from tests.support.waiting import until

VERSION = "18.6"
_NOBODY = 65534
_AS_OWNER = {"user": _NOBODY, "group": _NOBODY, "extra_groups": []} if os.getuid() == 0 else {}


def programs():
    """Outside the home folder, which another user may not be able to enter."""
    folder = Path(tempfile.gettempdir(), f"outflank-postgresql-{VERSION}-{os.getuid()}")
    mask = os.umask(0o022)
    try:
        folder.mkdir(exist_ok=True)
        assert folder.stat().st_uid == os.getuid(), f"{folder} is somebody else's"
        with (folder / "lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not (folder / "whole").exists():
                assert packages.from_conda_forge(f"postgresql =={VERSION}", folder / "prefix")
                (folder / "whole").touch()
    finally:
        os.umask(mask)
    return folder / "prefix/bin"


class Postgres:
    """Enough like a `Child` to be one of a stack's."""

    name = "postgres"

    def __init__(self, *settings):
        self.bin, self.port, self._settings = programs(), next(free_ports()), settings
        self.folder = Path(tempfile.mkdtemp(prefix="outflank-postgres-"))
        self.password = secrets.token_hex(8)
        self.process = None

    def __enter__(self):
        (self.folder / "password").write_text(self.password)
        self.give(self.folder)
        self.give(self.folder / "password")
        options = "-D data -U outflank --pwfile password -A scram-sha-256 -E UTF8 --no-locale -N"
        initdb = [self.bin / "initdb", *options.split()]
        subprocess.run(initdb, cwd=self.folder, check=True, stdout=subprocess.DEVNULL, **_AS_OWNER)
        self.start()
        until(self.answers, 120)
        return self

    def __exit__(self, *error):
        self.kill()
        shutil.rmtree(self.folder)

    def give(self, path):
        """To the server's user alone."""
        path.chmod(path.stat().st_mode & 0o700)
        if _AS_OWNER:
            os.chown(path, _NOBODY, _NOBODY)

    def start(self):
        settings = ["listen_addresses=127.0.0.1", "unix_socket_directories=", *self._settings]
        command = [self.bin / "postgres", "-D", "data", "-p", str(self.port)]
        command += [word for each in settings for word in ("-c", each)]
        with (self.folder / "log").open("ab") as log:
            self.process = subprocess.Popen(command, cwd=self.folder, stderr=log, **_AS_OWNER)

    def restart(self, *settings):
        self.process.send_signal(signal.SIGINT)
        self.process.wait()
        self._settings = settings
        self.start()
        until(self.answers, 120)

    def send_signal(self, signum):
        """To each of its processes, which have a process group each. Returns them."""
        if self.process.poll() is not None:
            return []
        self.process.send_signal(signal.SIGSTOP)  # so that it starts no more
        processes = [*psutil.Process(self.process.pid).children(), psutil.Process(self.process.pid)]
        for each in processes:
            with suppress(psutil.NoSuchProcess):
                each.send_signal(signum)
        return processes

    def kill(self):
        """As in a crash. The next start recovers from its log."""
        processes = self.send_signal(signal.SIGKILL)
        self.process.wait()
        until(lambda: all(map(_is_dead, processes)))

    @property
    def is_running(self):
        return self.process.poll() is None

    def answers(self):
        return self._psql("postgres", "SELECT 1").returncode == 0

    def url(self, database):
        return f"postgresql://outflank:{self.password}@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        """Its URL."""
        name = f"site_{secrets.token_hex(4)}"
        self.ask("postgres", f"CREATE DATABASE {name}")
        return self.url(name)

    def ask(self, database, statement):
        done = self._psql(database.rpartition("/")[2], statement)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def _psql(self, database, statement):
        command = [self.bin / "psql", "-XAtq", "-c", statement, self.url(database)]
        return subprocess.run(command, capture_output=True, text=True)


def _is_dead(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
