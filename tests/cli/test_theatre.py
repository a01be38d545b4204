"""`run` as a real process, against mediamtx and mosquitto, when things go wrong."""

import re
import resource
import signal
import time

import httpx

from orguard.detection import Label
from tests.processes import wait_until
from tests.record.builders import column
from tests.servers import Broker, Receiver, RtspServer, Subscriber, encode_h264
from tests.stand_ins import scene, with_noise, write_video

BARE, MASKED = scene((Label.NO_MASK, 100, 100)), scene((Label.MASK, 100, 100))
QUICK = "[alarm]\nhold_s = 0.3\nclear_masked_s = 0.3\n"


def test_an_rtsp_server_is_killed_paused_and_restored_and_its_password_shows_nowhere(
    start, keep, configure, tmp_path, record_file
):
    clip = encode_h264(map(with_noise, [BARE] * 10 + [MASKED] * 10), tmp_path / "clip.mp4")
    server = keep(RtspServer(tmp_path, clip))
    wrong = server.url.replace(server.PASSWORD, f"{server.PASSWORD}-mistyped")
    cameras = f'[[cameras]]\nsource = "{server.url}"\n[[cameras]]\nname = "locked out"\nsource = "{wrong}"\n'
    run = start("--config", configure(cameras + QUICK))
    room = run.await_event("alarm")["camera"]
    for fail, repair, silence_s in ((server.close, server.start, 0), (server.pause, server.resume, 2)):
        fail()
        fault = run.await_event("fault", room)
        time.sleep(silence_s)  # past the read's timeout, at which FFmpeg gives up the frame that it was holding
        assert [event for event in run.events if event["camera"] == room][-1] == fault
        repair()
        run.await_event("recovered", room)
        run.await_event("alarm", room)
    status, _, errors = run.finish(signal.SIGTERM)
    assert status == 0
    assert [event["event"] for event in run.events if event["camera"] == "locked out"] == ["fault", "summary"]
    assert server.PASSWORD not in f"{run.events}{errors}{record_file.read_bytes()}"


def test_kills_and_a_dead_broker_lose_nothing_and_leave_no_alarm_open(
    start, keep, configure, camera, tmp_path, record_file
):
    broker = keep(Broker(tmp_path))
    subscriber, config = keep(Subscriber(broker)), configure(camera.table() + QUICK + broker.table)
    first = start("--config", config)
    subscriber.await_state("alarm")
    first.close()
    subscriber.await_state("offline")
    broker.stop()
    second = start("--config", config)
    unsent = second.await_event("alarm")
    second.close()
    camera.bgr = MASKED
    start("--config", config)
    wait_until(lambda: len(column(record_file, "SELECT 1 FROM events WHERE kind = 'started'")) == 3)
    broker.start()
    subscriber.await_state("watching")
    recorded = set(column(record_file, "SELECT id FROM events"))
    wait_until(lambda: recorded | {unsent["id"]} <= {event["id"] for event in subscriber.heard("event")})
    alarms = column(record_file, "SELECT id FROM events WHERE kind = 'alarm' ORDER BY seq")
    assert column(record_file, "SELECT alarm_id FROM events WHERE kind = 'cleared' ORDER BY seq") == alarms
    assert column(record_file, "PRAGMA integrity_check") == ["ok"]


def test_a_disk_that_takes_no_more_stops_no_alarm_and_loses_no_event(
    start, keep, configure, camera, record_file, tmp_path
):
    receiver, camera.bgr = keep(Receiver()), MASKED
    config = configure(camera.table() + QUICK + receiver.table)
    run = start("--config", config, "--web", "--port", 0, "--out", tmp_path / "video.avi")
    wait_until(lambda: httpx.get(f"{run.url}/health").json()["ok"] and receiver.accepted)
    limits = resource.prlimit(run.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(run.process.pid, resource.RLIMIT_FSIZE, (1, limits[1]))
    camera.bgr = BARE
    alarm = run.await_event("alarm")
    wait_until(lambda: alarm["id"] in [event["id"] for event in receiver.accepted])
    wait_until(lambda: "record: " in httpx.get(f"{run.url}/health").text)
    resource.prlimit(run.process.pid, resource.RLIMIT_FSIZE, limits)
    wait_until(lambda: alarm["id"] in column(record_file, "SELECT id FROM events"))
    assert "the alarm goes on" in run.errors


def test_a_reader_that_never_reads_holds_up_neither_alarms_nor_the_stop(start, keep, configure, camera):
    receiver = keep(Receiver())
    jam = "import os; _, pipe = os.pipe(); os.set_blocking(pipe, False); os.write(pipe, bytes(2**20))"
    jam += "; os.set_blocking(pipe, True); os.dup2(pipe, 1)"
    run = start("--config", configure(camera.table() + QUICK + receiver.table), prelude=jam)
    wait_until(lambda: "alarm" in [event["event"] for event in receiver.accepted])
    camera.bgr = MASKED
    wait_until(lambda: "cleared" in [event["event"] for event in receiver.accepted])
    assert run.finish(signal.SIGTERM)[0] == 0


def test_with_no_config_it_connects_only_to_the_camera_and_stores_no_picture(start, camera, record_file):
    spy = "sys.addaudithook(lambda name, to: name == 'socket.connect' and print('connects', to[1][1], file=sys.stderr))"
    run = start("--camera", camera.url, prelude=spy)
    run.await_event("alarm")
    errors = run.finish(signal.SIGTERM)[2]
    assert set(re.findall(r"connects (\S+)", errors)) == {str(httpx.URL(camera.url).port)}
    written = {file.name for file in record_file.parent.iterdir() if file.stat().st_size}
    assert written == {record_file.name, "reserved-space"}
    assert column(record_file, "SELECT count(*) FROM evidence") == [0]
    assert column(record_file, "SELECT count(*) FROM snapshots") == [0]
    assert column(record_file, "SELECT kind FROM events ORDER BY seq")[-2:] == ["cleared", "stopped"]


def test_files_are_analysed_side_by_side_and_reach_neither_record_nor_outputs(
    start, keep, configure, tmp_path, record_file
):
    receiver = keep(Receiver())
    write_video(tmp_path / "a.avi", [BARE] * 20)
    cameras = "".join(f'[[cameras]]\nname = "{name}"\nsource = "a.avi"\n' for name in ("plain", "zoned"))
    config = configure(f"{cameras}ignore = [[[0, 0], [0.5, 0], [0.5, 1], [0, 1]]]\n{receiver.table}")
    status, events, _ = start("--config", config).finish()
    story = [(event["event"], event["camera"]) for event in events]
    assert (status, story) == (0, [("alarm", "plain"), ("summary", "plain"), ("summary", "zoned")])
    assert (list(record_file.parent.iterdir()), receiver.asked) == ([], [])
