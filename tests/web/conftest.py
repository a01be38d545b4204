from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from orguard.config import Config
from orguard.monitor.supervisor import Supervisor
from orguard.video import open_source
from orguard.web.app import serving_dashboard
from orguard.web.signing_in import full_token
from tests.processes import PATIENCE_S, signed_in
from tests.stand_ins import SquareDetector
from tests.web.rooms import Feed, IdleSource

expect.set_options(timeout=1000 * PATIENCE_S)


@pytest.fixture
def serve(keep, configure, monkeypatch):
    """Gives the supervisor, with its `url`, the `address` that signs in, an HTTP `client` that has, its `events`,
    `feeds` by camera, its config's `path`, and `stop_serving`.
    """
    monkeypatch.setattr("orguard.monitor.room.TEST_ALARM_S", 600)  # a busy browser could miss its 5 s

    def serve(text, web="", chime=False, review=lambda config: None):
        quiet = "" if chime else "[chime]\nenabled = false"
        path = configure(f"{text}\n[alarm]\nhold_s = 0.3\n[web]\nport = 0\n{web}\n{quiet}")
        config, events, detector = Config.load(path), [], SquareDetector()
        cameras = [
            (camera, IdleSource() if camera.source.endswith("idle") else open_source(camera, patient=True))
            for camera in config.cameras
        ]
        site = keep(Supervisor(cameras, detector, config, events.append, reread=lambda: (Config.load(path), detector)))
        site.start()
        site.url = stack.enter_context(serving_dashboard(site, review(config))).rstrip("/")
        site.address = f"{site.url}/#token={full_token(config.web)}"
        site.client = keep(signed_in(site.address, verify=False))
        site.events, site.path, site.stop_serving = events, path, stack.close
        site.feeds = {name: Feed(room, name) for room in site.rooms.values() for name in room.cameras}
        return site

    with ExitStack() as stack:
        yield serve


@pytest.fixture
def page(browser):
    """A touch screen with a mouse, on which any script error fails the test."""
    size = {"width": 1280, "height": 720}
    page, errors = browser.new_page(viewport=size, has_touch=True, ignore_https_errors=True), []
    page.on("pageerror", lambda error: errors.append(error))
    page.set_default_timeout(1000 * PATIENCE_S)
    yield page
    page.close()
    assert not errors
