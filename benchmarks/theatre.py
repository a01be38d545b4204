"""Trials of `orguard run` and its default detector against real mediamtx and mosquitto on loopback (Linux).

python -m benchmarks.theatre outages|independence|crashes|load|soak
"""

import os
import random
import signal
import sqlite3
import subprocess
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click
import cv2
import httpx
import numpy as np

from benchmarks.theatre_probe import stamp
from orguard.video import VideoFile
from orguard.video.demo import portrait, write_demo_clip
from tests.processes import Run, isolated, wait_until
from tests.servers import Broker, Receiver, RtspServer, Subscriber, encode_h264, program
from tests.stand_ins import MjpegCamera

ROOM_BACKS = Path(__file__).resolve().parents[2] / "shared/data/clips/room-backs.mp4"


class Stage:
    """A folder, and everything that a trial has started."""

    def __init__(self, stack: ExitStack) -> None:
        self.folder = Path(stack.enter_context(TemporaryDirectory()))
        self.keep: Callable[[Any], Any] = lambda thing: stack.enter_context(closing(thing))
        os.environ.update(isolated(self.folder))

    def rtsp_camera(self) -> RtspServer:
        """It shows the demo at 320x240 and 7.5 fps: one alarm and one clear in every 8 s."""
        if not (clip := self.folder / "demo.mp4").exists():
            write_demo_clip(self.folder / "demo.avi")
            frames = list(VideoFile(self.folder / "demo.avi"))[::2]
            encode_h264((cv2.resize(frame.bgr, (320, 240)) for frame in frames), clip, fps=7.5)
        return self.keep(RtspServer(self.folder, clip))

    def run(self, sources: dict[str, object], tables: str = "", *options: str, prelude: str = "") -> Run:
        cameras = "".join(f'[[cameras]]\nname = "{name}"\nsource = "{source}"\n' for name, source in sources.items())
        (config := self.folder / "orguard.toml").write_text(cameras + tables)
        return self.keep(Run("--config", config, "--web", "--port", 0, *options, prelude=prelude, stand_in=False))

    def ask_record(self, query: str) -> list[Any]:
        with closing(sqlite3.connect(self.folder / "record.sqlite3")) as database:
            return [row[0] for row in database.execute(query)]


def seconds_until(run: Run, kind: str, cause: Callable[[], object], camera: str | None = None) -> float:
    run.skip_printed()
    began = time.monotonic()
    cause()
    run.await_event(kind, camera)
    return time.monotonic() - began


def figures(values: list[float]) -> str:
    return ", ".join(f"{value:.1f}" for value in values)


