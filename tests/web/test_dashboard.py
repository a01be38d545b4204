"""Using the dashboard, in Chromium."""

import re
import time
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import cv2
import numpy as np
import pytest
from playwright.sync_api import expect

from orguard.alarm.arming import Command
from orguard.detection import Label
from orguard.outputs import loudspeaker
from orguard.record import store
from tests.processes import wait_until
from tests.record.builders import column, event, writing
from tests.screens import tapping_its_successor, touch
from tests.web.rooms import BARE, EMPTY, TWO_BARE, button, furnished, kinds, tables

NAME = "<i>OR</i> 1 & #2"
LEFT, RIGHT = [[0, 0], [0.2, 0], [0.2, 0.3], [0, 0.3]], [[0.7, 0], [1, 0], [1, 0.3], [0.7, 0.3]]


def at(page, x, y):
    """A fraction of the zone editor's picture, on the screen."""
    box = page.locator(".canvas").bounding_box()
    return box["x"] + x * box["width"], box["y"] + y * box["height"]


def drag_by_mouse(page, start, end):
    page.mouse.move(*at(page, *start))
    page.mouse.down()
    page.mouse.move(*at(page, *end), steps=2)
    page.mouse.up()


def drag_by_touch(page, start, end):
    touch(page, *([at(page, *place)] for place in (start, np.mean([start, end], 0), end)))


def test_a_shift_in_one_room_with_a_network_camera(serve, camera, unplug, page):
    site, requests = serve(camera.table(NAME) + "[record]\nsnapshots = true"), []
    page.on("request", lambda request: requests.append(request.url.removeprefix("blob:")))
    page.goto(site.address)
    state, picture = page.locator(".state"), page.locator(".picture img")
    expect(state).to_have_text("NO MASK")
    expect(page.locator(".room h2")).to_have_text(NAME)
    expect(picture).to_be_visible()

    button(page, "Acknowledge").click()
    expect(page.locator(".detail")).to_contain_text("Acknowledged")
    for name, word in (("Snooze 10 min", "SNOOZED"), ("Disarm 60 min", "DISARMED"), ("Arm", "NO MASK")):
        button(page, name).click()
        expect(state).to_have_text(word)
        expect(picture).to_be_visible(visible=word == "NO MASK")

    button(page, "History").click()
    first_alarm = page.locator("#history tr.alarm").last
    expect(first_alarm).to_contain_text("until the room was snoozed")
    first_alarm.get_by_text("Snapshot").click()
    expect(first_alarm.locator("img")).to_have_js_property("naturalWidth", 320)
    button(page, "Daily totals").click()
    expect(page.locator("#history .days td").nth(1)).to_have_text(NAME)
    page.go_back()

    unplug()
    expect(state).to_have_text("BLIND")
    expect(picture).to_be_hidden()
    site.stop_serving()
    expect(state).to_have_text("OFFLINE")
    assert page.locator("i").count() == 0
    assert all(url.startswith(site.url) for url in requests)


def test_acknowledging_stops_the_chime_and_a_double_click_does_it_once(serve, page, monkeypatch):
    played = []
    monkeypatch.setattr(loudspeaker, "play", lambda sound, *_: played.append(sound))
    site = serve(tables(*(f"OR {number}" for number in range(1, 13))) + "[rules]\nreminder_s = 1", chime=True)
    feed, commands = site.feeds["OR 12"], []
    wait_until(lambda: feed.show(BARE) or played.count("alarm") > 2)
    page.on("request", lambda request: request.method == "POST" and commands.append(request.post_data_json))
    page.goto(site.address)
    card = page.get_by_role("region", name="OR 12")
    button(card, "Acknowledge").dblclick(delay=80)
    expect(card).to_contain_text("Acknowledged")
    assert (commands, kinds(site).count("acknowledged"), page.url) == ([{"command": "acknowledge"}], 1, f"{site.url}/#")

    played.clear()
    feed.show(BARE, 5)
    page.wait_for_timeout(500)
    assert "alarm" not in played
    feed.show(TWO_BARE)
    wait_until(lambda: "alarm" in played)


