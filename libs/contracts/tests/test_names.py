import pytest

from outflank_contracts import names
from outflank_contracts.refusal import Refused


@pytest.mark.parametrize(
    "name", ["Zoë", "名人", "Ярослав", "مرجان", "देवी", "O'Neil-2", "<b>x</b>", "a {b} *", "Go 🙂"]
)
def test_a_name_may_be_in_any_script_and_is_kept_as_typed(name):
    assert names.clean(f"  {name} ") == name


@pytest.mark.parametrize(
    "spellings",
    [
        ("Zo\u00eb", "Zoe\u0308", "ZO\u00cb", " zo\u00eb "),
        ("Ann \u2764\ufe0f", "ann \u2764"),
        ("Straße", "STRASSE"),
        ("ΟΔΟΣ", "οδος", "οδοσ"),
        ("Ann Lee", "ann  lee", "\uff21nn\u00a0Lee"),
        ("オセロ", "ｵｾﾛ"),
        ("\u0645\u06cc\u200c\u0631\u0648", "\u0645\u06cc\u0631\u0648"),
    ],
)
def test_every_spelling_of_a_name_is_the_same_name(spellings):
    typed = {names.key(each) for each in spellings}
    assert typed == {names.key(names.clean(each)) for each in spellings}
    assert len(typed) == 1


def test_an_accent_makes_another_name():
    assert names.key("Zoë") != names.key("Zoe")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("", "2 to 24"),
        ("a", "2 to 24"),
        ("a" * 25, "2 to 24"),
        ("an\u200bn", r"U\+200B"),
        ("\u202enna", r"U\+202E"),
        ("a\nb", r"U\+000A"),
        ("\u2800\u2800", "letter or digit"),
        ("COMPUTER", "taken"),
    ],
)
def test_a_bad_name_is_refused_with_its_cause(name, cause):
    with pytest.raises(Refused, match=cause):
        names.clean(name)


def test_a_name_that_unfolds_into_many_characters_is_refused_before_it_is_studied(monkeypatch):
    monkeypatch.delattr(names, "_NICKNAME")
    with pytest.raises(Refused, match="2 to 24"):
        names.clean("\ufdfa" * 24)
