import asyncio
import re
import socket
import ssl
from pathlib import Path

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from orguard.config import WebSettings
from orguard.errors import OrguardError
from orguard.web.app import create_app
from orguard.web.server import listen
from tests.processes import wait_until
from tests.servers import make_certificate

TOKEN, METRICS_TOKEN = "0123456789abcdef", "fedcba9876543210"
PRIVATE = ["/api/rooms", "/api/picture?room=OR 1", "/api/history", "/metrics", "/health"]
DISARM = {"url": "/api/command?room=OR 1", "json": {"command": "disarm"}}


def bearing(token):
    return {"Authorization": f"Bearer {token}"}


def test_other_sites_can_neither_read_nor_drive_it(serve, camera):
    site = serve(camera.table())
    with httpx.Client(base_url=site.url) as client:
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


def test_tokens_over_https(serve, camera, tmp_path):
    trust = ssl.create_default_context(cafile=make_certificate(tmp_path)[0])
    web = f'token = "{TOKEN}"\nmetrics_token = "{METRICS_TOKEN}"\nallowed_hosts = ["ward.example"]\n'
    site = serve(camera.table(), web + 'cert_file = "cert.pem"\nkey_file = "key.pem"')
    wait_until(lambda: any(event.event == "alarm" for event in site.events))
    with httpx.Client(base_url=site.url, verify=trust) as client:

        def statuses(headers):
            return [client.get(path, headers=headers).status_code for path in PRIVATE]

        assert statuses({}) == statuses(bearing(TOKEN[:-1])) == [401] * 5
        assert statuses(bearing(METRICS_TOKEN)) == [401, 401, 401, 200, 200]
        assert statuses(bearing(TOKEN) | {"Host": "ward.example"}) == [200] * 5
        assert client.post(**DISARM, headers=bearing(METRICS_TOKEN)).status_code == 401
        assert client.get("/static/%2e%2e/app.py").status_code == 404


def test_beyond_loopback_it_answers_to_addresses_and_its_own_name_only(supervise, camera):
    app = create_app(supervise(f'{camera.table()}[web]\nhost = "0.0.0.0"\ntoken = "{TOKEN}"'))
    hosts = ["192.0.2.7:8340", "[2001:db8::7]", socket.gethostname(), "rebound.example"]
    client = httpx.AsyncClient(transport=httpx.ASGITransport(app), headers=bearing(TOKEN))  # it uses no socket
    assert [asyncio.run(client.get(f"http://{host}/api/rooms")).status_code for host in hosts] == [200, 200, 200, 403]


def test_bad_requests_are_explained(serve, camera):
    with httpx.Client(base_url=serve(camera.table()).url) as client:
        assert client.get("/api/picture?room=nowhere").status_code == 404
        too_long = client.post(DISARM["url"], json={"command": "disarm", "minutes": 61})
        assert (too_long.status_code, "60 minutes at most" in too_long.text) == (400, True)
        blind = client.put("/api/zones?room=OR 1", json={"ignore": [[[0, 0], [1, 0], [1, 1], [0, 1]]]})
        assert blind.json() == {"detail": "these zones leave no part of the picture watched"}


def test_metrics_and_health_tell_of_blindness_and_keep_the_password(serve, camera):
    name = 'OR "1" \\'
    site = serve(camera.table(name) + f'[[cameras]]\nsource = "{camera.url}"')
    with httpx.Client(base_url=site.url) as client:

        def metrics():
            families = text_string_to_metric_families(client.get("/metrics").text)
            return {(each.name, *each.labels.values()): each.value for family in families for each in family.samples}

        wait_until(lambda: metrics()["orguard_open_alarms", name] and client.get("/health").json()["ok"])
        camera.state = "down"
        wait_until(lambda: all(status.fault for status in site.statuses()))
        assert (metrics()["orguard_blind", name], client.get("/health").status_code) == (1, 503)
        assert "hunter2" not in "".join(client.get(path).text for path in PRIVATE)
        rules = (Path(__file__).parents[2] / "deploy/alerts.yml").read_text()
        assert set(re.findall(r"\b(?:orguard|process)_\w+", rules)) <= {key[0] for key in metrics()}


def test_answers_and_refusals_alike_are_neither_framed_nor_cached(serve, camera):
    with httpx.Client(base_url=serve(camera.table()).url) as client:
        for answer in (client.get("/"), client.get("/static/api.js"), client.get("/", headers={"Origin": "null"})):
            assert "frame-ancestors 'none'" in answer.headers["Content-Security-Policy"]
            assert answer.headers["Cache-Control"] == "no-store"


def test_answers_do_not_wait_for_nagles_algorithm():
    with listen(WebSettings(port=0)) as listener, socket.create_connection(listener.getsockname()):
        accepted, _ = listener.accept()
        with accepted:
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_a_port_in_use_is_named():
    with listen(WebSettings(port=0)) as taken, pytest.raises(OrguardError, match="Address already in use"):
        listen(WebSettings(port=taken.getsockname()[1]))