def test_a_command_whose_answer_is_lost_is_not_called_undone(serve, page):
    site = serve(tables("OR 1"))
    site.feeds["OR 1"].show(EMPTY)
    page.clock.install()
    page.goto(site.address)
    page.route("**/api/command*", lambda route: (route.fetch(), route.abort()), times=1)
    button(page, "Snooze 10 min").click()
    expect(page.locator(".notice")).to_have_text("No answer. Check the room's state.")
    expect(page.locator(".state")).to_have_text("SNOOZED")
    page.clock.fast_forward(7000)
    expect(page.locator(".notice")).to_be_hidden(timeout=5000)


def test_a_manual_room_is_armed_for_a_time_and_a_test_alarm_is_sent(serve, page):
    site = serve(tables("OR 1", "OR 2", keys='arming = "manual"'))
    site.feeds["OR 2"].show(EMPTY)
    page.goto(site.address)
    page.get_by_role("link", name="OR 2").click()
    card = page.get_by_role("region", name="OR 2")
    expect(card).to_contain_text("Disarmed until someone arms it")
    card.get_by_label("How long to arm for").select_option("for 2 h")
    button(card, "Arm for 2 h").click()
    expect(card.locator(".state")).to_have_text("WATCHING")
    assert site.rooms["OR 2"].status().until == pytest.approx(time.time() + 7200, abs=60)
    button(card, "Snooze 10 min").click()
    card.get_by_label("How long to arm for").select_option("for 12 h")
    button(card, "Arm for 12 h").click()
    expect(card.locator(".state")).to_have_text("WATCHING")
    assert site.rooms["OR 2"].status().until == pytest.approx(time.time() + 12 * 3600, abs=60)
    button(card, "Disarm").click()
    expect(card.locator(".state")).to_have_text("DISARMED")

    button(card, "Test alarm").click()
    expect(page.locator("#attention")).to_have_text("TEST ALARM in OR 2")
    assert [(each.camera, each.test) for each in site.events if each.event == "alarm"] == [("OR 2", True)]


def test_arm_says_until_when_in_a_room_with_a_schedule(serve, page):
    day = f"{datetime.now(UTC) + timedelta(3):%a}"
    site = serve('timezone = "UTC"\n' + tables("OR 1", keys=f'schedule = ["{day.lower()} 07:00-08:00"]'))
    site.feeds["OR 1"].show(EMPTY, 0.2)
    page.goto(site.address)
    button(page, f"Arm until {day} 07:00 UTC").click()
    expect(page.locator(".detail")).to_have_text(f"Armed until {day} 07:00 UTC")


def test_alarms_show_during_a_changed_view_until_it_is_accepted(serve, page):
    site = serve(tables("OR 1", keys=f"ignore = [{LEFT}]"))
    feed = site.feeds["OR 1"]
    feed.show(furnished(1), 12)
    feed.show(furnished(2), 15)
    feed.show(furnished(2, bare=True))
    page.goto(site.address)
    expect(page.locator("#attention p")).to_have_text(["NO MASK in OR 1", "VIEW CHANGED in OR 1"])
    expect(page.locator(".state")).to_have_text("NO MASK")
    expect(page.locator(".detail")).to_contain_text(re.compile("1 person without a mask.*zones"))
    # The ignore zone may no longer cover the patient.
    assert site.client.get("/api/picture?room=OR 1").status_code == 204
    assert site.client.get("/health").status_code == 503
    assert 'orguard_view_changed{room="OR 1"} 1.0' in site.client.get("/metrics").text

    with tapping_its_successor(page, button(page, "Accept new view")) as tapped:
        button(page, "Accept new view").click()
        expect(page.locator(".notice")).to_contain_text("may need redrawing")
        feed.show(furnished(2, bare=True))
    assert tapped == ["Snooze 10 min"]
    expect(page.locator("#attention p")).to_have_text(["NO MASK in OR 1"])
    expect(button(page, "Accept new view")).to_be_hidden()
    assert (site.client.get("/health").status_code, site.statuses()[0].mode) == (200, "armed")