def usage(run: Run) -> tuple[float, int, int, float]:
    """Resident MB, threads, file handles, and CPU seconds so far."""
    folder = Path(f"/proc/{run.process.pid}")
    fields = (folder / "stat").read_text().split()
    cpu_s = (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")
    return int(fields[23]) * os.sysconf("SC_PAGESIZE") / 1e6, int(fields[19]), len(list(folder.glob("fd/*"))), cpu_s


@click.group(help=__doc__)
@click.pass_context
def main(context: click.Context) -> None:
    context.obj = Stage(context.with_resource(ExitStack()))


@main.command()
@click.option("--rounds", default=3, show_default=True)
@click.pass_obj
def outages(stage: Stage, rounds: int) -> None:
    """The RTSP server is killed, paused and restored; then a camera's picture is spoilt in each way."""
    server, picture = stage.rtsp_camera(), cv2.resize(portrait(masked=True), (240, 240))
    camera = stage.keep(MjpegCamera(picture))
    run = stage.run({"rtsp": server.url, "mjpeg": camera.url})
    run.await_event("alarm", "rtsp")

    def show(bgr: np.ndarray, state: str = "up") -> Callable[[], None]:
        return lambda: vars(camera).update(bgr=bgr, state=state)

    print("| Failure | To `fault`, s | From its end to `recovered`, s |\n|---|---|---|")
    for name, room, begin, end in (
        ("RTSP server killed", "rtsp", server.close, server.start),
        ("RTSP server paused", "rtsp", server.pause, server.resume),
        ("Frozen", "mjpeg", show(picture, "frozen"), show(picture)),
        ("Covered", "mjpeg", show(np.full_like(picture, 90)), show(picture)),
        ("Dark", "mjpeg", show(picture // 12), show(picture)),
        ("Blown out", "mjpeg", show(cv2.add(picture, (235, 235, 235))), show(picture)),
    ):
        faults, recoveries = [], []
        for _ in range(rounds if room == "rtsp" else 1):
            faults.append(seconds_until(run, "fault", begin, room))
            time.sleep(3)
            recoveries.append(seconds_until(run, "recovered", end, room))
            if room == "rtsp":
                run.await_event("alarm", room)
        print(f"| {name} | {figures(faults)} | {figures(recoveries)} |", flush=True)
    faults = sum(event["event"] == "fault" for event in run.events)
    print(f"An alarm followed each RTSP recovery. Faults: {faults} for {2 * rounds + 4} failures.")


@main.command()
@click.option("--rounds", default=4, show_default=True)
@click.pass_obj
def independence(stage: Stage, rounds: int) -> None:
    """One camera reconnects: alone, and then beside a paused server and a device whose opening never returns."""
    first, second = stage.rtsp_camera(), stage.rtsp_camera()
    os.mkfifo(stuck := stage.folder / "stuck")
    print("| Beside it | From restart to `recovered`, s | Longest delay afterwards, s |\n|---|---|---|")
    for name, others in (("Nothing", {}), ("Two hung cameras", {"paused": first.url, "stuck": stuck})):
        run = stage.run({"room": second.url} | others)
        run.await_event("alarm", "room")
        if others:
            seconds_until(run, "fault", first.pause, "paused")
        recoveries, delays = [], []
        for _ in range(rounds):
            seconds_until(run, "fault", second.close, "room")
            recoveries.append(seconds_until(run, "recovered", second.start, "room"))
            time.sleep(6)
            delays.append(httpx.get(f"{run.url}/api/rooms").json()["rooms"][0]["pace"]["delay_s"])
        print(f"| {name} | {figures(recoveries)} | {max(delays):.2f} |", flush=True)
        run.close()


@main.command()
@click.option("--kills", default=20, show_default=True)
@click.pass_obj
def crashes(stage: Stage, kills: int) -> None:
    """orguard is killed soon after an alarm, again and again. In two runs of three, broker and webhook are down."""
    camera = stage.keep(MjpegCamera(cv2.resize(portrait(masked=False), (240, 240))))
    broker, receiver = stage.keep(Broker(stage.folder)), stage.keep(Receiver())
    subscriber, chance = stage.keep(Subscriber(broker)), random.Random(0)
    settings = {"room": camera.url}, f"[alarm]\nhold_s = 0.3\n[rules]\nreminder_s = 1\n{broker.table}{receiver.table}"
    printed, checks = set(), []
    for kill in range(kills):
        if kill % 3 == 0:
            broker.stop()
            receiver.status = 503
        elif kill % 3 == 2:
            broker.start()
            receiver.status = 204
        run = stage.run(*settings)
        run.await_event("alarm")
        time.sleep(chance.choice([0, 0.005, 0.02, 0.3, 1.5]) * chance.random())
        run.close()
        printed |= {event["id"] for event in run.events}
        checks += stage.ask_record("PRAGMA integrity_check")
    if broker.process.poll() is not None:
        broker.start()
    receiver.status, run = 204, stage.run(*settings)
    run.await_event("alarm")
    wait_until(lambda: not stage.ask_record("SELECT 1 FROM outbox"))
    run.finish(signal.SIGTERM)
    time.sleep(3)

    recorded = set(stage.ask_record("SELECT id FROM events"))
    alarms = set(stage.ask_record("SELECT id FROM events WHERE kind = 'alarm'"))
    cleared = stage.ask_record("SELECT alarm_id FROM events WHERE kind = 'cleared'")
    print(f"{kills} kills; the database was whole after {checks.count('ok')}")
    print(f"{len(recorded)} events recorded; printed but not recorded: {len(printed - recorded)}")
    print(f"{len(alarms)} alarms, {len(cleared)} clears, {len(alarms - set(cleared))} left open")
    for name, events in (("MQTT", subscriber.heard("event")), ("webhook", receiver.accepted)):
        ids = [event["id"] for event in events]
        print(f"{name}: {len(recorded - set(ids))} missing, {len(ids) - len(set(ids))} repeated")


def busiest_part(clip: Path, length_s: float) -> Iterator[np.ndarray]:
    """The frames of the stretch with the most movement, for ever."""
    video = VideoFile(clip)
    small = np.array([cv2.resize(frame.bgr, (80, 60), interpolation=cv2.INTER_AREA) for frame in video], np.int16)
    movement = (np.abs(np.diff(small, axis=0)) > 12).sum((1, 2, 3))
    length = min(round(length_s * video.fps), len(movement))
    first = np.convolve(movement, np.ones(length), "valid").argmax()
    frames = [frame.bgr for frame in video if first <= frame.index < first + length]
    return (frames[index % length] for index in count())


def broadcast(frames: Iterator[np.ndarray], url: str, fps: float, done: threading.Event) -> None:
    source = f"-v error -probesize 32 -f rawvideo -pix_fmt bgr24 -s 640x480 -r {fps} -i - -threads 1 -pix_fmt yuv420p"
    sink = f"-c:v libx264 -preset superfast -tune zerolatency -g {fps:.0f} -f rtsp -rtsp_transport tcp {url}"
    with subprocess.Popen([program("ffmpeg"), *source.split(), *sink.split()], stdin=subprocess.PIPE) as encoder:
        began = time.monotonic()
        for index, bgr in enumerate(frames):
            if done.wait(began + index / fps - time.monotonic()):
                return
            encoder.stdin.write(stamp(bgr).tobytes())


@main.command()
@click.option("--cameras", default=8, show_default=True)
@click.option("--seconds", default=20, show_default=True)
@click.option("--no-motion", is_flag=True)
@click.option("--clip", type=click.Path(exists=True, path_type=Path), default=ROOM_BACKS, help="A VGA video.")
@click.pass_obj
def load(stage: Stage, cameras: int, seconds: int, no_motion: bool, clip: Path) -> None:
    """Every camera plays the clip's busiest part at the same moment. The delay runs from before the encoder."""
    server, done, log = stage.keep(RtspServer(stage.folder)), threading.Event(), stage.folder / "delays"
    sending = busiest_part(clip, seconds), server.publishing_url, VideoFile(clip).fps, done
    (sender := threading.Thread(target=broadcast, args=sending, daemon=True)).start()
    probe = f"from benchmarks.theatre_probe import install; install({str(log)!r})"
    run = stage.run(
        dict.fromkeys(map(str, range(cameras)), server.url), "", *["--no-motion"] * no_motion, prelude=probe
    )

    client = stage.keep(httpx.Client(base_url=run.url))

    def paces() -> np.ndarray:
        rooms = client.get("/api/rooms").json()["rooms"]
        return np.array([[room["pace"]["frames"], room["pace"]["dropped"]] for room in rooms])

    wait_until(lambda: time.sleep(0.5) or paces()[:, 0].min() >= 15)
    before, cpu_s, began = paces(), usage(run)[3], time.time()
    run.skip_printed()
    time.sleep(seconds)
    (analysed, dropped), (megabytes, *_, later_cpu_s), ended = (paces() - before).T, usage(run), time.time()
    faults = sum(event["event"] == "fault" for event in run.finish(signal.SIGTERM)[1])
    done.set()
    sender.join()
    times, _, delays = np.loadtxt(log).T
    delays, shares = delays[(times > began) & (times < ended)], dropped / (analysed + dropped)
    print("| Cameras | Motion | fps, least to most | Dropped | Delay: median, most, s | Cores | MB | Faults |")
    print(
        f"| {cameras} | {'off' if no_motion else 'on'} "
        f"| {analysed.min() / (ended - began):.1f} to {analysed.max() / (ended - began):.1f} "
        f"| {shares.min():.0%} to {shares.max():.0%} | {np.median(delays):.2f}, {delays.max():.2f} "
        f"| {(later_cpu_s - cpu_s) / (ended - began):.2f} | {megabytes:.0f} | {faults} |"
    )


@main.command()
@click.option("--minutes", default=30, show_default=True)
@click.pass_obj
def soak(stage: Stage, minutes: int) -> None:
    """Two cameras, every output and the dashboard. Each minute one server is killed and one paused, and the broker."""
    killed, paused = stage.rtsp_camera(), stage.rtsp_camera()
    broker, receiver = stage.keep(Broker(stage.folder)), stage.keep(Receiver())
    run = stage.run({"a": killed.url, "b": paused.url}, f"[record]\nsnapshots = true\n{broker.table}{receiver.table}")
    began = time.monotonic()
    print("| Minute | MB | Threads | File handles | Recoveries so far | Alarms so far |\n|---|---|---|---|---|---|")
    with httpx.Client(base_url=run.url, timeout=30) as client:

        def browse_until(second: float) -> None:
            while time.monotonic() < began + second:
                for path in ("/api/rooms", "/api/picture?room=a", "/api/history", "/metrics"):
                    client.get(path)
                time.sleep(2)

        for minute in range(minutes):
            browse_until(60 * minute + 15)
            for failure in (killed.close, paused.pause, broker.stop):
                failure()
            browse_until(60 * minute + 30)
            for repair in (killed.start, paused.resume, broker.start):
                repair()
            browse_until(60 * minute + 60)
            megabytes, threads, handles, _ = usage(run)
            kinds = [event["event"] for event in run.events]
            counts = f"{kinds.count('recovered')} | {kinds.count('alarm')}"
            print(f"| {minute + 1} | {megabytes:.1f} | {threads} | {handles} | {counts} |", flush=True)
    print(f"Exit status {run.finish(signal.SIGTERM)[0]}; undelivered: {len(stage.ask_record('SELECT 1 FROM outbox'))}")


if __name__ == "__main__":
    main()
