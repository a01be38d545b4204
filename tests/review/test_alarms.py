"""Verdicts on recorded alarms, from the page to a data set."""

import time

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from orguard.cli import main
from orguard.config import Config, WebSettings
from orguard.datasets import read_dataset
from orguard.detection import Label
from orguard.harvest.collection import encode
from orguard.record import review, store
from orguard.record.evidence import Evidence
from orguard.review import alarms
from tests.processes import signed_in
from tests.record.builders import RELEASED, column, event, restore, writing
from tests.screens import tap_twice
from tests.stand_ins import SquareDetector, scene, write_video

ROOM = "<b>OR</b> 1"


@pytest.fixture
def recorded(record_file, tmp_path):
    """Alarms "0" to "3", newest first, and an older quiet moment."""
    mp4, now = write_video(tmp_path / "a.mp4", [scene()] * 10).read_bytes(), time.time()
    with writing(record_file) as database:
        for number in range(4):
            at, x = now - 100 * number, 20 + 50 * number
            store.add_event(database, event("alarm", at, str(number), ROOM, box=(x, 50, x + 32, 82)), [])
            store.add_evidence(database, Evidence(str(number), ROOM, at, "alarm", encode(scene((1, x, 50))), mp4))
        store.add_evidence(database, Evidence("quiet", ROOM, now - 999, "quiet", encode(scene())))
    return record_file


@pytest.fixture
def address(serve):
    config = Config(web=WebSettings(port=0), record={"evidence": True}, timezone="Asia/Tokyo")
    return serve(alarms.create_app(config), config.web)


def verdicts(record_file):
    return column(record_file, "SELECT id || ' ' || verdict || coalesce(' ' || cause, '') FROM verdicts ORDER BY id")


def test_each_key_gives_a_verdict_which_can_be_undone_and_the_clip_plays(recorded, address, new_page):
    page = new_page(address)
    expect(page.locator("#progress")).to_have_text("0 of 5 done")
    expect(page.locator("h2")).to_contain_text(ROOM)
    page.keyboard.press(" ")
    page.wait_for_function("() => document.querySelector('video').currentTime > 0")
    for key, done in zip("tmuzpnn", (1, 2, 3, 2, 3, 4, 5), strict=True):
        expect(page.locator("#verdicts button:visible").first).to_be_enabled()
        page.keyboard.press(key)
        expect(page.locator("#progress")).to_have_text(f"{done} of 5 done")
    assert verdicts(recorded) == ["0 true", "1 false mask", "2 patient", "3 false no_face", "quiet clear"]


@pytest.mark.parametrize("gap_ms", [40, 300])
def test_a_double_tap_judges_one_alarm(recorded, address, new_page, gap_ms):
    page = new_page(address, 390, 844, has_touch=True)
    tap_twice(page, page.get_by_role("button", name="True"), gap_ms)
    expect(page.locator("#progress")).to_have_text("1 of 5 done")
    page.get_by_role("button", name="Patient").tap()
    expect(page.locator("#progress")).to_have_text("2 of 5 done")
    assert verdicts(recorded) == ["0 true", "1 patient"]


def test_a_key_does_not_judge_an_alarm_that_has_only_just_appeared(recorded, address, new_page):
    page = new_page(address)
    expect(page.get_by_role("button", name="True")).to_be_enabled()
    page.evaluate(
        """new MutationObserver((_, observer) => {
            observer.disconnect();
            setTimeout(() => document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "t", bubbles: true})), 50);
        }).observe(document.querySelector("#progress"), {childList: true})"""
    )
    page.keyboard.press("t")
    expect(page.locator("#progress")).to_have_text("1 of 5 done")
    page.get_by_role("button", name="Patient").click()
    expect(page.locator("#progress")).to_have_text("2 of 5 done")
    assert verdicts(recorded) == ["0 true", "1 patient"]


