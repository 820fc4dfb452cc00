import re

from tests.support.data import ROOT

# Only a program that misuses the API can get these, so the site has no words of its own for them.
FOR_PROGRAMS = {
    "bad_mode",
    "cut_short",
    "foreign_origin",
    "headers_too_large",
    "malformed",
    "no_phrase",
    "no_such_item",
    "not_ready",
    "too_slow",
    "unknown_command",
}
RAISED = re.compile(r'(?:Grounds\.[A-Z_]+,|problem\(\s*\d+,|_SITE_FULL =)\s*"(\w+)"')


def test_each_refusal_that_a_player_can_meet_has_its_japanese_and_none_is_left_over():
    sources = [*ROOT.glob("services/*/outflank_*/**/*.py"), *ROOT.glob("libs/*/outflank_*/*.py")]
    raised = {code for source in sources for code in RAISED.findall(source.read_text())}
    japanese = (ROOT / "web/src/text/ja/refusals.ts").read_text()
    assert set(re.findall(r"^  (\w+):", japanese, re.MULTILINE)) == raised - FOR_PROGRAMS
