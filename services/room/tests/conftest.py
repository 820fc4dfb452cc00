from contextlib import contextmanager

import pytest

from outflank_contracts.refusal import Refused


@pytest.fixture
def refused():
    @contextmanager
    def refused(code, status=None, saying=""):
        with pytest.raises(Refused) as raised:
            yield
        assert raised.value.code == code
        assert status in (None, raised.value.grounds.http)
        assert saying in raised.value.reason

    return refused
