"""A suite of rooms with two RTSP cameras each, a broker, and a page in each room. For a test and a benchmark."""

import signal
import time
from dataclasses import dataclass
from itertools import pairwise
from urllib.parse import quote

import numpy as np

from orguard.record.schema import reading
from tests.processes import Run, signed_in, wait_until
from tests.servers import Broker, RtspServer, Subscriber, encode_h264
from tests.stand_ins import with_noise

CAMERA_FPS = 10
# It counts what a page plays. That this reaches a loudspeaker is shown by tests/web/test_annunciator.py.
_LISTENER = """
window.heard = { started: 0, stopped: 0 };
for (const [method, count] of [["start", "started"], ["stop", "stopped"]]) {
  const original = AudioBufferSourceNode.prototype[method];
  AudioBufferSourceNode.prototype[method] = function () { heard[count]++; return original.call(this); };
}
"""


@dataclass
class Outcome:
    """`silenced_s` runs from the key to `sound` OFF, and `added_s` from SIGHUP until the new room is watched."""

    silenced_s: float
    added_s: float
    watched_s: float
    frames: int
    dropped: int


def run_suite(folder, keep, browser, rooms, masked, bare, stand_in, settings=""):
    """Raise an alarm in T1, acknowledge it with a key and add a room, and assert what each room should notice."""
    urls = {}
    for name, bgr in (("masked", masked), ("bare", bare)):
        clip = encode_h264(_swaying(bgr), folder / f"{name}.mp4", CAMERA_FPS)
        urls[name] = keep(RtspServer(folder, clip)).url
    subscriber = keep(Subscriber(broker := keep(Broker(folder))))
    names = [f"T{number}" for number in range(1, rooms + 2)]
    first, *others, added = names

    def configure(rooms):
        text = f'machine = "rack"\n{settings}\n{broker.table}control = true\n[record]\npath = "record.sqlite3"\n'
        for room in rooms:
            own = f'token = "the-token-of-room-{room}"\n' + 'arming = "manual"\n' * (room == first)
            table = f'[[cameras]]\nroom = "{room}"\nsource = "{urls["bare" if room == first else "masked"]}"\n'
            text += f'{table}name = "door"\n{own}{table}name = "table"\n'
        (folder / "suite.toml").write_text(text)
        return folder / "suite.toml"

    run = keep(Run("--config", configure(names[:-1]), "--web", "--port", 0, "--no-chime", stand_in=stand_in))
    client = keep(signed_in(run.address))

    def statuses():
        time.sleep(0.2)
        return {room["room"]: room for room in client.get("/api/rooms").json()["rooms"]}

    def is_watched(room):
        return room["state"] in ("watching", "disarmed") and room["pace"]["frames"] >= 2 * len(room["cameras"])

    pages = {room: _open_page(keep, browser, run.url, room) for room in names[:-1]}
    try:
        wait_until(lambda: all(map(is_watched, statuses().values())))
    except AssertionError as error:
        raise AssertionError({name: room["fault"] or room["state"] for name, room in statuses().items()}) from error
    began, before = time.time(), statuses()
    run.skip_printed()
    played = {room: page.evaluate("heard.started") for room, page in pages.items()}

    subscriber.publish(f"orguard/rack/{first}/command", "arm")
    subscriber.await_switches(first, sound="ON", alarm="ON")
    wait_until(lambda: pages[first].evaluate("heard.started") > played[first])
    pressed = time.monotonic()
    pages[first].keyboard.press("b")
    subscriber.await_switches(first, sound="OFF", alarm="ON")
    silenced_s = time.monotonic() - pressed
    wait_until(lambda: pages[first].evaluate("heard.started == heard.stopped"))

    configure(names)
    asked = time.monotonic()
    run.process.send_signal(signal.SIGHUP)
    wait_until(lambda: added in (now := statuses()) and is_watched(now[added]))
    added_s = time.monotonic() - asked
    subscriber.await_switches(added, sound="OFF", fault="OFF")
    ended, after = time.time(), statuses()

    assert (after[first]["alarms"], after[first]["acknowledged"]) == (1, True), run.events
    assert {room: page.evaluate("heard.started") - played[room] for room, page in pages.items()} == {
        room: int(room == first) for room in pages
    }
    assert not any("ON" in subscriber.payloads(f"{room}/sound") for room in others)
    status, events, errors = run.finish(signal.SIGTERM)
    assert status == 0, errors
    told = [(event["room"], event["event"]) for event in events if event["event"] != "summary"]
    assert [each for each in told if each[0] != added] == [
        (first, kind) for kind in ("armed", "alarm", "acknowledged")
    ], events
    for room in others:
        _assert_watched(folder / "record.sqlite3", room, began, ended)
    frames, dropped = (
        sum(after[room]["pace"][count] - before[room]["pace"][count] for room in others)
        for count in ("frames", "dropped")
    )
    return Outcome(silenced_s, added_s, ended - began, frames, dropped)


def _swaying(bgr):
    """Four seconds of a picture that moves a little. A still one in a loop is what a frozen camera sends."""
    for turn in np.linspace(0, 2 * np.pi, 4 * CAMERA_FPS, endpoint=False):
        yield with_noise(np.roll(bgr, round(3 * np.sin(turn)), axis=1))


def _open_page(keep, browser, url, room):
    page = keep(browser.new_page(viewport={"width": 640, "height": 480}))
    page.add_init_script(_LISTENER)
    page.goto(f"{url}/#room={quote(room)}&token=the-token-of-room-{room}")
    wait_until(lambda: page.keyboard.press("b") or "Sound is on" in page.locator("#annunciator").inner_text())
    return page


def _assert_watched(record, room, began, ended):
    with reading(record) as database:
        query = "SELECT began, ended, state FROM spans WHERE room = ? AND ended > ? AND began < ? ORDER BY began"
        spans = database.execute(query, (room, began, ended)).fetchall()
    assert {state for _, _, state in spans} == {"watched"}, (room, spans)
    assert (spans[0][0] <= began, spans[-1][1] >= ended) == (True, True), (room, spans)
    assert all(earlier[1] == later[0] for earlier, later in pairwise(spans)), (room, spans)
