"""The UI test: presses the button in index.html and records the screen in real time.

usage: record.py BROWSER FOLDER     Writes working.mp4 and broken.mp4 there.
"""

from __future__ import annotations

import base64
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from devtools import BrowserError, Message, Page, open_page

PAGE: str = (Path(__file__).resolve().parent / "index.html").as_uri()
WIDTH_PX: int = 390
HEIGHT_PX: int = 600
REST_SECONDS: float = 0.6
# A starved machine drops frames. The remedy is the one ringcheck gives: slow the animation.
DURATIONS_SECONDS: list[float] = [1, 3, 9]
FEWEST_FRAMES_IN_FLIGHT: int = 15
LONGEST_GAP_SHARE: float = 0.15


class Frame(NamedTuple):
    epoch_seconds: float
    png: bytes


def pause(page: Page, seconds: float) -> None:
    """Waits in the page, so that frames are still received."""
    page.evaluate(f"new Promise(done => setTimeout(done, {seconds * 1000}))")


def record(page: Page, url: str, duration_seconds: float) -> tuple[list[Frame], bool]:
    """The frames of one press of the button, and whether they cover the motion evenly."""
    frames: list[Frame] = []
    events: set[str] = set()

    def on_event(event: Message) -> None:
        events.add(event["method"])
        if event["method"] == "Page.screencastFrame":
            params: Message = event["params"]
            page.send("Page.screencastFrameAck", sessionId=params["sessionId"])
            frames.append(Frame(params["metadata"]["timestamp"], base64.b64decode(params["data"])))

    page.on_event = on_event
    page.call("Page.navigate", url=url)
    page.wait_until(lambda: "Page.loadEventFired" in events)
    page.evaluate(f"document.documentElement.style.setProperty('--duration', '{duration_seconds}s')")
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    page.call("Page.startScreencast", format="png")
    page.wait_until(lambda: bool(frames))
    pause(page, REST_SECONDS)
    page.evaluate("document.querySelector('button').click()")
    end: float = page.evaluate("transition.finished.then(() => Date.now() / 1000)")
    pause(page, REST_SECONDS)
    page.call("Page.stopScreencast")

    frames.sort()
    start: float = end - duration_seconds
    times: list[float] = [frame.epoch_seconds for frame in frames if start < frame.epoch_seconds < end]
    longest_gap: float = max(later - earlier for earlier, later in zip([start, *times], [*times, end]))
    return frames, len(
        times
    ) >= FEWEST_FRAMES_IN_FLIGHT and longest_gap <= LONGEST_GAP_SHARE * duration_seconds


def encode(frames: list[Frame], video: Path) -> None:
    """Writes an MP4 in which each frame keeps the time at which the browser drew it."""
    held: list[Frame] = [*frames, Frame(frames[-1].epoch_seconds + REST_SECONDS, frames[-1].png)]
    with tempfile.TemporaryDirectory() as scratch:
        lines: list[str] = ["ffconcat version 1.0"]
        for index, (frame, following) in enumerate(zip(held, [*held[1:], held[-1]])):
            Path(scratch, f"{index}.png").write_bytes(frame.png)
            seconds: float = max(following.epoch_seconds - frame.epoch_seconds, 0.001)
            # Without the option, times are rounded to a 25th of a second.
            lines += [f"file {index}.png", "option framerate 1000", f"duration {seconds:.3f}"]
        script: Path = Path(scratch, "frames.txt")
        script.write_text("\n".join(lines) + "\n")
        source: list[str] = ["-safe", "0", "-i", str(script)]
        output: list[str] = ["-fps_mode", "vfr", "-pix_fmt", "yuv420p", "-enc_time_base", "1:1000"]
        subprocess.run(
            ["ffmpeg", "-nostdin", "-v", "error", "-y", *source, *output, f"file:{video}"], check=True
        )


def main(browser: str, folder: str) -> None:
    with open_page(browser) as page:
        page.call("Page.enable")
        page.call(
            "Emulation.setDeviceMetricsOverride",
            width=WIDTH_PX,
            height=HEIGHT_PX,
            deviceScaleFactor=1,
            mobile=False,
        )
        for name, url in (("working", PAGE), ("broken", f"{PAGE}?broken")):
            for duration_seconds in DURATIONS_SECONDS:
                frames, is_even = record(page, url, duration_seconds)
                print(
                    f"Recorded {name}: {len(frames)} frames of a {duration_seconds} s transition.", flush=True
                )
                if is_even:
                    break
                print("This machine dropped too many of them.", flush=True)
            encode(frames, Path(folder, f"{name}.mp4"))


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    try:
        main(sys.argv[1], sys.argv[2])
    except (BrowserError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Recording failed: {error}")
