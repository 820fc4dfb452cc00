"""`make pictures`: the icons and the link preview, drawn again from a running site."""

import base64
import shutil
from pathlib import Path

import typer
from playwright.sync_api import Browser, Page, sync_playwright

ROOT = Path(__file__).resolve().parent.parent
PUBLIC = ROOT / "web/public"
ICON = ROOT / "web/src/shell/icon.svg"
FONT = ROOT / "web/node_modules/@fontsource/fraunces/files/fraunces-latin-600-normal.woff2"
OPENING = "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7 d7 g6 d8 c5 c6 c7 c8 b6 b5 b4"
CARD = """
<style>
  @font-face {{ font-family: Fraunces; src: url({font}) }}
  body {{ margin: 0; height: 630px; display: flex; align-items: center; gap: 56px;
         justify-content: center; background: #f5f1e8; color: #18231e; font: 40px/1.3 Fraunces }}
  h1 {{ margin: 20px 0 8px; font: inherit; font-size: 104px; letter-spacing: -0.02em }}
  p {{ margin: 0; color: #14684a }}
</style>
<div><img src="{icon}" width="88"><h1>Outflank</h1>
  <p>Play Reversi.<br>Free, with no sign-up.</p></div>
<img src="{board}" height="550" style="border-radius: 14px">
"""


def draw(site: str = "http://127.0.0.1:8000") -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        icon = _address("image/svg+xml", ICON.read_bytes())
        rounded = f'<body style="margin: 0"><img src="{icon}" width="100%" style="display: block">'
        # Phones cut this one to a shape of their own, and keep only its middle for certain.
        full = f'<body style="margin: 0; background: #1c7a54 url({icon}) center / 80% no-repeat">'
        _save(browser, rounded, 192, 192, "icon-192.png")
        _save(browser, rounded, 512, 512, "icon-512.png")
        _save(browser, full, 512, 512, "icon-full.png")
        board = _address("image/png", _board(browser.new_page(base_url=site)))
        font = _address("font/woff2", FONT.read_bytes())
        # As a PNG, the felt would make it larger than some chat apps fetch.
        _save(browser, CARD.format(font=font, icon=icon, board=board), 1200, 630, "preview.jpg")


def _board(page: Page) -> bytes:
    page.request.post("/api/v1/guests", data={})
    room = page.request.post("/api/v1/rooms", data={"mode": "local"}).json()
    for square in OPENING.split():
        move = {"square": square, "turn": room["game"]["turn"]}
        room = page.request.post(f"/api/v1/rooms/{room['id']}/moves", data=move).json()
    page.goto(f"/r/{room['id']}")
    return page.locator(".board").screenshot(animations="disabled")


def _save(browser: Browser, html: str, width: int, height: int, name: str) -> None:
    page = browser.new_page(viewport={"width": width, "height": height})
    page.set_content(html)
    page.screenshot(path=PUBLIC / name, omit_background=True)


def _address(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


if __name__ == "__main__":
    typer.run(draw)
