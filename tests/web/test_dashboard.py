"""Using the dashboard, in Chromium."""

import re
import time
from datetime import UTC, datetime, timedelta

import numpy as np
import pytest
from playwright.sync_api import expect

from orguard.detection import Label
from orguard.outputs import chime
from orguard.record import store
from tests.processes import wait_until
from tests.record.builders import event, writing
from tests.stand_ins import scene
from tests.web.rooms import BARE, EMPTY, furnished, tables

NAME = "<i>OR</i> 1 & #2"
LEFT, RIGHT = [[0, 0], [0.2, 0], [0.2, 0.3], [0, 0.3]], [[0.7, 0], [1, 0], [1, 0.3], [0.7, 0.3]]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def kinds(site):
    return [event.event for event in site.events]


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
    screen = page.context.new_cdp_session(page)
    for kind, places in (("Start", [start]), ("Move", [np.mean([start, end], 0)]), ("Move", [end]), ("End", [])):
        points = [dict(zip("xy", at(page, *place), strict=True)) for place in places]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})


def test_a_shift_in_one_room_with_a_network_camera(serve, camera, page):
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

    camera.state = "down"
    expect(state).to_have_text("BLIND")
    expect(picture).to_be_hidden()
    site.stop_serving()
    expect(state).to_have_text("OFFLINE")
    assert page.locator("i").count() == 0
    assert all(url.startswith(site.url) for url in requests)


def test_acknowledging_stops_the_chime_and_a_double_click_does_it_once(serve, page, monkeypatch):
    played = []
    monkeypatch.setattr(chime, "play", lambda sound, *_: played.append(sound))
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
    feed.show(scene((Label.NO_MASK, 100, 100), (Label.NO_MASK, 240, 40)))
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
    button(card, "Arm").click()
    expect(card.locator(".state")).to_have_text("WATCHING")
    assert site.rooms["OR 2"].status().until == pytest.approx(time.time() + 7200, abs=60)
    button(card, "Disarm").click()
    expect(card.locator(".state")).to_have_text("DISARMED")

    button(card, "Test alarm").click()
    expect(page.locator("#attention")).to_have_text("TEST ALARM in OR 2")
    assert [(each.camera, each.test) for each in site.events if each.event == "alarm"] == [("OR 2", True)]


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

    button(page, "Accept new view").click()
    expect(page.locator(".notice")).to_contain_text("may need redrawing")
    feed.show(furnished(2, bare=True))
    expect(page.locator("#attention p")).to_have_text(["NO MASK in OR 1"])
    expect(button(page, "Accept new view")).to_be_hidden()
    assert site.client.get("/health").status_code == 200


def test_it_says_when_nobody_can_hear_the_alarm(serve, page):
    site = serve(tables("OR 1"), chime=True)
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
    while len(asked) < 12:
        page.wait_for_timeout(100)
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
    expect(rows).to_have_text([re.compile(f"{noon.date()} 21:00:00OR 1No maskLasted 2 h, until orguard stopped")])
    rows.get_by_text("Snapshot").click()
    expect(rows).to_contain_text("Not loaded")
    expect(rows.locator("img")).to_be_hidden()

    page.route("**/api/events*", lambda route: route.abort(), times=1)
    page.get_by_label("From").fill(str(noon.date()))
    expect(page.locator("#history > .error")).to_have_text("Not loaded: orguard does not answer.")
    expect(rows).to_have_count(0)
    button(page, "Try again").click()
    expect(rows).to_have_count(1)
    page.get_by_label("From").fill(str(noon.date() + timedelta(1)))
    expect(page.locator("#history .note")).to_have_text("Nothing is recorded that matches.")
