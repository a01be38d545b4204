import mimetypes
import re
import socket
import ssl
import time
import wave
from datetime import UTC, datetime, timedelta
from io import BytesIO
from pathlib import Path

import cv2
import httpx
import numpy as np
import pytest
from fastapi.testclient import TestClient
from prometheus_client.parser import text_string_to_metric_families

from orguard.config import WebSettings
from orguard.errors import OrguardError
from orguard.outputs.settings import ChimeSettings
from orguard.record import store
from orguard.review import alarms
from orguard.web.app import create_app
from orguard.web.server import listen
from orguard.web.sounds import wav_of
from tests.processes import signed_in, wait_until
from tests.record.builders import event, writing
from tests.servers import make_certificate
from tests.web.rooms import BARE, EMPTY, METRICS_TOKEN, ROOM_TOKEN, TOKEN, TOKENS, VIEW_TOKEN, bearing, tables

VIEWABLE = ["/api/rooms", "/api/picture?room=OR 1", "/api/history", "/api/events", "/api/days", "/metrics", "/health"]
PRIVATE = [*VIEWABLE, "/api/zones/picture?room=OR 1"]
DISARM = {"url": "/api/command?room=OR 1", "json": {"command": "disarm"}}
AROUND_THE_FACE = [[0.25, 0.35], [0.5, 0.35], [0.5, 0.65], [0.25, 0.65]]


def decoded(answer):
    return cv2.imdecode(np.frombuffer(answer.content, np.uint8), cv2.IMREAD_COLOR)


def shows_the_face(answer):
    return bool(cv2.inRange(decoded(answer), (0, 0, 230), (25, 25, 255)).any())


def test_other_sites_can_neither_read_nor_drive_it(serve):
    site = serve(tables("OR 1"))
    with signed_in(site.address) as client:
        for headers in (
            {"Host": "rebound.example"},
            {"Host": "127.0.0.1.rebound.example"},
            {"Origin": "http://other.example"},
            {"Origin": "http://127.0.0.1:1"},
            {"Origin": "null"},
            {"Sec-Fetch-Site": "cross-site"},
            {"Sec-Fetch-Site": "same-site"},
        ):
            assert {client.get(path, headers=headers).status_code for path in PRIVATE} == {403}
            assert client.post(**DISARM, headers=headers).status_code == 403
        assert client.post(**DISARM, headers={"Content-Type": "text/plain"}).status_code == 415
        assert client.get(DISARM["url"]).status_code == 405
        assert site.statuses()[0].mode == "armed"
        assert client.post(**DISARM, headers={"Origin": site.url}).json()["mode"] == "disarmed"


def test_tokens_over_https(serve, tmp_path):
    trust = ssl.create_default_context(cafile=make_certificate(tmp_path)[0])
    web = 'allowed_hosts = ["ward.example"]\ncert_file = "cert.pem"\nkey_file = "key.pem"'
    site = serve(tables("OR 1"), TOKENS + web)
    site.feeds["OR 1"].show(BARE)
    with httpx.Client(base_url=site.url, verify=trust) as client:

        def statuses(headers):
            return [client.get(path, headers=headers).status_code for path in PRIVATE]

        assert statuses({}) == statuses(bearing(TOKEN[:-1])) == [401] * 8
        assert statuses(bearing(METRICS_TOKEN)) == [401] * 5 + [200, 200, 401]
        assert statuses(bearing(VIEW_TOKEN)) == [200] * 7 + [403]
        assert statuses(bearing(TOKEN) | {"Host": "ward.example"}) == [200] * 8
        for token, status in ((METRICS_TOKEN, 401), (VIEW_TOKEN, 403)):
            assert client.post(**DISARM, headers=bearing(token)).status_code == status
            assert client.put("/api/zones?room=OR 1", json={}, headers=bearing(token)).status_code == status
            assert client.get("/api/snapshot?event=any", headers=bearing(token)).status_code == status
        assert client.get("/static/%2e%2e/app.py").status_code == 404