def test_it_says_when_nobody_can_hear_the_alarm(serve, page):
    site = serve(tables("OR 1", "OR 2"), chime=True)
    site.feeds["OR 1"].show(EMPTY)
    page.goto(site.address)
    expect(page.locator("#attention")).to_contain_text("nobody can hear", ignore_case=True)
    health = site.client.get("/health")
    assert (health.status_code, "nobody can hear" in health.text) == (503, True)


def test_only_the_pictures_in_view_are_fetched_and_small(serve, page):
    site, asked = serve(tables(*(f"OR{number}" for number in range(1, 31)))), []
    for feed in site.feeds.values():
        feed.show(EMPTY, 0.2)
    page.set_viewport_size({"width": 320, "height": 568})
    page.on("request", lambda request: asked.extend(re.findall(r"picture\?room=OR(\d+)", request.url)))
    page.goto(site.address)
    pictures = page.locator(".picture img")
    wait_until(lambda: page.wait_for_timeout(100) or len(asked) >= 12)
    assert {1, 2, 3, 4} <= set(map(int, asked)) <= set(range(1, 9))
    expect(pictures.first).to_have_js_property("naturalWidth", 160)
    page.locator(".room").last.scroll_into_view_if_needed()
    expect(pictures.last).to_be_visible()
    expect(pictures.first).to_be_hidden()


@pytest.mark.parametrize(("drag", "width"), [(drag_by_mouse, 1280), (drag_by_touch, 390)])
def test_zones_are_shaped_by_dragging(serve, page, drag, width):
    site = serve(tables("OR 1"))
    site.feeds["OR 1"].show(EMPTY)
    page.set_viewport_size({"width": width, "height": 800})
    page.goto(site.address)
    button(page, "Zones").click()
    expect(page.locator(".canvas img")).to_be_visible()
    button(page, "Add ignore zone").click()  # from 0.3 to 0.6 each way
    drag(page, (0.45, 0.45), (0.05, 0.55))  # the whole shape, which stops at the edge
    drag(page, (0.3, 0.7), (0.8, 0.9))  # a corner
    drag(page, (0.15, 0.4), (0.15, 0.1))  # a new corner
    button(page, "Corner 1").press("ArrowRight")
    button(page, "Save").click()
    expect(page.locator(".room")).to_be_visible()
    wanted = [[(0.01, 0.4), (0.15, 0.1), (0.3, 0.4), (0.8, 0.9), (0, 0.7)]]
    assert np.array(site.rooms["OR 1"].camera(None).zones.ignore) == pytest.approx(np.array(wanted), abs=0.006)


def test_one_zone_is_removed_and_another_editors_save_is_kept(serve, page):
    site = serve(tables("OR 1", keys=f"ignore = [{LEFT}, {RIGHT}]"))
    site.feeds["OR 1"].show(EMPTY)
    page.goto(f"{site.address}&zones=OR+1")
    button(page, "Ignore zone 1").click()
    expect(page.locator("polygon.selected")).to_have_attribute("points", "0,0 0.2,0 0.2,0.3 0,0.3")
    button(page, "Remove ignore zone 1").dblclick()
    expect(page.locator("polygon.ignore")).to_have_count(1)

    site.client.put("/api/zones?room=OR 1", json={"require": [LEFT]}).raise_for_status()
    button(page, "Save").click()
    expect(page.locator("#zones .error")).to_contain_text("Not saved: someone else")
    assert len(site.rooms["OR 1"].camera(None).zones.require) == 1
    button(page, "Load the saved zones").click()
    expect(page.locator("#zones .list button")).to_have_text(["Required zone 1"])
    button(page, "Undo").click()
    button(page, "Save").click()
    expect(page.locator(".room")).to_be_visible()
    assert site.rooms["OR 1"].camera(None).zones.model_dump(mode="json") == {"ignore": [RIGHT], "require": []}


