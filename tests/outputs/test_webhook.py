import time
from email.utils import formatdate
from urllib.parse import unquote
from zoneinfo import ZoneInfo

import pytest

from orguard import retry_queue
from orguard.alarm.arming import Command
from orguard.outputs.settings import WebhookSettings
from orguard.outputs.webhook import Webhook
from orguard.outputs.wording import text_for
from orguard.retry_queue import DeliveryError
from tests.processes import wait_until
from tests.record.builders import column
from tests.servers import Receiver, SocksProxy, make_certificate, reserved_port

ALARM = {"event": "alarm", "room": "OR 1", "camera": "OR 1", "utc": "2030-07-02T09:15:00Z", "id": "1", "text": "words"}


@pytest.fixture(autouse=True)
def _without_this_machines_proxy(monkeypatch):
    for name in ("http_proxy", "https_proxy", "all_proxy", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)


@pytest.fixture
def receiver(keep, monkeypatch):
    monkeypatch.setattr(retry_queue, "LONGEST_RETRY_S", 0.2)
    monkeypatch.setattr(retry_queue, "FIRST_RETRY_S", 0.05)
    return keep(Receiver())


def kinds(events):
    return [event["event"] for event in events if event["event"] not in ("fault", "recovered")]


def await_alarm(supervisor):
    wait_until(lambda: any(event.event == "alarm" for event in supervisor.events))


def test_events_outlast_an_outage_and_a_restart_and_come_in_order(supervise, camera, receiver, record_file, caplog):
    receiver.status = 503
    settings = camera.table() + receiver.table + 'token = "sesame"'
    first = supervise(settings)
    await_alarm(first)
    assert wait_until(lambda: first.outputs()["webhook"].problem) == "the receiver answers 503"
    first.close()
    receiver.status = 200
    supervise(settings)
    wait_until(lambda: kinds(receiver.accepted) == ["started", "alarm", "cleared", "stopped", "started", "alarm"])
    assert [event["id"] for event in receiver.accepted] == column(record_file, "SELECT id FROM events ORDER BY seq")
    headers, event = receiver.asked[-1]
    assert (headers["Authorization"], headers["Idempotency-Key"], event["format"]) == ("Bearer sesame", event["id"], 1)
    wait_until(lambda: not column(record_file, "SELECT 1 FROM outbox"))
    assert "hunter2" not in caplog.text + str(receiver.accepted)


def test_a_receiver_that_hangs_holds_up_no_alarm(supervise, camera, receiver):
    receiver.hung = True
    supervisor = supervise(camera.table() + receiver.table + "timeout_s = 300")
    await_alarm(supervisor)
    wait_until(lambda: kinds(event for _, event in receiver.asked) == ["started"])


def test_an_event_that_the_receiver_objects_to_does_not_block_the_rest(supervise, camera, receiver):
    receiver.status = lambda event: 422 if event["event"] == "started" else 204
    supervise(camera.table() + receiver.table)
    wait_until(lambda: kinds(receiver.accepted) == ["alarm"])


def test_a_trials_alarms_are_recorded_and_not_sent(supervise, camera, receiver, record_file):
    supervisor = supervise(camera.table() + "trial = true\n" + receiver.table)
    await_alarm(supervisor)
    supervisor.rooms["OR 1"].obey(Command(command="disarm"), "dashboard")
    supervisor.rooms["OR 1"].obey(Command(command="snooze"), "dashboard")
    wait_until(lambda: kinds(receiver.accepted) == ["started", "disarmed", "snoozed"])
    assert {"alarm", "cleared"} < set(column(record_file, "SELECT kind FROM events"))


