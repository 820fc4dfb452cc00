import re

from outflank_contracts.names import clean
from outflank_profile import guest_names
from tests.support.data import ROOT


def test_every_guest_has_a_japanese_name_of_its_own_that_fits_the_score_bar():
    catalogue = (ROOT / "web/src/text/ja/guests.ts").read_text("utf-8")
    japanese = dict(re.findall(r'(\w+): "(.+)",', catalogue))
    manners, animals = guest_names._MANNERS.split(), guest_names._ANIMALS.split()
    names = {japanese[manner] + japanese[animal] for manner in manners for animal in animals}
    assert len(names) == len(manners) * len(animals)
    assert max(map(len, names)) <= 6
    assert all(clean(name) == name for name in names)


def test_no_guest_has_a_name_that_would_be_refused():
    for manner in guest_names._MANNERS.split():
        for animal in guest_names._ANIMALS.split():
            assert clean(f"{manner} {animal}") == f"{manner} {animal}"