def test_a_rooms_token_reaches_no_other_room_on_any_route(serve):
    own = tables("OR 1", keys=f'token = "{ROOM_TOKEN}"')
    site = serve(own + tables("Secret") + "[record]\nsnapshots = true", chime=True, review=alarms.create_app)
    for feed in site.feeds.values():
        feed.show(BARE)
    alarm = wait_until(
        lambda: next((each for each in site.events if each.event == "alarm" and each.room == "Secret"), None)
    )
    wait_until(lambda: "Secret" in site.client.get("/health").text)
    apps = {"": create_app(site), "/review": alarms.create_app(site.config)}
    routes = [
        (method.upper(), prefix + path)
        for prefix, app in apps.items()
        for path, methods in app.openapi()["paths"].items()
        for method in methods
        if path != "/"
    ]
    assert {("GET", "/metrics"), ("DELETE", "/api/pictures"), ("GET", "/review/api/clip")} < set(routes)

    def answers(query):
        others = f"id={alarm.id}&event={alarm.id}&name=alarm"
        body, headers = {"command": "snooze"}, bearing(ROOM_TOKEN)
        return {
            path: site.client.request(method, f"{path}?{query}&{others}", json=body, headers=headers)
            for method, path in routes
            if path not in ("/metrics", "/health")  # they are open to everyone here
        }

    for query in ("room=Secret", "room=OR 1&room=Secret", "room=Secret&room=OR 1", "room=", "room=Nowhere"):
        assert {answer.status_code for answer in answers(query).values()} == {401, 403}
    for query, status in (("camera=Secret", 400), (f"alarm={alarm.id}", 204)):
        assert site.client.get(f"/api/picture?room=OR 1&{query}", headers=bearing(ROOM_TOKEN)).status_code == status
    for query in ("room=OR 1", ""):
        allowed = {path: answer for path, answer in answers(query).items() if answer.is_success}
        names = ("rooms", "picture", "listening", "sound", "command", "events", "days", "history")
        assert set(allowed) == {f"/api/{name}" for name in names}
        assert not any(b"Secret" in answer.content for answer in allowed.values())
    assert [(status.mode, status.page_listening) for status in site.statuses()] == [("snoozed", True), ("armed", False)]


def test_a_rooms_token_opens_no_metrics_and_ends_with_a_reload(serve, camera):
    site = serve(camera.table() + f'token = "{ROOM_TOKEN}"', TOKENS)

    def statuses():
        paths = ("/api/rooms", "/metrics", "/health")
        return [site.client.get(path, headers=bearing(ROOM_TOKEN)).status_code for path in paths]

    assert statuses() == [200, 403, 403]
    site.path.write_text(site.path.read_text().replace(ROOM_TOKEN, ROOM_TOKEN[::-1]))
    site.client.post("/api/reload", json={}).raise_for_status()
    assert statuses() == [401, 401, 401]


def test_only_the_zone_editor_shows_ignore_zones_or_a_room_that_is_not_armed(serve):
    site = serve(tables("OR 1"))
    client = site.client
    site.feeds["OR 1"].show(BARE, 12)
    close_up = f"&alarm={site.statuses()[0].open_alarms[0].id}"
    cards = [f"/api/picture?room=OR 1{more}" for more in ("", "&width=100", close_up)]
    assert all(shows_the_face(client.get(card)) for card in cards)
    client.put("/api/zones?room=OR 1", json={"ignore": [AROUND_THE_FACE]})
    assert not any(shows_the_face(client.get(card)) for card in cards)
    for command in ("snooze", "disarm"):
        client.post(DISARM["url"], json={"command": command})
        assert {client.get(card).status_code for card in cards} == {204}
    assert shows_the_face(client.get("/api/zones/picture?room=OR 1"))


