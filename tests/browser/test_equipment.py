"""Equipment as Chromium draws it: every surface with every stone set, and on a second device."""

import base64
from itertools import product

import pytest
from playwright.sync_api import expect

from tests.support.api import ok, play

# Replaces the page with a copy of its board for each pairing.
LAY_OUT = """pairings => {
  const board = document.querySelector(".board");
  document.body.style = "display: grid; grid-template-columns: repeat(6, 304px)";
  document.body.replaceChildren(...pairings.map(([surface, stones]) => {
    const copy = board.cloneNode(true);
    Object.assign(copy.dataset, { surface, stones });
    return copy;
  }));
}"""
# For each board and named square, the luminance of each pixel from its left edge to its middle.
READ = """async ([png, names]) => {
  const bytes = Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  canvas.drawImage(picture, 0, 0);
  const linear = (c) => (c <= 10 ? c / 3294.6 : ((c / 255 + 0.055) / 1.055) ** 2.4);
  return [...document.querySelectorAll(".board")].map((board) => names.map((name) => {
    const box = board.querySelector(`[data-square=${name}]`).getBoundingClientRect();
    const middle = box.y + box.height / 2;
    const { data, width } = canvas.getImageData(box.x + 1, middle, box.width / 2, 1);
    return Array.from({ length: width }, (_, x) =>
      [0.2126, 0.7152, 0.0722].reduce((sum, part, i) => sum + part * linear(data[4 * x + i]), 0));
  }));
}"""


def contrast(one, other):
    return (max(one, other) + 0.05) / (min(one, other) + 0.05)


def against_surface(pixels):
    """A shape stands out if its face or its outline does."""
    return max(contrast(pixels[0], pixel) for pixel in pixels)


def face(pixels):
    return pixels[len(pixels) * 6 // 10]


@pytest.mark.parametrize(
    ("theme", "moves", "squares"),
    [("light", "f5", ["e5", "d4", "f4", "f5"]), ("dark", "f5f6", ["d5", "d4", "e6", "f6"])],
)
def test_colours_dots_and_the_last_move_stand_out_in_every_pairing(visitor, theme, moves, squares):
    tab = visitor(color_scheme=theme, viewport={"width": 1824, "height": 1824})
    me = tab.player()
    items = me.fetch("/progression")["equipment"]
    slots = [
        [each["id"] for each in items if each["slot"] == slot] for slot in ("surface", "stones")
    ]
    pairings = list(product(*slots))
    expect(tab.open(play(me.create("local"), [me], moves)).dots.first).to_be_visible()
    tab.page.evaluate(LAY_OUT, pairings)
    png = base64.b64encode(tab.page.screenshot()).decode()
    boards = tab.page.evaluate(READ, [png, squares])
    assert len({str(board) for board in boards}) == len(pairings) == 36

    weak = []
    for pairing, (black, white, dot, last) in zip(pairings, boards, strict=True):
        measured = {
            "black from white": (contrast(face(black), face(white)), 7),
            "black disc": (against_surface(black), 3),
            "white disc": (against_surface(white), 3),
            "dot": (against_surface(dot), 3),
            "mark": (max(contrast(face(last), pixel) for pixel in last[-5:]), 3),
        }
        weak += [
            (pairing, part, round(got, 1)) for part, (got, least) in measured.items() if got < least
        ]
    assert weak == []


def test_a_second_device_follows_the_equipment_on_a_new_page_and_on_coming_back(visitor):
    tab = visitor()
    me, root = tab.player(), tab.page.locator("html")
    tab.lose_notices()
    tab.page.goto("/")
    expect(tab.header).to_contain_text(me.name)
    ok(me.http.patch("/me/equipment", json={"surface": "kaya"}))
    tab.link("Puzzles").click()
    expect(root).to_have_attribute("data-surface", "kaya")
    ok(me.http.patch("/me/equipment", json={"stones": "flat"}))
    tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))")
    expect(root).to_have_attribute("data-stones", "flat")