def test_a_chat_gets_only_the_chosen_events_as_lines_of_text(supervise, camera, receiver, record_file):
    receiver.status = lambda body: 200 if list(body) == ["text"] else 400
    table = receiver.table.replace("hunter2", "hunter2?tpl=1&m={{.text}}")
    supervise(camera.table() + table + 'events = ["alarm"]\nbody = "text"').rooms["OR 1"].obey(
        Command(command="arm"), "dashboard"
    )
    assert wait_until(lambda: receiver.accepted)[0]["text"].startswith("OR 1: ALARM, someone has no mask (20")
    wait_until(lambda: not column(record_file, "SELECT 1 FROM outbox"))
    assert [unquote(path) for path in receiver.paths] == ["/hook/hunter2?tpl=1&m={{.text}}"]


TEAMS = "/powerautomate/automations/direct/workflows/0a1b/triggers/manual/paths/invoke?api-version=1&sp=%2Frun&sig=s"
DISCORD = "/api/webhooks/123456789012345678/hunter2"


def post(receiver, path, text, **settings):
    Webhook(WebhookSettings(url=receiver.url.replace("/hook/hunter2", path), **settings)).send(ALARM | {"text": text})
    return receiver.accepted[-1]


@pytest.mark.parametrize(
    ("path", "body", "also"),
    [
        (TEAMS, "event", set(ALARM)),
        ("/workflows/0a1b/triggers/manual/paths/invoke?sig=s", "text", {"text"}),
        ("/relay", "teams", set()),
    ],
)
def test_teams_gets_a_card_of_plain_text_beside_what_a_sites_own_workflow_reads(receiver, path, body, also):
    message = post(receiver, path, "*OR* [1](http://x): ALARM", body=body)
    assert (set(message), message["type"], receiver.paths) == ({"type", "attachments", *also}, "message", [path])
    (attachment,) = message["attachments"]
    assert attachment["contentType"] == "application/vnd.microsoft.card.adaptive"
    assert attachment["content"]["type"] == "AdaptiveCard"
    run = {"type": "TextRun", "text": "*OR* [1](http://x): ALARM"}
    assert attachment["content"]["body"] == [{"type": "RichTextBlock", "inlines": [run]}]


@pytest.mark.parametrize(
    ("path", "body"), [(DISCORD, "event"), ("/api/v10/webhooks/1/k?thread_id=7", "text"), ("/relay", "discord")]
)
def test_discord_gets_content_without_markup_or_mentions(receiver, path, body):
    message = post(receiver, path, "# *OR*_1 ||`x`|| [a](http://b): ALARM", body=body)
    assert message["content"] == r"\# \*OR\*\_1 \|\|\`x\`\|\| \[a\](http\://b): ALARM"
    assert message["allowed_mentions"] == {"parse": []}
    assert receiver.paths == [f"{path}{'&' if '?' in path else '?'}wait=true"]
    assert len(post(receiver, path, "*" * 5000, body=body)["content"]) <= 2000


def test_discords_address_for_slack_messages_still_gets_only_text(receiver):
    assert post(receiver, f"{DISCORD}/slack", "words", body="text") == {"text": "words"}


@pytest.mark.parametrize(
    ("change", "text"),
    [
        ({"label": "incorrect"}, "OR 1: ALARM, a mask is worn wrongly"),
        ({"event": "disarmed", "camera": "door"}, "OR 1: disarmed"),
        ({"camera": "door"}, "OR 1, camera door: ALARM, someone has no mask"),
        ({"event": "cleared", "reason": "not_a_person"}, "OR 1: alarm over, it was not a person"),
        ({"test": True}, "OR 1: TEST alarm, nobody needs to act"),
        ({"event": "cleared", "reason": "masked"}, "OR 1: alarm over, the mask is on"),
        ({"event": "fault", "reason": "the picture is dark"}, "OR 1: FAULT, the picture is dark"),
        ({"event": "snoozed", "until": "2030-07-02T09:25:00+00:00"}, "OR 1: snoozed until 2030-07-02 11:25"),
        ({"event": "armed", "room": "<!here> @all"}, "\u2039!here\u203a \uff20all: armed"),
    ],
)
def test_the_text_is_plain_words_in_local_time(change, text):
    assert text_for(ALARM | change, ZoneInfo("Europe/Madrid")) == f"{text} (2030-07-02 11:15:00)"