def test_history_has_pages_dates_and_plain_words_and_keeps_nothing_stale(serve, page, record_file):
    noon = datetime.now(UTC).replace(hour=12, minute=0, second=0) - timedelta(2)
    began = noon.timestamp()
    with writing(record_file) as database:
        store.add_event(database, event("alarm", began, "old", label=Label.NO_MASK), [])
        store.add_snapshot(database, "old", b"not a picture")
        for minute in range(1, 120):
            store.add_event(database, event("reminder", began + 60 * minute, f"r{minute}", alarm_id="old"), [])
        store.add_event(database, event("cleared", began + 7200, "end", alarm_id="old", reason="interrupted"), [])
    page.goto(serve('timezone = "Asia/Tokyo"\n' + tables("OR 1")).address + "&history")
    rows = page.locator("#history tbody tr")
    expect(rows.first).to_contain_text("Alarm endedOrguard stopped unexpectedly", ignore_case=True)
    for name, count in (("Older", 50), ("Older", 21), ("Newer", 50)):
        button(page, name).click()
        expect(rows).to_have_count(count)
    page.get_by_label("Alarms only").check()
    expect(rows).to_have_text([re.compile(f"{noon.date()} 21:00:00 JSTOR 1No maskLasted 2 h, until orguard stopped")])
    rows.get_by_text("Snapshot").click()
    expect(rows).to_contain_text("Not loaded")
    expect(rows.locator("img")).to_be_hidden()

    # It stays out of reach until the button is pressed, however often the history refreshes meanwhile.
    page.evaluate(
        """() => {
            const real = fetch, failing = (url, options) => real(url.includes("events") ? "data:" : url, options);
            window.fetch = failing;
            document.querySelector(".retry").addEventListener("click", () => (window.fetch = real), {capture: true});
        }"""
    )
    page.get_by_label("From").fill(str(noon.date()))
    expect(page.locator("#history > .error")).to_have_text("Not loaded: orguard does not answer.")
    expect(rows).to_have_count(0)
    button(page, "Try again").click()
    expect(rows).to_have_count(1)
    page.get_by_label("From").fill(str(noon.date() + timedelta(1)))
    expect(page.locator("#history .note")).to_have_text("Nothing is recorded that matches.")


def test_an_alarm_that_slides_under_the_finger_is_not_acknowledged(serve, page):
    site = serve(tables(*(f"OR {number}" for number in range(1, 13))))
    site.feeds["OR 9"].show(BARE)
    page.set_viewport_size({"width": 320, "height": 568})
    page.goto(site.address)
    meant, newer = (button(page.get_by_role("region", name=name), "Acknowledge") for name in ("OR 9", "OR 2"))
    with tapping_its_successor(page, meant) as tapped:
        site.feeds["OR 2"].show(BARE)
    assert tapped == ["Acknowledge"]
    meant.tap()
    expect(meant).to_be_hidden()
    expect(newer).to_be_visible()
    assert [event.room for event in site.events if event.event == "acknowledged"] == ["OR 9"]


