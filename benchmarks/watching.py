"""The report and the history over 100,000 and 1,000,000 events, and `run --web` under 0, 1 and 10 viewers (Linux).

python -m benchmarks.watching
"""

import json
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from timeit import timeit
from urllib.parse import quote, urlsplit

from benchmarks.theatre import Stage, usage
from orguard.alarm import Event
from orguard.alarm.events import new_id, utc_time
from orguard.detection import Label
from orguard.record import store
from orguard.record.schema import open_for_writing
from orguard.record.settings import RecordSettings
from orguard.video import VideoFile
from orguard.video.demo import write_demo_clip
from tests.processes import Run, wait_until
from tests.servers import RtspServer, encode_h264

SIZES = (100_000, 1_000_000)
ROOMS = [f"Theatre {number}" for number in range(1, 9)]
RECORD_S = 89 * store.DAY_S
# More frames than two cores can scan, so that whatever the viewers cost shows in the rate.
CAMERAS, CAMERA_FPS = ROOMS[:4], 30
WATCH_S = 6
# As in the dashboard's scripts.
POLL_S, PICTURE_S = 0.4, 0.2


def write_record(path: Path, size: int) -> None:
    """The rooms take turns to have a breach, or one time in eleven a fault, evenly over 89 days up to now."""
    first, step_s = time.time() - RECORD_S, RECORD_S / (size // 2)
    body = Event("alarm", 1000.5, ROOMS[0], utc_time(first), 1, Label.NO_MASK, (212, 96, 340, 224), id=new_id())
    with closing(open_for_writing(path)) as database:
        database.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -200000")
        for room in ROOMS:
            store.register(database, room, RecordSettings(), [], first)
        # In SQL, since `store.add_event` would take a minute. The bodies are only there to fill the pages.
        database.executescript(f"""
            CREATE TEMP TABLE openings AS
            WITH RECURSIVE turns (turn) AS (SELECT 0 UNION ALL SELECT turn + 1 FROM turns LIMIT {size // 2})
            SELECT hex(randomblob(18)) AS id, 'Theatre ' || (1 + turn % {len(ROOMS)}) AS room, turn % 11 AS bare,
                {first} + turn * {step_s} AS at FROM turns;
            INSERT INTO events SELECT NULL, iif(ends, hex(randomblob(18)), id), room,
                iif(bare, iif(ends, 'cleared', 'alarm'), iif(ends, 'recovered', 'fault')), at + 9 * ends,
                iif(bare AND ends, id, NULL), '{json.dumps(body.to_record())}'
                FROM openings CROSS JOIN (SELECT 0 AS ends UNION ALL SELECT 1);
            INSERT INTO spans SELECT room, at, at + 9, 'blind' FROM openings WHERE NOT bare UNION ALL
                SELECT room, at + 9, at + {11 * len(ROOMS) * step_s}, 'watched' FROM openings WHERE NOT bare""")


def connect(run: Run) -> HTTPConnection:
    """Not httpx, which would take more of the cores for a request than the server does."""
    return HTTPConnection(urlsplit(run.url).netloc)


def get(connection: HTTPConnection, path: str) -> bytes:
    connection.request("GET", quote(path, safe="/?="))
    response = connection.getresponse()
    assert response.status == 200, f"{path}: {response.status}"
    return response.read()


def timed(work: Callable[[], object]) -> str:
    return f"{timeit(work, number=1):.2f} s"


def time_record(stage: Stage, record: Path) -> dict[str, str]:
    report = [Path(sys.executable).with_name("orguard"), "report", "--record", record, "--overwrite"]
    times = {
        " ".join(["`report", *words[:1]]) + "`": timed(
            partial(subprocess.run, [*report, *words], check=True, stdout=subprocess.DEVNULL, cwd=stage.folder)
        )
        for words in ([], ["--json"], ["--csv", "days.csv"], ["--html", "days.html"])
    }
    began = time.monotonic()
    run = stage.run(dict.fromkeys(ROOMS, "absent"), f'[record]\npath = "{record}"')
    connection = stage.keep(connect(run))
    wait_until(lambda: run.events and not json.loads(get(connection, "/api/rooms"))["outputs"]["record"]["waiting"])
    times["`run`, from its start to a recorded event"] = f"{time.monotonic() - began:.2f} s"
    for name, query in (("all rooms", ""), ("one room", f"?room={ROOMS[0]}")):
        times[f"History of {name}"] = timed(partial(get, connection, f"/api/history{query}"))
    run.close()
    return times


def time_viewers(run: Run, viewers: int) -> tuple[float, float]:
    """Frames analysed a second, by all the cameras together, and orguard's CPU milliseconds for each."""
    done = threading.Event()

    def poll(path: str, pause_s: float) -> None:
        with closing(connect(run)) as connection:
            while not done.wait(pause_s):
                get(connection, path)

    def progress() -> tuple[int, float, float]:
        with closing(connect(run)) as connection:
            rooms = json.loads(get(connection, "/api/rooms"))["rooms"]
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
    run = stage.run(dict.fromkeys(CAMERAS, stage.keep(RtspServer(stage.folder, clip)).url), "", "--no-motion")
    connection = stage.keep(connect(run))
    wait_until(
        lambda: (
            time.sleep(0.5) or all(room["pace"]["fps"] for room in json.loads(get(connection, "/api/rooms"))["rooms"])
        )
    )
    return ["{:.0f} fps, {:.1f} ms of CPU each".format(*time_viewers(run, viewers)) for viewers in (0, 1, 10)]


def main() -> None:
    with ExitStack() as stack:
        stage, columns = Stage(stack), []
        for size in SIZES:
            write_record(record := stage.folder / f"{size}.sqlite3", size)
            columns.append(time_record(stage, record))
        for what in columns[0]:
            print(f"| {what} ({SIZES[0]:,} events) | {columns[0][what]} | {columns[1][what]} |", flush=True)
        nobody, one, ten = time_dashboard(stage)
        print(f"| `run --web --no-motion`, {len(CAMERAS)} VGA streams, no viewer | {nobody} | |")
        print(f"| The same with 1 viewer | {one} | {ten} |")


if __name__ == "__main__":
    main()
