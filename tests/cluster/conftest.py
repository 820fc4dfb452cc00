import os

import pytest

from tests.cluster.release import Release


def pytest_itemcollected(item):
    item.add_marker(pytest.mark.timeout(1200))


@pytest.fixture(scope="session")
def cluster():
    """Its context, and the file of values that names its images."""
    context, images = os.environ.get("TEST_CONTEXT"), os.environ.get("TEST_VALUES")
    if not (context and images):
        pytest.exit("Name a cluster and its images: make test-cluster CONTEXT=... VALUES=...", 2)
    return context, images


@pytest.fixture(scope="session")
def release(cluster):
    with Release(*cluster) as release:
        release.chart("install", *Release.WAIT)
        release.find_site()
        yield release