def test_nothing_is_sent_until_retry_after_has_passed(supervise, camera, receiver):
    receiver.headers["Retry-After"] = "1"
    receiver.status = lambda _: 429 if len(receiver.asked) == 1 else 204
    supervise(camera.table() + receiver.table)
    assert "text" in wait_until(lambda: receiver.accepted)[0]
    assert receiver.asked_at[1] - receiver.asked_at[0] >= 1


@pytest.mark.parametrize(("header", "pause_s"), [("date", 600), ("soon", 0), ("-5", 0), ("nan", 0), ("9" * 400, 3600)])
def test_retry_after_may_be_a_date_or_nonsense(receiver, header, pause_s):
    receiver.status = 503
    receiver.headers["Retry-After"] = formatdate(time.time() + 600, usegmt=True) if header == "date" else header
    with pytest.raises(DeliveryError) as failure:
        Webhook(WebhookSettings(url=receiver.url)).send(ALARM)
    assert failure.value.retry_after_s == pytest.approx(pause_s, rel=0.05)


@pytest.mark.parametrize("no_proxy", ["fd00::/8,127.0.0.1", "::1/128, 127.0.0.0/8", "[::1],*"])
def test_no_proxy_may_hold_ranges(receiver, monkeypatch, no_proxy):
    monkeypatch.setenv("http_proxy", f"127.0.0.1:{reserved_port()}")
    monkeypatch.setenv("no_proxy", no_proxy)
    Webhook(WebhookSettings(url=receiver.url)).send(ALARM)
    assert receiver.accepted == [ALARM]


def test_http_and_socks_proxies_are_used(receiver, keep, tmp_path, monkeypatch):
    socks, proxy = keep(SocksProxy(tmp_path)), keep(Receiver())
    monkeypatch.setenv("no_proxy", "fd00::/8")
    monkeypatch.setenv("all_proxy", socks.url)
    Webhook(WebhookSettings(url=receiver.url)).send(ALARM)
    wait_until(lambda: "connected to" in socks.log.read_text())
    monkeypatch.setenv("http_proxy", proxy.url.removesuffix("/hook/hunter2"))
    Webhook(WebhookSettings(url=receiver.url)).send(ALARM)
    assert (receiver.accepted, proxy.paths) == ([ALARM], [receiver.url])


def test_a_proxy_that_cannot_be_used_is_named_and_stops_no_alarm(supervise, camera, receiver, monkeypatch, caplog):
    monkeypatch.setenv("all_proxy", f"socks4://me:hunter2@127.0.0.1:{reserved_port()}")
    supervisor = supervise(camera.table() + receiver.table + 'events = ["zones"]')
    await_alarm(supervisor)
    assert "ALL_PROXY" in supervisor.outputs()["webhook"].problem
    assert "ALL_PROXY" in caplog.text
    assert "hunter2" not in caplog.text


def test_a_missing_certificate_stops_no_alarm_and_is_used_once_it_is_there(supervise, camera, receiver, keep, tmp_path):
    certificate, key = make_certificate(tmp_path)
    secure = keep(Receiver((certificate, key)))
    with pytest.raises(DeliveryError, match="give its authority's certificate as ca_file"):
        Webhook(WebhookSettings(url=secure.url)).send(ALARM)
    supervisor = supervise(camera.table() + secure.table + 'ca_file = "late.pem"')
    await_alarm(supervisor)
    assert "late.pem" in supervisor.outputs()["webhook"].problem
    certificate.rename(tmp_path / "late.pem")
    wait_until(lambda: kinds(secure.accepted) == ["started", "alarm"] and not supervisor.outputs()["webhook"].problem)
