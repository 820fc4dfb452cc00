import re

from tests.support.data import ROOT
from tests.surface.listed import refusals

# Only a program that misuses the API can get these, so the site has no words of its own for them.
FOR_PROGRAMS = {
    "bad_dump",
    "bad_match",
    "bad_mode",
    "cut_short",
    "foreign_origin",
    "headers_too_large",
    "malformed",
    "method_not_allowed",
    "no_phrase",
    "no_such_item",
    "not_found",
    "not_ready",
    "too_slow",
    "unknown_command",
}


def test_each_refusal_that_a_player_can_meet_has_its_japanese_and_none_is_left_over():
    raised = {name.removeprefix("refusal ") for name, _ in refusals()}
    japanese = "".join(each.read_text() for each in (ROOT / "web/src/text/ja/refusals").iterdir())
    assert set(re.findall(r"^  (\w+):", japanese, re.MULTILINE)) == raised - FOR_PROGRAMS
