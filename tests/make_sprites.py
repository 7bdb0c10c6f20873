"""Draws static/sprites/*.svg into the sheet that pictures use. Run it after changing a sprite.

python -m tests.make_sprites
"""

import hashlib
import io
from pathlib import Path

from PIL import Image, PngImagePlugin
from playwright.sync_api import sync_playwright

from tests.harness.chromium import launch_options
from webapp.share.pictures.tiles import SHEET

SIDE = 192
SPRITES = sorted((Path(__file__).parent.parent / "static/sprites").glob("*.svg"))


def digest():
    return hashlib.sha256(b"".join(path.read_bytes() for path in SPRITES)).hexdigest()


def main():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        page = browser.new_page(viewport={"width": SIDE * len(SPRITES), "height": SIDE})
        style = f"<style>body{{margin:0;display:flex}}svg{{width:{SIDE}px}}</style>"
        page.set_content(style + "".join(path.read_text() for path in SPRITES))
        shot = page.screenshot(omit_background=True)
    facts = PngImagePlugin.PngInfo()
    facts.add_text("names", " ".join(path.stem for path in SPRITES))
    facts.add_text("sources", digest())
    Image.open(io.BytesIO(shot)).save(SHEET, pnginfo=facts, optimize=True)


if __name__ == "__main__":
    main()
