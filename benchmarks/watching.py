"""What the dashboard's viewers cost: `run --web` under 0, 1 and 10 of them (Linux).

python -m benchmarks.watching
"""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from urllib.parse import quote, urlsplit

from benchmarks.theatre import Stage, usage
from orguard.video import VideoFile
from orguard.video.demo import write_demo_clip
from tests.processes import Run, wait_until
from tests.servers import RtspServer, encode_h264

CAMERAS, CAMERA_FPS = [f"Theatre {number}" for number in range(1, 5)], 10
VIEWERS, WATCH_S = (0, 1, 10), 6
# As in the dashboard's scripts.
POLL_S, PICTURE_S = 0.4, 0.2


class Viewer(HTTPConnection):
    """Not httpx, which would take more of the cores for a request than the server does."""

    def __init__(self, run: Run) -> None:
        super().__init__(urlsplit(run.url).netloc)
        self._headers = {"Authorization": f"Bearer {run.address.split('#token=')[1]}"}

    def get(self, path: str) -> bytes:
        self.request("GET", quote(path, safe="/?="), headers=self._headers)
        response = self.getresponse()
        assert response.status == 200, f"{path}: {response.status}"
        return response.read()


def time_viewers(run: Run, viewers: int) -> tuple[float, float]:
    """Frames analysed a second, by all the cameras together, and orguard's CPU milliseconds for each."""
    done = threading.Event()

    def poll(path: str, pause_s: float) -> None:
        with closing(Viewer(run)) as viewer:
            while not done.wait(pause_s):
                viewer.get(path)

    def progress() -> tuple[int, float, float]:
        with closing(Viewer(run)) as viewer:
            rooms = json.loads(viewer.get("/api/rooms"))["rooms"]
        return sum(room["pace"]["frames"] for room in rooms), time.monotonic(), usage(run)[3]

    page = [("/api/rooms", POLL_S), *((f"/api/picture?room={room}", PICTURE_S) for room in CAMERAS)]
    with ThreadPoolExecutor(1 + viewers * len(page)) as pool:
        polls = [pool.submit(poll, *request) for request in page * viewers]
        try:
            before, _, after = progress(), time.sleep(WATCH_S), progress()
        finally:
            done.set()
    for each in polls:
        each.result()
    frames, seconds, cpu_s = (end - start for start, end in zip(before, after, strict=True))
    return frames / seconds, 1000 * cpu_s / frames


def time_dashboard(stage: Stage) -> list[str]:
    write_demo_clip(demo := stage.folder / "demo.avi")
    clip = encode_h264((frame.bgr for frame in VideoFile(demo)), stage.folder / "demo.mp4", CAMERA_FPS)
    run = stage.run(dict.fromkeys(CAMERAS, stage.keep(RtspServer(stage.folder, clip)).url))
    viewer = stage.keep(Viewer(run))
    wait_until(
        lambda: time.sleep(0.5) or all(room["pace"]["fps"] for room in json.loads(viewer.get("/api/rooms"))["rooms"])
    )
    return ["{:.0f} fps, {:.1f} ms of CPU each".format(*time_viewers(run, viewers)) for viewers in VIEWERS]


def main() -> None:
    with ExitStack() as stack:
        for viewers, figures in zip(VIEWERS, time_dashboard(Stage(stack)), strict=True):
            print(f"| {len(CAMERAS)} VGA streams, {viewers} viewers | {figures} |")


if __name__ == "__main__":
    main()
