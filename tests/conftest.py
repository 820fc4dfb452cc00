import pytest

pytest.register_assert_rewrite("tests.support")

from tests.support.served import Served  # noqa: E402


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with Served(tmp_path_factory.mktemp("site") / "data") as served:
        yield served