@pytest.mark.parametrize(("allowed", "statuses"), [("true", [200, 200, 200]), ("false", [204, 204, 404])])
def test_pictures_can_be_turned_off(serve, record_file, allowed, statuses):
    with writing(record_file) as database:
        store.add_event(database, event("alarm", time.time(), "kept"), [])
        store.add_snapshot(database, "kept", b"a picture")
    site = serve(tables("OR 1") + "[record]\nsnapshots = true", f"pictures = {allowed}")
    site.feeds["OR 1"].show(EMPTY)
    paths = ["/api/picture?room=OR 1", "/api/zones/picture?room=OR 1", "/api/snapshot?event=kept"]
    assert [site.client.get(path).status_code for path in paths] == statuses


@pytest.mark.parametrize(("age_s", "status"), [(0, 409), (700, 204)])
def test_an_alarm_is_not_called_erased_while_its_clip_is_yet_to_come(serve, record_file, monkeypatch, age_s, status):
    monkeypatch.setattr("orguard.web.history.PICTURE_DUE_S", 600)
    with writing(record_file) as database:
        store.add_event(database, event("alarm", time.time() - age_s, "kept"), [])
        store.add_snapshot(database, "kept", b"a picture")
    client = serve(tables("OR 1") + "[record]\nsnapshots = true\nevidence = true").client
    assert client.delete("/api/pictures?id=kept").status_code == status
    assert client.get("/api/snapshot?event=kept").is_success == (status == 409)


def test_a_picture_is_no_larger_than_it_need_be(serve):
    site = serve(tables("OR 1"))
    site.feeds["OR 1"].show(cv2.resize(EMPTY, (1280, 720)), 0.2)
    shapes = [decoded(site.client.get(f"/api/picture?room=OR 1&width={width}")).shape for width in (1, 300, 5000)]
    assert shapes == [(90, 160, 3), (180, 320, 3), (540, 960, 3)]


def test_a_manual_room_is_armed_by_http(serve):
    site = serve(tables("OR 1", keys='arming = "manual"'))
    site.feeds["OR 1"].show(BARE)
    assert site.client.get("/api/rooms").json()["rooms"][0]["state"] == "disarmed"
    armed = site.client.post(DISARM["url"], json={"command": "arm", "minutes": 180}).json()
    assert datetime.fromisoformat(armed["until"]).timestamp() == pytest.approx(time.time() + 180 * 60, abs=60)
    site.feeds["OR 1"].show(BARE)
    assert site.client.get("/api/rooms").json()["rooms"][0]["state"] == "alarm"


def test_the_pages_of_history_hold_each_local_day_once(serve, record_file):
    late = datetime.now(UTC).replace(hour=23) - timedelta(20)  # the next day in Tokyo
    with writing(record_file) as database:
        for day in range(16):
            store.add_event(database, event("fault", (late + timedelta(day)).timestamp(), f"f{day}"), [])
    client = serve('timezone = "Asia/Tokyo"\n' + tables("OR 1")).client
    days = [str(late.date() + timedelta(day)) for day in range(15, 1, -1)]
    for table, key in (("events", "local_time"), ("days", "day")):
        query, pages = {"first": days[-1], "last": days[0], "limit": 7}, []
        while query.get("before", "") is not None:
            page = client.get(f"/api/{table}", params=query).json()
            pages.append([row[key][:10] for row in page["rows"]])
            query["before"] = page["next"]
        assert pages == [days[:7], days[7:]]


def test_beyond_loopback_it_answers_to_addresses_and_its_own_name_only(supervise, camera):
    app = create_app(supervise(f'{camera.table()}[web]\nhost = "0.0.0.0"\ntoken = "{TOKEN}"'))
    hosts = ["192.0.2.7:8340", "[2001:db8::7]", socket.gethostname(), "rebound.example"]
    client = TestClient(app, headers=bearing(TOKEN))  # it uses no socket
    assert [client.get("/api/rooms", headers={"Host": host}).status_code for host in hosts] == [200, 200, 200, 403]


