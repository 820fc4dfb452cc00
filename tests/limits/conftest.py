import ipaddress
import itertools

import pytest

pytest.register_assert_rewrite("tests.limits.wire")

from tests.limits.wire import SMALL_GATEWAY_SOCKETS  # noqa: E402
from tests.support.running import Running  # noqa: E402

_ADDRESSES = (str(ipaddress.ip_address("198.18.0.1") + each) for each in itertools.count())


@pytest.fixture(scope="package")
def pair_of_gateways(tmp_path_factory):
    """Tests play the trusted proxy at 127.0.0.1. 127.0.0.2 is neither trusted nor exempt."""
    exempt = {"OUTFLANK_EXEMPT_NETWORKS": "127.0.0.1, ::1, 192.0.2.0/24"}
    stack = Running(tmp_path_factory.mktemp("limits"), {"gateway": 2}, exempt)
    stack.named("gateway")[1].env["OUTFLANK_MAX_SOCKETS"] = str(SMALL_GATEWAY_SOCKETS)
    for child in stack.services:
        child.log = stack.data / "services.log"
    with stack:
        yield stack


@pytest.fixture
def stack(pair_of_gateways):
    """The test fails if it leaves an error in any service's log, or a service dead."""
    with (pair_of_gateways.data / "services.log").open(errors="replace") as log:
        log.read()
        yield pair_of_gateways
        written = log.read()
    assert "Traceback" not in written, written
    assert "[error" not in written, written
    assert all(child.is_running for child in pair_of_gateways.children)


@pytest.fixture
def address():
    """One that nobody has used. It only ever goes in a header."""
    return next(_ADDRESSES)
