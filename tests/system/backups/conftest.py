"""A second site to restore into, which all these tests share."""

import pytest

from tests.support.clustered import Clustered
from tests.support.running import Running
from tests.system.backups.steps import emptied


@pytest.fixture(scope="package")
def second_site(request, tmp_path_factory):
    kind = Clustered if request.config.getoption("clustered") else Running
    with kind(tmp_path_factory.mktemp("second"), {}) as stack:
        yield stack


@pytest.fixture
def empty(second_site, postgres):
    """On PostgreSQL, while `doubled` is on SQLite."""
    return emptied(second_site, postgres.new_database())
