"""The stack, with a link that can be cut on every path from one of its parts to another."""

import re
import shutil
import signal
import sys
from contextlib import contextmanager

from outflank_contracts.parts import PARTS, STORE_PORTS
from outflank_runtime.process.settings import PREFIX
from tests.faults import flaws
from tests.support.link import Link
from tests.support.postgres import Postgres
from tests.support.running import Running


class Watched(Running):
    """Each service has a log of its own."""

    def __init__(self, data, replicas=None, env=None):
        super().__init__(data, replicas, env)
        for child in self.services:
            child.log = data / f"{child.name}-{child.port}.log"

    @contextmanager
    def flawed(self, name, flaw):
        """Meanwhile, a part runs with one of the flaws in flaws.py."""
        children = self.named(name)
        sound = children[0].command
        with self.without(name):
            for child in children:
                child.command = [sys.executable, "-m", flaws.__name__, flaw.__name__, sound[-1]]
        try:
            yield children[0]
        finally:
            with self.without(name):
                for child in children:
                    child.command = sound

    def crashes(self):
        """Each service's log from its first traceback on."""
        logs = {child.log.name: child.log.read_text() for child in self.services}
        found = {name: log.find("Traceback") for name, log in logs.items()}
        return [f"{name}: {logs[name][at : at + 3000]}" for name, at in found.items() if at >= 0]


class Wired(Watched):
    def __init__(self, data, replicas=None, postgres=None):
        """Its archive is in SQLite, unless it is given a PostgreSQL to use and to harm."""
        database = {f"{PREFIX}DATABASE_URL": postgres.new_database()} if postgres else {}
        self._postgres = [postgres] if postgres else []
        super().__init__(data, replicas, database)
        self._links = {}
        for child in self.services:
            for callee in PARTS[child.name].reaches:
                self._wire(child, callee)

    @property
    def children(self):
        return super().children + self._postgres

    def __exit__(self, *error):
        for child in self.stores + self.services:
            if child.is_running:
                child.process.kill()  # it may be paused
        super().__exit__(*error)
        for links in self._links.values():
            for link in links:
                link.close()

    def links(self, caller, callee):
        """From one replica to every replica of a part."""
        return self._links[caller.port, callee]

    def lose_the_disk_of_nats(self):
        shutil.rmtree(self.data / "nats" / "jetstream", ignore_errors=True)

    def lose_the_messages_of_nats(self):
        """As in a power cut, where only some of its files reached the disk."""
        for folder in list((self.data / "nats").rglob("msgs")):
            shutil.rmtree(folder)

    def _wire(self, caller, callee):
        setting = f"{callee}_url" if callee in STORE_PORTS else PARTS[callee].address_setting
        variable = PREFIX + setting.replace("postgres", "database").upper()
        links = {child.port: Link(child.port) for child in self.named(callee)}
        self._links[caller.port, callee] = list(links.values())
        caller.env[variable] = re.sub(
            r"(?<=127\.0\.0\.1:)\d+",
            lambda port: str(links[int(port[0])].port),
            caller.env[variable],
        )


def kill(child):
    if isinstance(child, Postgres):
        child.kill()
    else:
        child.process.kill()
        child.process.wait()


def pause(child):
    _whole(child).send_signal(signal.SIGSTOP)


def resume(child):
    _whole(child).send_signal(signal.SIGCONT)


def _whole(child):
    return child if isinstance(child, Postgres) else child.process
