import signal
import subprocess
import sys

import pytest

from outflank_cli import children
from outflank_cli.children import Child
from tests.support.waiting import until

pytestmark = pytest.mark.slow

# One signal in some dozens arrives in the middle of a wait's own bookkeeping.
SIGNALLED_OFTEN = """
import signal
from outflank_cli.serving import StopSignal

for _ in range(2000):
    stopping = StopSignal()
    signal.signal(signal.SIGALRM, stopping.note)
    signal.setitimer(signal.ITIMER_REAL, 0.0003)
    while not stopping.wait(0.0001):
        pass
"""


def test_a_stop_signal_is_noticed_whenever_it_comes():
    subprocess.run([sys.executable, "-c", SIGNALLED_OFTEN], check=True, timeout=60)


def test_a_child_that_will_not_stop_is_killed_and_later_ones_are_still_asked(tmp_path):
    script = "trap '' TERM; echo ready; exec sleep 600"
    deaf = Child("deaf", ["sh", "-c", script], 0, log=tmp_path / "log")
    polite = Child("polite", ["sleep", "600"], 0)
    for child in (deaf, polite):
        child.start()
    until(deaf.log.read_text)
    children.stop([deaf], [polite], seconds=2)
    assert (deaf.process.returncode, polite.process.returncode) == (
        -signal.SIGKILL,
        -signal.SIGTERM,
    )