def test_every_phone_shows_the_picture_with_the_buttons(recorded, address, new_page):
    page = new_page(address)
    expect(page.locator("h2")).to_contain_text("JST")
    for width, height in ((320, 480), (320, 568), (390, 844), (568, 320), (667, 375), (844, 390), (932, 430)):
        page.set_viewport_size({"width": width, "height": height})
        assert page.locator("#frame").bounding_box()["height"] >= 140, (width, height)
        for part in page.locator("#frame, button:visible").all():
            expect(part).to_be_in_viewport(ratio=0.99, timeout=5000)


def test_the_end_tells_of_alarms_that_wait_and_a_fresh_one_waits_for_its_picture(recorded, address, new_page):
    for name in "123":
        review.set_verdict(recorded, name, "true")
    review.set_verdict(recorded, "quiet", "clear")
    page = new_page(address)
    note, true = page.locator("#note"), page.get_by_role("button", name="True")
    page.get_by_role("button", name="Older").click()
    expect(note).to_have_text("1 more to review.")
    page.get_by_role("button", name="Go on").click()
    true.click()
    expect(note).to_contain_text("nothing more to review")

    with writing(recorded) as database:
        store.add_event(database, event("alarm", time.time(), "fresh", ROOM), [])
    page.get_by_role("button", name="Go on").click()
    expect(note).to_contain_text("on its way")
    expect(true).to_be_disabled()
    with writing(recorded) as database:
        store.add_evidence(database, Evidence("fresh", ROOM, time.time(), "alarm", encode(scene())))
    expect(page.locator("#frame")).to_be_visible()
    expect(true).to_be_enabled()


def test_a_damaged_picture_is_named_and_can_be_passed(recorded, address, new_page):
    with writing(recorded) as database:
        database.execute("UPDATE evidence SET jpeg = x'ffd8ff' WHERE id = '0'")
    page = new_page(address)
    expect(page.locator("#note")).to_contain_text("damaged")
    page.get_by_role("button", name="Unsure").click()
    expect(page.locator("#frame")).to_be_visible()


def test_one_alarms_evidence_is_erased_after_a_question(recorded, address, new_page):
    page = new_page(address)
    page.locator("#erase").click()
    page.get_by_role("dialog").get_by_role("button", name="Erase").click()
    expect(page.locator("#note")).to_contain_text("No picture")
    assert column(recorded, "SELECT id FROM evidence ORDER BY id") == ["1", "2", "3", "quiet"]


def test_a_second_tab_does_not_overwrite_a_verdict(recorded, address, new_page):
    page = new_page(address, 360, 640)
    expect(page.locator("#progress")).to_have_text("0 of 5 done")
    review.set_verdict(recorded, "0", "patient")
    page.get_by_role("button", name="True").click()
    expect(page.locator("#problem")).to_contain_text("someone else")
    assert (verdicts(recorded), page.evaluate("document.documentElement.scrollWidth")) == (["0 patient"], 360)


def test_a_verdict_goes_into_a_record_of_the_first_version(record_file, address, keep):
    client = keep(signed_in(address))
    restore(RELEASED[0], record_file)
    assert len(client.get("api/moments").json()["moments"]) == 3
    for verdict, status in (("missed", 400), ("false", 200)):
        answer = client.post("api/verdict", json={"id": "a1", "verdict": verdict, "expected": None})
        assert answer.status_code == status
    assert verdicts(record_file) == ["a1 false"]


def test_reviewed_evidence_exports_once_with_the_verdicts_as_labels(recorded, configure, tmp_path, monkeypatch):
    monkeypatch.setattr("orguard.load_detector", lambda *_: SquareDetector())
    for given in (("0", "true"), ("1", "false", "mask"), ("2", "false", "no_face"), ("3", "patient")):
        review.set_verdict(recorded, *given)
    for added in (4, 0):
        result = CliRunner().invoke(main, ["review", "--config", str(configure("")), "--export", str(tmp_path / "set")])
        assert f"Added {added} reviewed" in result.output
    found = [(each.labels.tolist(), len(each.ignored)) for each in read_dataset(tmp_path / "set").pictures]
    assert sorted(found) == [([], 0), ([], 1), ([Label.MASK], 0), ([Label.NO_MASK], 0)]
