"""The report in a real browser."""

import shlex
from pathlib import Path
from urllib.parse import urlparse

import pytest

from orguard.datasets import read_dataset
from orguard.detection import OperatingPoint
from orguard.measure.evaluation import evaluate
from orguard.measure.inference import infer
from orguard.measure.matching import Rules
from orguard.measure.report.folder import write_report
from orguard.measure.report.page import DetectorAddress
from tests.measure.builders import SquareDetector, write_squares

MARKUP_NAME = "</script><i>$strict^$"


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder, detector = tmp_path_factory.mktemp("report"), SquareDetector()
    data = write_squares(folder / "data", "<i>{}.png")
    (scenes,) = infer(read_dataset(data).pictures, [detector.candidates])
    points = {"usual": OperatingPoint(), MARKUP_NAME: OperatingPoint(no_mask=0.8)}
    evaluations = [evaluate(name, detector, scenes, point, Rules()) for name, point in points.items()]
    addresses = [DetectorAddress("g-ghost", False, confirm=False), DetectorAddress("../Ann's #2", True)]
    write_report(folder, [data], evaluations, addresses, True)
    return (folder / "report.html").as_uri()


@pytest.fixture
def page(browser, report):
    page, errors, requests = browser.new_page(), [], []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("request", lambda request: requests.append(request.url))
    page.goto(report)
    yield page
    page.close()
    assert (errors, set(requests)) == ([], {report})


def centre(circle):
    place = circle.bounding_box()
    return place["x"] + place["width"] / 2, place["y"] + place["height"] / 2


def shown(slider):
    return [slider.locator("output").inner_text(), *slider.locator("dd").all_inner_texts()]


def test_the_slider_shows_what_another_threshold_gives(page):
    section = page.locator("#curves-no_mask")
    slider, other = section.locator(".slider").all()
    ring, dot = section.locator(".cursor").first, section.locator(".chosen use").first
    at_the_point = ["0.5", "40.0% (8)", "0.100 (2)", "60.0% (12)", "5.0% (2)", "60.0% (12)", "0.0% (0)", "0.100 (2)"]
    assert shown(slider) == at_the_point
    slider.locator("input").press("ArrowLeft")
    assert shown(slider)[:5] == ["0.3", "0.0% (0)", "0.100 (2)", "100.0% (20)", "5.0% (2)"]
    assert ring.bounding_box()["y"] < dot.bounding_box()["y"] - 50
    slider.locator("input").press("Home")
    assert shown(slider)[:5] == ["0.2", "0.0% (0)", "1.000 (20)", "100.0% (20)", "50.0% (20)"]
    assert shown(other)[:2] == ["0.8", "100.0% (20)"]
    slider.get_by_role("button", name="Reset").click()
    assert shown(slider) == at_the_point
    assert centre(ring) == pytest.approx(centre(dot), abs=1)


def test_each_slider_gives_the_command_that_saves_its_point(page, report):
    first, second = page.locator("#curves-no_mask .slider").all()
    first.locator("input").press("ArrowLeft")
    folder = Path(urlparse(report).path).parent
    commands = [shlex.split(slider.locator("code").inner_text())[2:] for slider in (first, second)]
    assert [command[:-1] for command in commands] == [
        ["--detector", "g-ghost", "--thresholds", "0.5", "0.3", "0.5", "--no-confirm", "--out"],
        ["--detector", f"{folder.parent}/Ann's #2", "--thresholds", "0.5", "0.8", "0.5", "--out"],
    ]
    first.locator("input").press("Home")
    outs = {Path(command[-1]) for command in (*commands, shlex.split(first.locator("code").inner_text()))}
    assert (len(outs), {out.parent for out in outs}) == (3, {folder.parent})


def test_a_slider_and_its_figures_are_as_they_were_after_back(page):
    slider = page.locator("#curves-no_mask .slider").first
    slider.locator("input").press("Home")
    before = slider.locator("input").input_value(), shown(slider)
    page.goto("about:blank")
    page.go_back()
    assert (slider.locator("input").input_value(), shown(slider)) == before


def test_the_gallery_holds_every_missed_bare_face(page):
    missed = page.locator(".mistakes", has_text="Missed bare faces: 20")
    missed.get_by_text("12 more").click()
    assert missed.locator("img:visible").count() == 20


def test_names_stay_text_and_the_gallery_loads(page):
    assert MARKUP_NAME in page.locator("h1").inner_text()
    assert "<i>18.png" in page.locator(".mistakes", has_text="False alarms: 2").first.inner_text()
    assert MARKUP_NAME in page.locator(".chart").first.text_content()
    assert page.locator("i").count() == 0
    assert set(page.locator("img").evaluate_all("all => all.map(image => image.naturalWidth)")) == {128}


def test_the_page_fits_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.locator(".scroll").evaluate_all("all => all.every(table => table.scrollWidth <= table.clientWidth)")


def test_the_printed_page_cuts_no_table_and_names_those_that_it_lacks(page):
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 640, "height": 900})
    assert page.locator("table").evaluate_all("all => all.every(table => table.getBoundingClientRect().right <= 640)")
    assert "no figures for these tables: Pose" in page.locator("body").inner_text()