def test_a_poor_view_has_its_true_cause_and_is_accepted_only_after_a_question(serve, page):
    site = serve(tables("Dark", "Covered", "Blurred", "Frozen"))
    for feed in site.feeds.values():
        feed.show(furnished(1), 12)
    site.feeds["Dark"].show(furnished(1) // 30, 15)
    site.feeds["Covered"].show(np.full_like(EMPTY, 120), 15)
    site.feeds["Blurred"].show(cv2.GaussianBlur(furnished(1), (0, 0), 2), 15)
    site.feeds["Frozen"].show(furnished(1), 8, noisy=False)
    page.set_viewport_size({"width": 390, "height": 844})
    page.goto(site.address)
    for name, cause in (("Dark", "dark"), ("Covered", "covered"), ("Blurred", "focus"), ("Frozen", "frozen")):
        card = page.get_by_role("region", name=name)
        expect(card.locator(".detail")).to_contain_text(cause)
        expect(card.get_by_role("button")).to_have_text(["Acknowledge"])
    expect(page.locator("#attention")).not_to_contain_text("VIEW CHANGED")
    assert site.client.get("/api/picture?room=Frozen").status_code == 204

    page.get_by_role("region", name="Blurred").get_by_role("link", name="Blurred").click()
    for answer in ("Cancel", "Accept"):
        assert "view" not in kinds(site)
        button(page, "Accept this view…").click()
        expect(page.get_by_role("dialog")).to_contain_text("focus")
        button(page, answer).click()
    wait_until(lambda: page.wait_for_timeout(50) or "view" in kinds(site))


def test_a_small_card_with_a_changed_view_says_that_it_is_disarmed_and_until_when(serve, page):
    site = serve('timezone = "Asia/Tokyo"\n' + tables(*(f"OR {number}" for number in range(1, 31))))
    site.feeds["OR 1"].show(furnished(1), 12)
    site.feeds["OR 1"].show(furnished(2), 15)
    site.feeds["OR 2"].show(EMPTY, 0.2)
    for name in ("OR 1", "OR 2"):
        site.rooms[name].obey(Command(command="disarm"), "mqtt")
    page.goto(site.address)
    moved, plain = page.locator(".room").first, page.locator(".room").nth(1)
    expect(moved.locator(".state")).to_have_text("VIEW CHANGED")
    expect(moved.get_by_text("DISARMED", exact=True)).to_be_in_viewport(ratio=1)
    expect(button(moved, "Accept new view")).to_be_in_viewport(ratio=0.99)
    until = datetime.fromtimestamp(site.rooms["OR 2"].status().until, ZoneInfo("Asia/Tokyo"))
    expect(plain.locator(".detail")).to_contain_text(f"{until:%H:%M} JST")
    expect(page.locator("#clock")).to_contain_text("JST")


def test_one_card_has_both_cameras_each_with_its_own_zones_and_fault(serve, page):
    site = serve(tables("door", "table", keys='room = "T1"') + tables("T2"))
    site.feeds["door"].show(EMPTY)
    site.feeds["table"].show(EMPTY)
    page.goto(f"{site.address}&room=T1")
    card = page.get_by_role("region", name="T1")
    expect(card.locator(".picture img:visible")).to_have_count(2)
    button(card, "Zones").click()
    button(page, "table").click()
    button(page, "Add ignore zone").click()
    button(page, "Save").click()
    expect(card).to_be_visible()
    expect(page).to_have_url(re.compile("#room=T1$"))
    assert [len(camera.zones.ignore) for camera in site.rooms["T1"].cameras.values()] == [0, 1]

    site.feeds["table"].cut()
    expect(card.locator(".state")).to_have_text("CAMERA DOWN")
    expect(card.locator(".picture img:visible")).to_have_count(1)
    site.feeds["door"].show(BARE)
    expect(page.locator("#attention p").filter(has_text="T1")).to_have_text(["NO MASK in T1", "CAMERA DOWN in T1"])
    metrics = site.client.get("/metrics").text
    assert 'orguard_blind{room="T1"} 0.0' in metrics
    assert 'orguard_camera_fault{camera="table",room="T1"} 1.0' in metrics
    site.feeds["door"].cut()
    expect(card.locator(".state")).to_have_text("BLIND")
    assert 'orguard_blind{room="T1"} 1.0' in site.client.get("/metrics").text


def test_unsaved_zones_say_so_and_are_dropped_only_after_a_question(serve, page):
    site = serve(tables("OR 1", "OR 2"))
    page.goto(f"{site.address}&zones=OR+1")
    button(page, "Add ignore zone").click()
    expect(page.locator(".standing")).to_contain_text("Not saved")
    page.evaluate("location.hash = 'zones=OR+2'")
    expect(page.locator(".standing")).to_contain_text("in use")
    page.locator("#attention p", has_text="Zones not saved").get_by_role("link", name="OR 1").click()
    for answer in ("Keep editing", "Discard"):
        expect(page.locator("polygon.ignore")).to_have_count(1)
        button(page, "Cancel").click()
        button(page, answer).click()
    expect(page.get_by_role("region", name="OR 1", exact=True)).to_be_visible()
    expect(page.locator("#attention")).not_to_contain_text("not saved")


def test_unsaved_zones_stay_with_their_room_when_cameras_share_a_name(serve, page):
    site = serve(tables("door", keys='room = "T1"') + tables("door", keys='room = "T2"'))
    page.goto(f"{site.address}&zones=T1")
    button(page, "Add ignore zone").click()
    page.evaluate("location.hash = 'zones=T2'")
    expect(page.locator("#zones h2")).to_have_text("Zones of T2")
    assert page.locator("polygon.ignore").count() == 0
    page.locator("#attention p", has_text="Zones not saved").get_by_role("link", name="T1, door").click()
    button(page, "Save").click()
    expect(page.get_by_role("region", name="T1", exact=True)).to_be_visible()
    assert [len(room.camera("door").zones.ignore) for room in site.rooms.values()] == [1, 0]


def test_history_refreshes_keeps_its_filters_and_erases_one_alarms_pictures(serve, page, record_file):
    site = serve(tables("OR 1", "OR 2") + "[record]\nsnapshots = true")
    site.feeds["OR 1"].show(BARE)
    page.goto(f"{site.address}&history=OR+1")
    page.get_by_label("Alarms only").check()
    rows = page.locator("#history tbody tr")
    expect(rows).to_have_count(1)
    site.feeds["OR 1"].show(TWO_BARE)
    expect(rows.get_by_text("Snapshot")).to_have_count(2)
    page.reload()
    expect(rows).to_have_count(2)
    button(page, "All rooms").click()
    button(page, "History").click()
    expect(page.get_by_label("Alarms only")).to_be_checked()
    expect(page.locator("#history select")).to_have_value("OR 1")

    button(rows.first, "Erase pictures…").click()
    button(page, "Erase").click()
    expect(rows.get_by_text("Snapshot")).to_have_count(1)
    first_alarm = next(each.id for each in site.events if each.event == "alarm")
    assert column(record_file, "SELECT event_id FROM snapshots") == [first_alarm]


def test_a_bookmark_of_an_unknown_room_shows_no_other(serve, page):
    page.goto(serve(tables("OR 1", "OR 2")).address + "&room=OR+3")
    expect(page.locator("#unknown")).to_contain_text("no room called “OR 3”")
    expect(page.locator(".room:visible")).to_have_count(0)
    button(page, "All rooms").click()
    expect(page.locator(".room:visible")).to_have_count(2)


def test_the_reload_button_says_what_changed_and_what_is_wrong(serve, page, camera):
    site = serve(camera.table("OR 1"))
    page.goto(site.address)
    written = site.path.read_text()
    site.path.write_text(written.replace("hold_s", "hold"))
    button(page, "Reload config").click()
    expect(page.locator("#reloaded")).to_contain_text(re.compile("Nothing was changed.*hold"))
    expect(page.locator("#attention")).to_contain_text("Config not reloaded")
    site.path.write_text(camera.table("OR 9") + written.replace("port = 0", "port = 1"))
    button(page, "Reload config").click()
    expect(page.locator("#reloaded")).to_contain_text(re.compile("added OR 9.*Restart.*web.port"))
    expect(page.locator(".room h2")).to_have_text(["OR 9", "OR 1"])
    expect(page.locator("#attention")).not_to_contain_text("not reloaded")
