"""The token that orguard makes when the config has none, with the real commands."""

import os
import stat

import httpx
import pytest
from playwright.sync_api import expect

from orguard.config import WebSettings
from orguard.errors import OrguardError
from orguard.web.signing_in import full_token, how_to_sign_in, token_file
from tests.processes import signed_in


def test_only_the_printed_address_opens_the_dashboard_and_the_review(start, start_review, camera, configure, page):
    config = configure(camera.table())
    run = start("--config", config, "--web", "--port", 0)
    run.await_event("alarm")
    with httpx.Client(base_url=run.url) as other_account:
        private = ["/api/rooms", "/api/picture?room=OR 1", "/api/events", "/review/api/moments"]
        assert {other_account.get(path).status_code for path in private} == {401}
        assert other_account.post("/api/command?room=OR 1", json={"command": "disarm"}).status_code == 401
        assert other_account.get("/metrics").status_code == 200
        assert "problems" in other_account.get("/health").json()
    token = token_file().read_text().strip()
    assert (run.address, stat.S_IMODE(token_file().stat().st_mode)) == (f"{run.url}/#token={token}", 0o600)

    page.goto(run.url)
    expect(page.get_by_label("token")).to_be_visible()
    page.goto(run.address)
    expect(page.locator(".state")).to_have_text("NO MASK")
    # A cookie would also go to another account's server, on any port.
    assert (token in page.url, page.context.cookies()) == (False, [])

    _, address = start_review("--config", config, "--port", 0)
    with signed_in(address) as owner:
        assert owner.get("api/moments").status_code == 200
        assert owner.get("api/moments", headers={"Authorization": ""}).status_code == 401


def test_the_journal_is_told_where_the_token_is_and_not_what_it_is(monkeypatch):
    token, stream = full_token(WebSettings()), os.fstat(2)
    # A terminal may inherit the variable from its desktop.
    monkeypatch.setenv("JOURNAL_STREAM", f"{stream.st_dev}:{stream.st_ino + 1}")
    assert token in how_to_sign_in("http://127.0.0.1/", WebSettings())
    monkeypatch.setenv("JOURNAL_STREAM", f"{stream.st_dev}:{stream.st_ino}")
    line = how_to_sign_in("http://127.0.0.1/", WebSettings())
    assert (token in line, str(token_file()) in line) == (False, True)


def test_a_token_from_the_config_is_never_printed():
    assert how_to_sign_in("http://127.0.0.1/", WebSettings(token="t" * 16)) == "http://127.0.0.1/"


@pytest.mark.parametrize("damaged", [b"", b"\n", b"abc", b"\0" * 49, b"\xff" * 49])
def test_a_damaged_token_is_replaced_once(damaged):
    token_file().write_bytes(damaged)
    token = full_token(WebSettings())
    assert (len(token), full_token(WebSettings()), stat.S_IMODE(token_file().stat().st_mode)) == (48, token, 0o600)


def test_a_state_folder_that_cannot_be_made_is_named(monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("ORGUARD_STATE_DIR", str(tmp_path / "file" / "state"))
    with pytest.raises(OrguardError, match="cannot be kept here"):
        full_token(WebSettings())
