import time
from datetime import date

import cv2
import numpy as np
import pytest

from orguard.alarm.arming import Command
from orguard.detection import Label, Role
from orguard.draw import ALARM_COLOUR, FAULT_COLOUR
from orguard.monitor import evidence
from orguard.record import review
from orguard.record.history import snapshot
from orguard.record.schema import reading
from orguard.record.totals import day_rows
from orguard.video import VideoFile
from tests.processes import wait_until
from tests.stand_ins import COLOURS, scene

ZONE = "ignore = [[[0.7, 0], [1, 0], [1, 1], [0.7, 1]]]\n"


@pytest.fixture(autouse=True)
def short_clips(monkeypatch):
    monkeypatch.setattr(evidence, "AFTER_S", 0.6)


def kept(record_file):
    if record_file.exists() and record_file.stat().st_size:
        with reading(record_file) as database:
            moments = review.moments(database, with_evidence=True)
            return [(each, review.frame(database, each.id), review.clip(database, each.id)) for each in moments]


def test_an_alarm_has_a_clean_frame_and_a_clip_without_the_ignore_zone(supervise, camera, record_file, tmp_path):
    camera.bgr = scene((Label.NO_MASK, 100, 100), (Label.NO_MASK, 260, 100))
    supervisor = supervise(f"{camera.table()}{ZONE}[record]\nevidence = true")
    wait_until(lambda: supervisor.events)
    ((moment, jpeg, mp4),) = wait_until(lambda: kept(record_file))
    (tmp_path / "clip.mp4").write_bytes(mp4)
    clip = [frame.bgr for frame in VideoFile(tmp_path / "clip.mp4")]
    assert (moment.kind, moment.box, len(clip) >= 6) == ("alarm", [100, 100, 132, 132], True)
    still = cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR)
    # A new bare face is blanked until it is known not to be a patient's.
    assert all(np.allclose(bgr[116, 116], COLOURS[Label.NO_MASK], atol=20) for bgr in (still, *clip[len(clip) // 2 :]))
    for bgr in (still, *clip):
        assert np.allclose(bgr[:, 232:], FAULT_COLOUR, atol=20)
        assert not np.allclose(bgr[2, 2], ALARM_COLOUR, atol=40)


def test_quiet_moments_are_kept_only_while_the_room_is_armed(supervise, camera, record_file):
    camera.bgr = scene((Label.MASK, 100, 100))
    supervisor = supervise(f"{camera.table()}[record]\nquiet_moments = 400000")
    room = supervisor.rooms["OR 1"]
    wait_until(lambda: room.status().pace.frames > 2)
    moment = wait_until(lambda: kept(record_file))[0][0]
    assert (moment.kind, [face["label"] for face in moment.faces]) == ("quiet", ["mask"])
    room.obey(Command(command="disarm"), "dashboard")
    disarmed, frames = room.status().at, room.status().pace.frames
    wait_until(lambda: room.status().pace.frames > frames + 6)
    supervisor.close()
    assert max(float(each.cursor.split("_")[0]) for each, _, _ in kept(record_file)) <= disarmed


def test_a_patient_is_in_no_snapshot_still_or_frame_of_a_clip(supervise, camera, record_file, tmp_path):
    # Under an oxygen mask, so it takes seconds to be known as a patient.
    patient = (Label.MASK, 240, 100, Role.PATIENT)
    camera.bgr = scene(patient)
    supervisor = supervise(f"{camera.table()}[record]\nevidence = true\nsnapshots = true")
    watched = supervisor.rooms["OR 1"].camera(None)
    wait_until(lambda: watched.latest and len(watched.latest.patients))
    camera.bgr = scene(patient, (Label.NO_MASK, 60, 100))
    ((moment, jpeg, mp4),) = wait_until(lambda: kept(record_file))
    with reading(record_file) as database:
        stills = [cv2.imdecode(np.frombuffer(each, np.uint8), 1) for each in (jpeg, snapshot(database, moment.id))]
    (tmp_path / "clip.mp4").write_bytes(mp4)
    clip = [frame.bgr for frame in VideoFile(tmp_path / "clip.mp4")]
    assert all(np.allclose(bgr[104:128, 244:268], FAULT_COLOUR, atol=20) for bgr in (*stills, *clip))
    assert [np.allclose(bgr[116, 76], COLOURS[Label.NO_MASK], atol=20) for bgr in (clip[0], clip[-1])] == [False, True]


@pytest.mark.parametrize(
    ("command", "verdict"), [("patient", ("patient", None)), ("not_a_person", ("false", "no_face"))]
)
def test_an_alarm_that_is_ended_by_a_verdict_is_no_breach(supervise, camera, record_file, command, verdict):
    supervisor = supervise(camera.table())
    wait_until(lambda: supervisor.statuses()[0].alarms)
    supervisor.rooms["OR 1"].obey(Command(command=command), "mqtt")
    supervisor.close()
    with reading(record_file) as database:
        assert [(moment.verdict, moment.cause) for moment in review.moments(database)] == [verdict]
        days = day_rows(database, date.min, date.max, None, time.time())
    assert [sum(day[name] for day in days) for name in ("alarms", "breaches")] == [1, 0]
