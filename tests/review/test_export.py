"""A second export of reviewed alarms, after verdicts or labels have changed."""

import json
import time
from itertools import permutations

import pytest

from orguard.harvest.collection import Collection, encode
from orguard.harvest.label_file import is_checked
from orguard.record import review, store
from orguard.record.evidence import Evidence
from orguard.record.schema import reading
from orguard.review.export import export_verdicts
from tests.record.builders import event, writing
from tests.stand_ins import SquareDetector, scene

CHOICES = {
    ("true",): "no_mask",
    ("false", "mask"): "mask",
    ("false", "no_face"): "no_face",
    ("patient",): "patient",
    ("unsure",): "unsure",
}


@pytest.fixture
def export(record_file, tmp_path):
    """Gives verdicts, exports, and returns the checked labels of the checked pictures. "a" and "b" share a frame."""
    now, jpeg = time.time(), encode(scene((1, 20, 50), (1, 120, 50)))
    with writing(record_file) as database:
        for id, x in (("a", 20), ("b", 120)):
            store.add_event(database, event("alarm", now, id, "OR", box=(x, 50, x + 32, 82)), [])
            store.add_evidence(database, Evidence(id, "OR", now, "alarm", jpeg))
        store.add_evidence(database, Evidence("quiet", "OR", now - 999, "quiet", encode(scene())))

    def run(**verdicts):
        for id, verdict in verdicts.items():
            with reading(record_file) as database:
                present = review.moment(database, id).verdict
            review.set_verdict(record_file, id, *verdict, expected=present)
        with reading(record_file) as database:
            export_verdicts(database, Collection(tmp_path / "set"), SquareDetector())
        found = Collection(tmp_path / "set")
        boxes = sorted(filter(is_checked, found.boxes), key=lambda box: box["bbox"])
        return [
            [found.labels.choice_of(box) for box in boxes if box["image_id"] == image["id"]]
            for image in filter(is_checked, found.images)
        ]

    return run


def test_any_change_of_verdict_is_followed(export):
    for first, second in permutations(CHOICES, 2):
        assert (export(a=first), export(a=second)) == ([[CHOICES[first]]], [[CHOICES[second]]])


@pytest.mark.parametrize("vague", [(None,), ("false",)])
def test_a_verdict_that_is_taken_back_teaches_nothing(export, vague):
    assert (export(a=["true"]), export(a=vague)) == ([["no_mask"]], [[]])


def test_a_later_verdict_on_another_alarm_in_the_frame_is_added(export):
    assert (export(a=["true"]), export(b=["patient"])) == ([["no_mask"]], [["no_mask", "patient"]])


def test_a_quiet_moment_with_a_missed_person_waits_for_its_box(export):
    assert (export(quiet=["clear"]), export(quiet=["missed"]), export(quiet=["clear"])) == ([[]], [], [[]])


def test_a_label_corrected_in_the_set_stays(export, tmp_path):
    export(a=["true"])
    labels = Collection(tmp_path / "set").labels
    with labels.editing():
        for box in labels.boxes.values():
            labels.set_choice(box, "incorrect")
            box["checked"] = True
    assert export() == [["incorrect", "incorrect"]]


def test_a_verdict_is_followed_after_its_frame_is_pruned(export, record_file):
    export(a=["true"])
    with writing(record_file) as database:
        database.execute("DELETE FROM evidence")
    assert export(a=["patient"]) == [["patient"]]


def test_a_set_that_notes_no_verdicts_follows_them_too(export, tmp_path):
    export(a=["true"], b=["true"])
    coco = json.loads((path := tmp_path / "set/annotations.json").read_text())
    del coco["images"][0]["verdicts"]
    path.write_text(json.dumps(coco))
    assert export(a=["patient"], b=[None]) == [["patient"]]
