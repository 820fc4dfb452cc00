from contextlib import contextmanager

import pytest

from outflank_contracts.refusal import Refused


@pytest.fixture
def refused():
    @contextmanager
    def refused(code):
        with pytest.raises(Refused) as raised:
            yield
        assert raised.value.code == code

    return refused
