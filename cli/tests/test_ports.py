import subprocess
import sys
from itertools import islice

import pytest

from outflank_cli.stack import free_ports

pytestmark = pytest.mark.slow

TAKE = """
from itertools import islice
from outflank_cli.stack import free_ports
print(*islice(free_ports(), 2000))
"""


def test_a_port_that_was_handed_out_is_not_offered_again_though_nothing_listens_on_it_yet():
    first, second = (set(islice(free_ports(), 200)) for _ in range(2))
    elsewhere = set(map(int, subprocess.check_output([sys.executable, "-c", TAKE]).split()))
    assert len(first | second | elsewhere) == 2400
