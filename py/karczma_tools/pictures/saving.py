from base64 import b64decode
from pathlib import Path

from playwright.sync_api import Page

from karczma.resources import site_dir

GUIDE = site_dir() / "guide" / "pictures"
# Every visitor stores all of the guide's pictures for offline use.
MOST_BYTES = 48_000


def save(
    page: Page, selector: str, name: str, width: int = 820, folder: Path = GUIDE, most_bytes: int = MOST_BYTES
) -> None:
    """An element as WebP, `width` pixels wide, at the best quality that stays small enough."""
    page.wait_for_timeout(500)
    box = page.locator(selector).first.bounding_box()
    assert box and page.viewport_size
    box["height"] = min(box["height"], page.viewport_size["height"])
    session = page.context.new_cdp_session(page)
    for quality in range(84, 0, -8):
        options = {"format": "webp", "quality": quality, "clip": {**box, "scale": width / box["width"]}}
        picture = b64decode(session.send("Page.captureScreenshot", options)["data"])
        if len(picture) <= most_bytes:
            break
    (folder / f"{name}.webp").write_bytes(picture)
