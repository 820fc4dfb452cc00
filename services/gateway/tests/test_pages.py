import codecs

import pytest

from outflank_gateway.pages.folder import Pages
from outflank_gateway.pages.rendering import render
from outflank_runtime.process.startup import CannotStart

TERMS = "# House *rules*\n\nBe kind.  \n礼儀正しく。\n\n# Fair play\n"


@pytest.mark.parametrize(
    "saved",
    [
        TERMS.encode(),
        codecs.BOM_UTF8 + TERMS.replace("\n", "\r\n").encode(),
        TERMS.replace("\n", "\r").rstrip().encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, saved):
    (tmp_path / "Terms.MD").write_bytes(saved)
    page = Pages(tmp_path).find("terms", "en")
    assert page.title == "House rules"
    assert page.html == '<p>Be kind.<br />\n礼儀正しく。</p>\n<h2 id="fair-play">Fair play</h2>\n'


@pytest.mark.parametrize(
    "source",
    [
        "<script>alert(1)</script>",
        "[a](javascript:alert(1)) [b](JaVa&#83;cript:x) [c](java&#9;script:x) <vbscript:x>",
        "[a](data:image/png;base64,AA) [b](file:///terms) [c]\n\n[c]: javascript:x",
        "![<b>logo</b>](https://example.org/logo.png)",
    ],
)
def test_html_pictures_and_unsafe_links_are_only_text(source):
    assert "<" not in render(source, None).html.replace("<p>", "").replace("</p>", "")


@pytest.mark.parametrize("to", ["https://example.org", "mailto:a@b.org", "tel:+1", "/privacy#a:b"])
def test_ordinary_links_work(to):
    assert f'<a href="{to}">us</a>' in render(f"[us]({to})", None).html


def test_a_reader_gets_their_language_or_else_the_nearest(tmp_path):
    for name in ("terms", "terms.ja", "contact.ja", "README"):
        (tmp_path / f"{name}.md").write_text(f"# {name}")
    pages = Pages(tmp_path)
    assert pages.names == ["terms", "contact"]
    assert pages.find("terms", "ja").title == "terms.ja"
    assert pages.find("terms", "en").title == "terms"
    assert pages.find("contact", "en").language == "ja"
    assert pages.find("privacy", "en") is None


@pytest.mark.parametrize(("saved", "cause"), [(b"caf\xe9", "save it as UTF-8"), (b"\n", "empty")])
def test_what_cannot_be_read_stops_the_start(tmp_path, saved, cause):
    with pytest.raises(CannotStart, match=r"OUTFLANK_PAGES_DIR: can't read .*nowhere: No such"):
        Pages(tmp_path / "nowhere")
    (tmp_path / "terms.md").write_bytes(saved)
    with pytest.raises(CannotStart, match=rf"terms\.md: .*{cause}"):
        Pages(tmp_path)


async def test_an_edit_is_followed_unless_it_cannot_be_read(tmp_path):
    pages = Pages(tmp_path)
    for saved in (b"# New", b"\xff"):
        (tmp_path / "terms.md").write_bytes(saved)
        await pages.reread()
        assert pages.find("terms", "en").title == "New"
