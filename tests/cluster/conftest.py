import os

import httpx
import pytest

from tests.cluster.release import Release, eventually


def pytest_itemcollected(item):
    item.add_marker(pytest.mark.timeout(1200))


@pytest.fixture(scope="session")
def release():
    context, images = os.environ.get("TEST_CONTEXT"), os.environ.get("TEST_VALUES")
    if not (context and images):
        pytest.exit("Name a cluster and its images: make test-cluster CONTEXT=... VALUES=...", 2)
    release = Release(context, images)
    release.kubectl("create", "namespace", release.namespace)
    try:
        release.install()
        eventually(lambda: is_ready(release.url))
        yield release
    finally:
        print(release.kubectl("get", "pods"))
        release.kubectl("delete", "namespace", release.namespace, "--wait=false")


def is_ready(url):
    try:
        return httpx.get(f"{url}/readyz", trust_env=False).is_success
    except httpx.TransportError:
        return False
