"""Trials of `orguard run` and its default detector against real mediamtx and mosquitto on loopback (Linux).

python -m benchmarks.theatre outages|independence|crashes|soak
"""

import os
import random
import signal
import sqlite3
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click
import cv2
import numpy as np

from orguard.video import VideoFile
from orguard.video.demo import portrait, write_demo_clip
from tests.processes import Run, isolated, signed_in, wait_until
from tests.servers import Broker, Receiver, RtspServer, Subscriber, encode_h264
from tests.stand_ins import MjpegCamera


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

    def run(self, sources: dict[str, object], tables: str = "", *options: str) -> Run:
        cameras = "".join(f'[[cameras]]\nname = "{name}"\nsource = "{source}"\n' for name, source in sources.items())
        (config := self.folder / "orguard.toml").write_text(cameras + tables)
        return self.keep(Run("--config", config, "--web", "--port", 0, *options, stand_in=False))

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
            delays.append(stage.keep(signed_in(run.address)).get("/api/rooms").json()["rooms"][0]["pace"]["delay_s"])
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
    with signed_in(run.address) as client:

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