def test_bad_requests_are_explained(serve):
    with signed_in(serve(tables("OR 1")).address) as client:
        assert client.get("/api/picture?room=nowhere").status_code == 404
        too_long = client.post(DISARM["url"], json={"command": "disarm", "minutes": 61})
        assert (too_long.status_code, "60 minutes at most" in too_long.text) == (400, True)
        blind = client.put("/api/zones?room=OR 1", json={"ignore": [[[0, 0], [1, 0], [1, 1], [0, 1]]]})
        assert blind.json() == {"detail": "these zones leave no part of the picture watched"}
        for query in ("first=2027-02-30", "first=2027-02-02&last=2027-02-01", "last=9999-12-31", "before=x"):
            assert {client.get(f"/api/{table}?{query}").status_code for table in ("events", "days")} == {400}


def test_metrics_and_health_tell_of_blindness_and_keep_the_password(serve, camera, unplug):
    name = 'OR "1" \\'
    site = serve(camera.table(name) + f'[[cameras]]\nsource = "{camera.url}"')
    with signed_in(site.address) as client:

        def metrics():
            families = text_string_to_metric_families(client.get("/metrics").text)
            return {(each.name, *each.labels.values()): each.value for family in families for each in family.samples}

        wait_until(lambda: metrics()["orguard_open_alarms", name] and client.get("/health").json()["ok"])
        unplug()
        wait_until(lambda: all(status.fault for status in site.statuses()))
        assert (metrics()["orguard_blind", name], client.get("/health").status_code) == (1, 503)
        assert "hunter2" not in "".join(client.get(path).text for path in PRIVATE)
        rules = (Path(__file__).parents[2] / "deploy/alerts.yml").read_text()
        assert set(re.findall(r"\b(?:orguard|process)_\w+", rules)) <= {key[0] for key in metrics()}


def test_answers_and_refusals_alike_are_neither_framed_nor_cached(serve):
    with signed_in(serve(tables("OR 1")).address) as client:
        for answer in (client.get("/"), client.get("/static/api.js"), client.get("/", headers={"Origin": "null"})):
            assert "frame-ancestors 'none'" in answer.headers["Content-Security-Policy"]
            assert answer.headers["Cache-Control"] == "no-store"


def test_answers_do_not_wait_for_nagles_algorithm():
    with listen(WebSettings(port=0)) as listener, socket.create_connection(listener.getsockname()):
        accepted, _ = listener.accept()
        with accepted:
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


@pytest.mark.parametrize(("file", "seconds"), [("own.wav", 2.5), ("missing.wav", 1.5), ("orguard.toml", 1.5)])
def test_a_page_gets_the_sites_own_chime_or_else_the_built_in_one(serve, tmp_path, file, seconds):
    (tmp_path / "own.wav").write_bytes(wav_of("fault", ChimeSettings()))
    site = serve(tables("OR 1") + f'[chime]\nenabled = false\nalarm_sound = "{file}"', chime=True)
    with wave.open(BytesIO(site.client.get("/api/sound?name=alarm").content)) as sound:
        assert sound.getnframes() / sound.getframerate() == pytest.approx(seconds)


def test_a_port_in_use_is_named():
    with listen(WebSettings(port=0)) as taken, pytest.raises(OrguardError, match="Address already in use"):
        listen(WebSettings(port=taken.getsockname()[1]))


def test_scripts_are_served_as_scripts_whatever_the_system_calls_them(serve):
    for suffix in (".js", ".css"):
        mimetypes.add_type("text/plain", suffix)  # as Windows' registry may
    client = serve(tables("OR 1")).client
    found = [client.get(f"/static/{name}").headers["Content-Type"].split(";")[0] for name in ("api.js", "base.css")]
    assert found == ["text/javascript", "text/css"]
