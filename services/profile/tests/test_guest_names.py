import re

from outflank_profile import guest_names
from tests.support.data import ROOT


def test_every_guest_has_a_japanese_name_of_its_own_that_fits_the_score_bar():
    catalogue = (ROOT / "web/src/text/ja/guests.ts").read_text("utf-8")
    japanese = dict(re.findall(r'(\w+): "(.+)",', catalogue))
    manners, animals = guest_names._MANNERS.split(), guest_names._ANIMALS.split()
    names = {japanese[manner] + japanese[animal] for manner in manners for animal in animals}
    assert len(names) == len(manners) * len(animals)
    assert max(map(len, names)) <= 6
