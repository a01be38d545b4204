"""Eight rooms with two RTSP cameras each and the default detector, with a broker and each room's page in Chromium.

An alarm must be heard in its own room only, one key must end it, and adding a ninth room must leave no gap.

python -m benchmarks.suite
"""

import os
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
from playwright.sync_api import sync_playwright

from orguard.video.demo import portrait
from tests.conftest import QUIET_BROWSER
from tests.processes import isolated
from tests.servers import program
from tests.suite import run_suite

ROOMS, SIDE = 8, 256
# So that two cores carry the servers and eight pages too, which in a hospital run on other machines.
SETTINGS = "analysis_fps = 3\n[web]\npictures = false"


def main() -> None:
    masked, bare = (cv2.resize(portrait(worn), (SIDE, SIDE), interpolation=cv2.INTER_AREA) for worn in (True, False))
    with TemporaryDirectory() as folder, sync_playwright() as playwright, ExitStack() as stack:
        os.environ.update(isolated(Path(folder)))
        browser = playwright.chromium.launch(executable_path=program("chromium"), args=QUIET_BROWSER)
        outcome = run_suite(
            Path(folder),
            lambda thing: stack.enter_context(closing(thing)),
            browser,
            ROOMS,
            masked,
            bare,
            False,
            SETTINGS,
        )
    print(f"| From the key to `sound` OFF | {outcome.silenced_s:.2f} s |")
    print(f"| From SIGHUP until room {ROOMS + 1} is watched | {outcome.added_s:.1f} s |")
    print(f"| The quiet rooms, watched without a gap | {outcome.watched_s:.0f} s |")
    print(f"| Their frames analysed, and dropped | {outcome.frames}, {outcome.dropped} |")


if __name__ == "__main__":
    main()
