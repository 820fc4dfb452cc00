"""Three times the load that a site can hold, with its refusals and, as a control, without them.

    .venv/bin/python -m tests.benchmarks.overload SCENARIO [GAMES] [--guarded]

`master` and `people` are surges from GAMES, which should be about half of what the machine can
hold, to three times what it can hold. In `burst`, GAMES against Master are opened at once.
"""

import argparse
import subprocess

from tests.benchmarks.crowd import fresh_site
from tests.support.served import OUTFLANK

SCENARIOS = {
    "burst": (150, "--mix master --pace 10 --seconds 20"),
    "master": (10, "--mix master --pace 10 --surge 6 --seconds 100"),
    "people": (1000, "--mix people --pace 1 --surge 6 --seconds 100"),
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario", choices=SCENARIOS)
    parser.add_argument("games", type=int, nargs="?")
    parser.add_argument("--guarded", action="store_true", help="leave out the control")
    asked = parser.parse_args()
    games, flags = SCENARIOS[asked.scenario]
    flags = f"--games {asked.games or games} {flags}"
    for is_guarded in (True,) if asked.guarded else (True, False):
        print(f"\n{'The site' if is_guarded else 'The control'}: outflank load {flags}", flush=True)
        with fresh_site(is_guarded) as site:
            subprocess.run([OUTFLANK, "load", site.url, *flags.split()])
