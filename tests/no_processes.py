"""A pytest plugin: a test beside the code can start no process, and so no server, unless `slow`.

`make test-unit` runs those that are not.
"""

import sys
from pathlib import Path

import pytest

_WHOLE_SYSTEM = Path(__file__).parent
_STARTS = {"subprocess.Popen", "os.posix_spawn", "os.system", "os.fork", "os.exec"}
_running = []


def _refuse_processes(event, _arguments):
    if _running and event in _STARTS:
        pytest.fail("A unit test starts no process. Mark it slow, or move it to tests/.")


def pytest_configure():
    sys.addaudithook(_refuse_processes)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """This covers its fixtures too."""
    if not (item.path.is_relative_to(_WHOLE_SYSTEM) or item.get_closest_marker("slow")):
        _running.append(item)
    try:
        return (yield)
    finally:
        _running.clear()
