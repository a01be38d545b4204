import csv
import json

import pytest
from click.testing import CliRunner

from orguard.cli import main
from tests.record.builders import RELEASED, restore

ODD_NAME = "=Quirófano <i>2</i> [bold]"
HOUR = 3600


@pytest.fixture
def report(record_file, configure, monkeypatch):
    restore(RELEASED[0], record_file)
    monkeypatch.setattr("orguard.cli.report.time.time", lambda: 2e9)
    config = configure('timezone = "UTC"')
    return lambda *words: CliRunner().invoke(main, ["report", "--config", *map(str, [config, *words])])


def test_totals_by_room_and_day(report):
    rows = [list(json.loads(line).values()) for line in report("--json").stdout.splitlines()]
    assert rows == [
        [ODD_NAME, "2030-01-01", 1, 45, 45, 0, 2 * HOUR, 0, 0, 22 * HOUR],
        ["OR 1", "2030-01-01", 2, 120, 90, 1, 10 * HOUR, HOUR, 6 * HOUR, 7 * HOUR],
        ["OR 1", "2030-01-02", 0, 0, 0, 0, 2 * HOUR, 0, 0, 22 * HOUR],
        ["OR 1", "2030-01-03", 0, 0, 0, 0, 0, 0, 0, 24 * HOUR],
        ["OR 1", "2030-01-04", 0, 0, 0, 0, HOUR, 0, 0, 23 * HOUR],
    ]
    (line,) = report("--json", "--room", "OR 1", "--from", "2030-01-02", "--to", "2030-01-02").stdout.splitlines()
    assert list(json.loads(line).values()) == rows[2]


def test_the_table_and_the_spreadsheet_keep_names_as_text(report, tmp_path):
    lines = [" ".join(line.split()) for line in report("--csv", tmp_path / "a.csv").stdout.splitlines()]
    assert ODD_NAME in lines
    assert "All 2 0:02:00 0:01:30 1 13:00:00 1:00:00 6:00:00 76:00:00" in lines
    first, second, *_ = csv.DictReader((tmp_path / "a.csv").read_text(encoding="utf-8-sig").splitlines())
    assert (first["room"], second["blind_s"]) == (f"'{ODD_NAME}", "3600")


def test_the_page_draws_its_charts_without_a_network(report, browser, tmp_path):
    report("--html", tmp_path / "a.html")
    page, requests = browser.new_page(viewport={"width": 360, "height": 700}), []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((tmp_path / "a.html").as_uri())
    assert page.locator("h2").all_inner_texts() == [ODD_NAME, "OR 1"]
    chart = page.locator("section").last.locator(".chart").last
    watched, blind = (float(chart.locator(kind).first.get_attribute("height")) for kind in (".watched", ".blind"))
    assert watched == pytest.approx(10 * blind, rel=0.01)
    assert (len(requests), page.evaluate("document.documentElement.scrollWidth")) == (1, 360)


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
