import pytest


@pytest.fixture
def ann(site):
    return site.player()


@pytest.fixture
def bob(site):
    return site.player()
