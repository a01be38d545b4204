"""A room's page as its annunciator. What the browser plays goes through a real sound server, and is listened to."""

import os
import subprocess
import time

import cv2
import numpy as np
import pytest
from playwright.sync_api import expect

from tests.conftest import QUIET_BROWSER
from tests.processes import wait_until
from tests.record.builders import column
from tests.servers import program
from tests.web.firefox import Firefox
from tests.web.rooms import BARE, EMPTY, ROOM_TOKEN, TWO_BARE, button, kinds, tables

RATE = 8000
# Only one of the two chimes reaches each of these pitches.
PITCHES = {"alarm": (600, 900), "fault": (250, 450)}


class SoundServer:
    """PulseAudio with one silent output, where PULSE_SERVER names it, and a recording of that output."""

    def __init__(self, folder):
        address, self._recording, self._taken = os.environ["PULSE_SERVER"], folder / "heard.raw", 0
        socket = address.removeprefix("unix:")
        modules = [f"module-null-sink rate={RATE}", f"module-native-protocol-unix socket={socket} auth-anonymous=1"]
        server = [program("pulseaudio"), "-n", "--exit-idle-time=-1", *(f"--load={module}" for module in modules)]
        home = os.environ | {"HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)}
        self._processes = [subprocess.Popen(server, env=home, stderr=subprocess.DEVNULL)]
        wait_until(lambda: os.access(socket, os.F_OK))
        recorder = [program("parec"), "--device=null.monitor", f"--rate={RATE}", "--channels=1", "--latency-msec=100"]
        with self._recording.open("wb") as file:
            self._processes.append(subprocess.Popen(recorder, env=home, stdout=file))

    def heard(self):
        """The chimes in what has been played since the last call."""
        time.sleep(0.3)
        samples = np.fromfile(self._recording, np.int16, offset=2 * self._taken)
        self._taken += len(samples)
        if np.abs(samples).max(initial=0) < 3000:
            return set()
        pitch = np.abs(np.fft.rfft(samples)).argmax() * RATE / len(samples)
        return {name for name, (low, high) in PITCHES.items() if low < pitch < high}

    def close(self):
        for process in reversed(self._processes):
            process.terminate()
            process.wait()


class Chromium:
    """With its sound on, and with the methods of `Firefox`."""

    def __init__(self, browser_type):
        options = {"executable_path": program("chromium"), "args": QUIET_BROWSER, "env": os.environ.copy()}
        self._browser = browser_type.launch(**options, ignore_default_args=["--mute-audio"])
        self._page = self._browser.new_page()
        self._page.context.grant_permissions(["screen-wake-lock"])
        self._tools = self._page.context.new_cdp_session(self._page)
        self.open, self.press, self.close = self._page.goto, self._page.keyboard.press, self._browser.close

    def evaluate(self, expression):
        """Playwright's own would count as a user's gesture, and so allow sound."""
        return self._tools.send("Runtime.evaluate", {"expression": expression})["result"].get("value")


@pytest.mark.parametrize("name", ["Chromium", "Firefox"])
def test_the_page_sounds_for_its_own_room_and_for_the_loss_of_orguard(serve, browser, keep, tmp_path, name):
    site = serve(tables("OR 1", keys=f'token = "{ROOM_TOKEN}"') + tables("OR 2"))
    site.feeds["OR 1"].show(EMPTY)
    site.feeds["OR 2"].show(BARE)
    speaker = keep(SoundServer(tmp_path))
    screen = keep(Chromium(browser.browser_type) if name == "Chromium" else Firefox(tmp_path))

    def text(selector):
        time.sleep(0.1)
        return screen.evaluate(f"document.querySelector('{selector}')?.innerText") or ""

    screen.open(f"{site.url}/#token={ROOM_TOKEN}")
    wait_until(lambda: "NO SOUND until you touch" in text("#annunciator"))
    assert not site.statuses()[0].page_listening
    screen.press("b")
    # It would add that the screen may sleep.
    wait_until(lambda: text("#annunciator") == "Sound is on. Any key acknowledges.")
    wait_until(lambda: site.statuses()[0].page_listening)
    assert (speaker.heard(), "OR 2" in text("body"), site.statuses()[1].page_listening) == (set(), False, False)

    site.feeds["OR 1"].show(BARE)
    assert wait_until(speaker.heard) == {"alarm"}
    wait_until(lambda: screen.evaluate("document.querySelector('.face img').naturalWidth"))
    screen.press("b")
    wait_until(lambda: "Acknowledged" in text(".detail"))
    assert [status.sound for status in site.statuses()] == [None, "alarm"]

    site.stop_serving()
    wait_until(lambda: "fault" in speaker.heard())
    assert "OFFLINE" in text("#attention")


def test_a_pedal_acknowledges_and_never_presses_the_button_that_was_last_clicked(serve, page):
    site = serve(tables("OR 1", "OR 2"))
    site.feeds["OR 1"].show(EMPTY)
    page.goto(f"{site.address}&room=OR+1")
    for key in ("Enter", " ", "PageDown"):
        button(page, "Test alarm").click()
        expect(page.locator(".state:visible")).to_have_text("TEST ALARM")
        page.keyboard.press(key)
        expect(page.locator(".state:visible")).to_have_text("WATCHING")
        page.keyboard.press(key)
    button(page, "All rooms").click()
    site.feeds["OR 1"].show(BARE)
    expect(page.locator(".state").first).to_have_text("NO MASK")
    page.keyboard.press("Enter")
    expect(page.locator("#annunciator")).to_be_hidden()
    assert (kinds(site).count("alarm"), kinds(site).count("acknowledged")) == (4, 3)


def test_the_page_of_an_only_room_stays_its_page_when_another_is_added(serve, page, camera):
    site = serve(tables("OR 1"))
    site.feeds["OR 1"].show(BARE)
    page.goto(f"{site.address}&history=")
    expect(page.locator("#annunciator")).to_be_visible()
    button(page, "Back").click()
    page.evaluate("location.hash = ''")
    site.path.write_text(camera.table("OR 2") + site.path.read_text())
    assert site.reload().added == ["OR 2"]
    expect(page.locator("#annunciator")).to_contain_text("Sound is on for OR 1 only")
    site.feeds["OR 1"].show(TWO_BARE)
    expect(page.get_by_role("region", name="OR 1").locator(".detail")).to_have_text("2 people without a mask")
    page.keyboard.press("b")
    wait_until(lambda: page.wait_for_timeout(50) or site.rooms["OR 1"].status().acknowledged)
    assert not site.rooms["OR 2"].status().acknowledged


def test_a_page_fetches_its_chimes_again_after_a_reload(serve, page):
    site = serve(tables("OR 1"))
    for act in (lambda: page.goto(site.address), site.reload):
        with page.expect_response("**/api/sound?name=fault"):
            act()


def test_one_tap_says_that_one_of_two_is_a_patient_or_not_a_person(serve, page, record_file):
    site = serve(tables("OR 1"))
    site.feeds["OR 1"].show(TWO_BARE)
    first, second = site.statuses()[0].open_alarms
    page.goto(site.address)
    people = page.locator(".person")
    button(people.nth(1), "Patient").tap()
    expect(people).to_have_count(1)
    assert [alarm.id for alarm in site.statuses()[0].open_alarms] == [first.id]
    shown = cv2.imdecode(np.frombuffer(site.client.get("/api/picture?room=OR 1").content, np.uint8), cv2.IMREAD_COLOR)
    middles = [shown[round((y0 + y1) / 2), round((x0 + x1) / 2)] for x0, y0, x1, y1 in (first.box, second.box)]
    assert [red > 200 for _, _, red in middles] == [True, False]
    button(people, "Not a person").tap()
    expect(page.locator(".state")).to_have_text("WATCHING")
    site.feeds["OR 1"].show(TWO_BARE, 3)
    assert kinds(site).count("alarm") == 2
    wanted = {f"{first.id} false", f"{second.id} patient"}
    wait_until(lambda: set(column(record_file, "SELECT id || ' ' || verdict FROM verdicts")) == wanted)
