import codecs
import csv
import json
import os
import re
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path

import pytest
from click.testing import CliRunner

from orguard.cli import main
from orguard.record import store
from orguard.record.timeline import Span
from tests.record.builders import RELEASED, restore, writing

ODD_NAME = "=Quirófano <i>2</i> [bold]"
HOUR = 3600
A4_TEXT_WIDTH = 700  # CSS pixels between margins of 12 mm


@pytest.fixture
def report(record_file, configure, monkeypatch):
    restore(RELEASED[0], record_file)
    monkeypatch.setattr("orguard.cli.report.time.time", lambda: 2e9)
    config = configure('timezone = "UTC"')
    return lambda *words: CliRunner().invoke(main, ["report", "--config", *map(str, [config, *words])])


def test_totals_by_room_and_day(report):
    records = [json.loads(line) for line in report("--json").stdout.splitlines()]
    assert {record["compliance"] for record in records} == {None}
    rows = [list(record.values())[:10] for record in records]
    assert rows == [
        [ODD_NAME, "2030-01-01", 1, 45, 45, 0, 2 * HOUR, 0, 0, 14 * HOUR],
        *([ODD_NAME, f"2030-01-0{day}", 0, 0, 0, 0, 0, 0, 0, 24 * HOUR] for day in (2, 3, 4)),
        ["OR 1", "2030-01-01", 2, 120, 90, 1, 10 * HOUR, HOUR, 6 * HOUR, 0],
        ["OR 1", "2030-01-02", 0, 0, 0, 0, 2 * HOUR, 0, 0, 22 * HOUR],
        ["OR 1", "2030-01-03", 0, 0, 0, 0, 0, 0, 0, 24 * HOUR],
        ["OR 1", "2030-01-04", 0, 0, 0, 0, HOUR, 0, 0, 23 * HOUR],
    ]
    (line,) = report("--json", "--room", "OR 1", "--from", "2030-01-02", "--to", "2030-01-02").stdout.splitlines()
    assert json.loads(line) == records[5]


def test_the_table_and_the_spreadsheet_keep_names_as_text(report, tmp_path):
    lines = [" ".join(line.split()) for line in report("--csv", tmp_path / "a.csv").stdout.splitlines()]
    assert ODD_NAME in lines
    assert "All unknown 0:00:00 2 0.15 0:02:00 0:01:30 1 15.7% 13:00:00 1:00:00 6:00:00 69:00:00" in lines
    assert (tmp_path / "a.csv").read_bytes().startswith(codecs.BOM_UTF8)
    first, _, _, _, second, *_ = csv.DictReader((tmp_path / "a.csv").read_text(encoding="utf-8-sig").splitlines())
    assert (first["room"], second["blind_s"]) == (f"'{ODD_NAME}", "3600")


def test_the_page_draws_its_charts_without_a_network(report, browser, tmp_path):
    report("--html", tmp_path / "a.html")
    page, requests = browser.new_page(viewport={"width": 360, "height": 700}), []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((tmp_path / "a.html").as_uri())
    assert ODD_NAME in page.locator("body").inner_text()
    assert page.evaluate("[...document.images].map((image) => image.naturalWidth > 0)") == [True] * 4
    assert [url for url in requests if not url.startswith("data:")] == [page.url]
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_no_column_is_cut_off_on_a4(report, browser, tmp_path):
    report("--html", tmp_path / "a.html")
    page = browser.new_page(viewport={"width": A4_TEXT_WIDTH, "height": 1000})
    page.emulate_media(media="print")
    page.goto((tmp_path / "a.html").as_uri())
    edges = page.evaluate("[...document.querySelectorAll('td, th')].map((cell) => cell.getBoundingClientRect().right)")
    assert A4_TEXT_WIDTH / 2 < max(edges) <= A4_TEXT_WIDTH


def test_summer_days_are_labelled_with_summer_time(record_file, tmp_path):
    noon = datetime(2024, 7, 1, 12, tzinfo=UTC).timestamp()
    with writing(record_file) as database:
        store.save_span(database, Span("OR 1", noon, noon + HOUR, "watched"))
    command = [Path(sys.executable).with_name("orguard"), "report", "--html", tmp_path / "a.html"]
    subprocess.run(command, env=os.environ | {"TZ": "Europe/Madrid"}, check=True, capture_output=True)
    assert set(re.findall(r"\bCES?T\b", re.sub(r'"data:.*?"', "", (tmp_path / "a.html").read_text()))) == {"CEST"}


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--record", "absent"], "no record here"),
        (["--record", __file__], "not a database"),
        (["--room", "OR 9"], "nothing is recorded of 'OR 9'"),
        (["--from", "2030-02-01", "--to", "2030-01-01"], "--from is after --to"),
        (["--csv", "RECORD", "--overwrite"], "is an input"),
    ],
)
def test_wrong_input_gets_one_line_and_status_2(report, record_file, words, cause):
    result = report(*(record_file if word == "RECORD" else word for word in words))
    assert (result.exit_code, result.stderr.count("\n")) == (2, 1)
    assert cause in result.stderr


def test_before_any_run_there_is_nothing_to_report_and_no_record_is_made(record_file):
    result = CliRunner().invoke(main, ["report"])
    assert (result.exit_code, result.stdout, record_file.exists()) == (0, "", False)
    assert "Nothing is recorded yet" in result.stderr


def test_each_room_has_its_own_worst_hour_and_a_glimpse_is_none(record_file, report, tmp_path):
    monday = datetime(2031, 1, 6, tzinfo=UTC).timestamp()
    worst = {"A": 24 + 14, "B": 4 * 24 + 7, "perfect": None}
    with writing(record_file) as database:
        for room, bad in worst.items():
            for hour in range(7 * 24):
                masked_s, bare_s = (0, 90) if bad and hour == 3 else (3000, 900 if hour == bad else 30 * bool(bad))
                began = monday + hour * HOUR
                store.save_span(database, Span(room, began, began + HOUR, "watched", masked_s, bare_s))
    lines = report("--from", "2031-01-06", "--html", tmp_path / "a.html").stdout.splitlines()
    for words in ("Tue 14:00  A", "Fri 07:00  B", "-  perfect"):
        assert any(words in line for line in lines)
    assert re.findall(r'"hour">(\w+ \d+:00)', (tmp_path / "a.html").read_text()) == ["Tue 14:00", "Fri 07:00"]


@pytest.mark.parametrize("most", [1, 400])
def test_the_printed_page_says_when_it_leaves_tables_out(report, browser, tmp_path, monkeypatch, most):
    monkeypatch.setattr("orguard.record.report.page.MOST_UNFOLDED_ROWS", most)
    report("--html", tmp_path / "a.html")
    page = browser.new_page()
    page.emulate_media(media="print")
    page.goto((tmp_path / "a.html").as_uri())
    printed = page.locator(".tables").inner_text()
    assert ("not printed" in printed, "2030-01-03" in printed) == (most == 1, most > 1)


def test_a_report_does_not_wait_for_the_detectors_to_be_imported():
    script = "import sys, orguard.cli.report; print('orguard.detectors.folders' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
