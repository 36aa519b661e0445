"""The UI test: presses a button on a page, and steps the animation's clock to save each frame.

usage: record.py BROWSER PAGE BUTTON FOLDER

PAGE is a file in this folder, with any query. BUTTON is the name of the one to press.
Writes 0.png, 1.png and so on in FOLDER, at 60 frames a second.
"""

import sys
from pathlib import Path

from playwright.sync_api import Error, Page, sync_playwright

SITE: str = Path(__file__).resolve().parent.as_uri()
FRAMES_PER_SECOND: int = 60
# Half a second.
REST_FRAMES: int = 30
# A cold start on a busy CI runner can take over a minute.
TIMEOUT_MS: int = 180_000


def record(page: Page, button: str) -> list[bytes]:
    """A picture for each frame of one press of the button, however slow the machine is."""
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    frames: list[bytes] = [page.screenshot()] * REST_FRAMES
    page.get_by_role("button", name=button).click()
    page.wait_for_function("document.getAnimations().length > 0")
    end_ms: float = page.evaluate(
        "Math.max(...document.getAnimations().map(a => a.effect.getComputedTiming().endTime))"
    )
    for frame in range(round(end_ms * FRAMES_PER_SECOND / 1000)):
        page.evaluate(
            "time => document.getAnimations().forEach(a => a.currentTime = time)",
            frame * 1000 / FRAMES_PER_SECOND,
        )
        frames.append(page.screenshot())
    page.evaluate("document.getAnimations().forEach(a => a.finish())")
    return frames + [page.screenshot()] * REST_FRAMES


def main(browser: str, address: str, button: str, folder: Path) -> None:
    with sync_playwright() as playwright:
        page: Page = playwright.chromium.launch(executable_path=browser, timeout=TIMEOUT_MS).new_page(
            viewport={"width": 390, "height": 600}
        )
        page.set_default_timeout(TIMEOUT_MS)
        page.goto(f"{SITE}/{address}")
        frames: list[bytes] = record(page, button)
    folder.mkdir(parents=True, exist_ok=True)
    # The frames of an earlier, longer recording would become this one's end.
    for stale in folder.glob("[0-9]*.png"):
        stale.unlink()
    for number, png in enumerate(frames):
        (folder / f"{number}.png").write_bytes(png)


if __name__ == "__main__":
    if len(sys.argv) != 5:
        sys.exit(__doc__)
    try:
        main(sys.argv[1], sys.argv[2], sys.argv[3], Path(sys.argv[4]))
    except (Error, OSError) as error:
        sys.exit(f"Recording failed: {error}")
