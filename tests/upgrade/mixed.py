"""A site on which each process is either the last release's or today's."""

import sys

from outflank_cli import children
from outflank_cli.stack import STOP_SECONDS
from tests.support.data import ROOT
from tests.support.running import Running
from tests.support.waiting import until
from tests.surface import promises
from tests.surface.release import RELEASED

RELEASED_PYTHON = ROOT / ".venv/released/bin/python"
_RELEASED_SERVICES = promises.read((RELEASED / "command.txt").read_text())["outflank service #1"]


class Mixed(Running):
    """It starts as the last release. A service that is new since then is always today's."""

    def __init__(self, data, replicas=None):
        super().__init__(data, replicas, {"OUTFLANK_LINGER_SECONDS": "900"})  # as in the chart
        self.replaceable = [
            child for child in self.services if f'"{child.command[-1]}"' in _RELEASED_SERVICES
        ]
        for child in self.replaceable:
            _set_python(child, RELEASED_PYTHON)

    def upgrade(self, *replicas):
        self._replace(replicas, sys.executable)

    def roll_back(self, *replicas):
        self._replace(replicas, RELEASED_PYTHON)

    def _replace(self, replicas, python):
        changing = [child for child in replicas if child.command[0] != python]
        children.stop(changing, seconds=STOP_SECONDS)
        for child in changing:
            _set_python(child, python)
            child.start()
        until(self.is_ready, 120)


def _set_python(child, python):
    child.command = [python, *child.command[1:]]
