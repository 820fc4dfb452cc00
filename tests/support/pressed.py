"""A gateway whose pressure is whatever a test says: `python -m tests.support.pressed FILE`."""

import sys
from pathlib import Path

from outflank_cli.main import app
from outflank_gateway.limits.pressure import Pressure, Stage


def _told(pressure):
    return Stage[Path(sys.argv[1]).read_text()]


if __name__ == "__main__":
    Pressure.stage = property(_told, lambda *_: None)
    app(["service", "gateway"])
