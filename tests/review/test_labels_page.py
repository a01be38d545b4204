"""The page for a data set, in Chromium."""

import signal

import pytest
from playwright.sync_api import expect

from orguard.datasets import read_dataset
from orguard.detection import Label
from orguard.harvest.label_file import LabelFile, corners_of, is_checked
from tests.screens import tap_twice, touch
from tests.servers import reserved_port


def on_disk(folder):
    """Each head's choice, or None while it is unchecked."""
    labels = LabelFile(folder / "annotations.json")
    with labels.reading():
        return [labels.choice_of(box) if is_checked(box) else None for _, box in sorted(labels.boxes.items())]


def press(page, *keys):
    """As fast as the page allows. Until the set has loaded, the button is hidden but not disabled."""
    expect(page.locator("#accept:visible")).to_be_enabled()
    for key in keys:
        page.keyboard.press(key)


def until_saved(page):
    expect(page.locator("#saved")).to_have_text("Saved")


def drag(page, start, end):
    """In the pixels of the 320x240 picture."""
    frame = page.locator("#canvas").bounding_box()
    places = [(frame["x"] + x * frame["width"] / 320, frame["y"] + y * frame["height"] / 240) for x, y in (start, end)]
    page.mouse.move(*places[0])
    page.mouse.down()
    page.mouse.move(*places[1], steps=3)
    page.mouse.up()


def test_from_suggestions_to_a_checked_set(harvested, serve_set, new_page):
    folder = harvested(2, 4)
    page = new_page(serve_set(folder))
    press(page, "m", "b", "w", "n", "p", "u", "2", "z")
    until_saved(page)
    assert on_disk(folder) == ["mask", "no_mask", "incorrect", "no_face", "patient", "unsure", None, None]
    press(page, "Enter")
    expect(page.locator("#empty")).to_contain_text("look through 2 picture(s)")
    press(page, "Enter")
    expect(page.locator("#hint")).to_contain_text("<b>OR</b> 1")

    press(page)
    drag(page, (200, 200), (150, 150))
    press(page, "b")
    drag(page, (175, 175), (185, 165))
    drag(page, (211, 191), (231, 211))
    drag(page, (20, 100), (60, 140))
    press(page, "Control+z", "Enter")
    until_saved(page)
    (picture,) = read_dataset(folder).pictures
    assert picture.labels.tolist() == [Label.MASK, Label.NO_MASK, Label.INCORRECT, Label.NO_MASK]
    assert picture.boxes[3] == pytest.approx([160, 140, 230, 210], abs=1)

    press(page, "Enter")
    expect(page.locator("#empty")).to_contain_text("Everything is checked")
    until_saved(page)
    dataset = read_dataset(folder)
    assert (len(dataset.pictures), dataset.skipped) == (2, [])


@pytest.mark.parametrize("gap_ms", [40, 300])
def test_a_double_tap_labels_one_head_and_accepts_one_page(harvested, serve_set, new_page, gap_ms):
    folder = harvested(6, 10)
    page = new_page(serve_set(folder), 390, 844, has_touch=True)
    tap_twice(page, page.locator("#no_mask"), gap_ms)
    tap_twice(page, page.locator("#accept"), gap_ms)
    press(page)
    until_saved(page)
    cells = page.locator("#grid button").count()
    assert on_disk(folder) == ["no_mask", *["mask"] * (cells - 1), *[None] * (60 - cells)]


def test_a_damaged_picture_is_named_stays_unchecked_and_blocks_nothing(harvested, serve_set, new_page):
    folder = harvested(2, 2)
    whole = (folder / "1.png").read_bytes()
    (folder / "1.png").unlink()
    (folder / "1.png").write_bytes(whole[: len(whole) // 2])
    page = new_page(serve_set(folder))
    expect(page.locator("img.damaged")).to_have_count(2)
    for _ in ("the heads", "go on", "the picture"):
        press(page, "Enter")
    expect(page.locator("#empty")).to_contain_text("except for what cannot be read: <b>OR</b> 1")
    until_saved(page)
    assert on_disk(folder) == [None, None, "mask", "mask"]


def test_a_second_tab_overwrites_nothing(harvested, serve_set, new_page):
    folder = harvested(1, 4)
    url = serve_set(folder)
    first, second = new_page(url), new_page(url)
    press(second)
    press(first, "b", "p")
    until_saved(first)
    # The second tab has not heard of those two, and accepts its whole page.
    press(second, "ArrowRight", "ArrowRight", "w", "Enter")
    expect(second.locator("#problem")).to_contain_text("Another tab")
    until_saved(second)
    assert on_disk(folder) == ["no_mask", "patient", "incorrect", "mask"]
    first.evaluate("dispatchEvent(new Event('focus'))")
    expect(first.locator("#grid span")).to_have_text(["Bare", "Patient", "Misworn", "Mask"])


def test_a_kill_loses_no_label(harvested, start_review, new_page):
    folder, port = harvested(1, 4), reserved_port()
    process, url = start_review(folder, "--port", port)
    page = new_page(url)
    press(page, "b", "w")
    until_saved(page)
    process.kill()
    process.wait()
    assert on_disk(folder) == ["no_mask", "incorrect", None, None]
    press(page, "p")
    expect(page.locator("#problem")).to_contain_text("Not saved yet")
    process, _ = start_review(folder, "--port", port)
    until_saved(page)
    assert on_disk(folder) == ["no_mask", "incorrect", "patient", None]
    process.send_signal(signal.SIGINT)
    assert process.wait() == 0


def test_five_thousand_heads_cost_the_page_no_more_than_its_own(harvested, serve_set, new_page):
    folder = harvested(500, 10)
    page = new_page(serve_set(folder))
    expect(page.locator("#to-heads")).to_contain_text("5000 left")
    press(page, "b", "Enter")
    until_saved(page)
    cells = page.locator("#grid button").count()
    assert on_disk(folder)[: cells + 1] == ["no_mask", *["mask"] * (cells - 1), None]
    assert page.evaluate("performance.getEntriesByType('resource').length") < 4 * cells < 200


def test_a_phone_shows_every_control_and_labels_by_touch(harvested, serve_set, new_page):
    folder = harvested(4, 5)
    page = new_page(serve_set(folder, token="t" * 16).partition("#")[0], 320, 568, has_touch=True)
    page.get_by_label("token").fill("t" * 16)
    page.keyboard.press("Enter")
    press(page)
    for button in page.locator("button:visible, select").all():
        expect(button).to_be_in_viewport(ratio=1)
    page.locator("#grid button").nth(1).tap()
    page.locator("#open").tap()
    page.locator("#no_mask").tap()

    press(page)
    frame = page.locator("#canvas").bounding_box()
    at = {
        share: (frame["x"] + share * frame["width"], frame["y"] + share * frame["height"])
        for share in (0.3, 0.4, 0.5, 0.6, 0.75)
    }
    touch(page, [at[0.5]], [at[0.6]], [at[0.75]])
    # A pinch draws nothing, even if its first finger moves before the second comes down.
    touch(page, [at[0.3]], [at[0.4]], [at[0.4], at[0.6]], [at[0.4], at[0.75]])
    expect(page.locator(".box")).to_have_count(6)
    until_saved(page)
    assert on_disk(folder)[:3] == [None, "no_mask", None]
    labels = LabelFile(folder / "annotations.json")
    with labels.reading():
        assert corners_of(labels.boxes[max(labels.boxes)]) == pytest.approx((160, 120, 240, 180), abs=1)
