"""Runs a service that turns nobody away, as a control: `python -m MODULE service NAME`."""

import sys

from outflank_cli.main import app

if __name__ == "__main__":
    if sys.argv[-1] == "room":
        from outflank_room.limits.heavy.supply import Workers

        Workers.hear = lambda *_: None
    else:
        from outflank_gateway.limits.pressure import Pressure

        Pressure.judge = lambda *_: None
    app()
