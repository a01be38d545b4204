import json
import tracemalloc
from dataclasses import replace
from itertools import islice

import cv2
import numpy as np
import pytest
from click.testing import CliRunner
from pycocotools.coco import COCO

import orguard
from orguard.cli import main
from orguard.datasets import read_dataset
from orguard.detection import Label
from orguard.errors import InputError
from orguard.files.pictures import read_picture
from orguard.harvest.collection import Collection, Entry, Head
from orguard.harvest.footage import Shot
from orguard.harvest.job import harvest_into
from tests.stand_ins import SquareDetector, scene, with_noise, write_video

# Three seconds of each, at 2 fps.
MOMENTS = [[], [(Label.MASK, 40, 40)], [(Label.NO_MASK, 40, 40)], [(Label.INCORRECT, 200, 100)], [(Label.MASK, 40, 40)]]


@pytest.fixture(autouse=True)
def stand_in(monkeypatch):
    monkeypatch.setattr(orguard, "load_detector", lambda name, **_: SquareDetector())


@pytest.fixture
def video(tmp_path):
    (tmp_path / "footage").mkdir()
    frames = (with_noise(scene(*faces)) for faces in MOMENTS for _ in range(6))
    return write_video(tmp_path / "footage" / "quirófano 1.mp4", frames, fps=2)


def harvest(*arguments):
    return CliRunner().invoke(main, ["harvest", *map(str, arguments)], catch_exceptions=False)


def saved(folder):
    return json.loads((folder / "annotations.json").read_text())


def test_each_distinct_moment_is_kept_once_with_its_video_and_time(video, tmp_path):
    assert harvest(video.parent, "--out", tmp_path / "set").exit_code == 0
    coco = COCO(tmp_path / "set" / "annotations.json")
    found = [
        (image["video"], image["time"], image["kind"], [coco.cats[box["category_id"]]["name"] for box in boxes])
        for image in coco.imgs.values()
        for boxes in [coco.imgToAnns[image["id"]]]
    ]
    name = "footage/quirófano 1.mp4"
    assert found == [
        (name, 0, "plain", []),
        (name, 3, "plain", ["mask"]),
        (name, 6, "alarm", ["no_mask"]),
        (name, 9, "doubtful", ["incorrect"]),
    ]
    assert coco.anns[3]["bbox"] == pytest.approx([200, 100, 32, 32], abs=1)
    assert read_picture(tmp_path / "set" / coco.imgs[3]["file_name"])[56, 56].tolist() == pytest.approx(
        [0, 0, 255], abs=12
    )
    assert (tmp_path / "set").stat().st_mode & 0o077 == 0


def test_suggestions_are_not_taken_as_truth(video, tmp_path):
    harvest(video, "--out", tmp_path / "set")
    with pytest.raises(InputError, match=r"4 picture\(s\) that nobody has checked.*orguard review"):
        read_dataset(tmp_path / "set")


def test_a_second_harvest_adds_only_what_is_new_and_keeps_the_labels(video, tmp_path):
    out = tmp_path / "set"
    harvest(video, "--out", out)
    before = saved(out)
    before["annotations"][0] |= {"category_id": 2, "checked": True}
    (out / "annotations.json").write_text(json.dumps(before))
    assert "No picture was added" in harvest(video, "--out", out, "--every", 0.5).stdout
    cv2.imwrite(str(video.with_name("still.png")), scene((Label.MASK, 250, 20)))
    assert "Added 1 picture" in harvest(video.parent, "--out", out).stdout
    after = saved(out)
    assert (after["images"][:4], after["annotations"][:3]) == (before["images"], before["annotations"])
    assert after["images"][4]["original"] == "footage/still.png"
    assert after["annotations"][3]["image_id"] == 5


@pytest.mark.parametrize("name", ["notes.txt", "annotations.json"])
def test_a_folder_of_other_files_is_left_alone(video, tmp_path, name):
    (out := tmp_path / "theirs").mkdir()
    (out / name).write_text(content := '{"images": [{"id": 1, "file_name": "a"}], "annotations": [], "categories": []}')
    result = harvest(video, "--out", out)
    assert (result.exit_code, [path.read_text() for path in out.iterdir()]) == (2, [content])
    assert "holds other files" in result.stderr


def test_a_damaged_file_is_named_and_the_rest_is_saved(video, tmp_path, caplog):
    video.with_name("broken.mp4").write_bytes(b"not a video")
    assert harvest(video.parent, "--out", tmp_path / "set").exit_code == 1
    assert "broken.mp4" in caplog.text
    assert len(saved(tmp_path / "set")["images"]) == 4
    for wrong in ("broken.mp4", "missing.mp4"):
        result = harvest(video.with_name(wrong), "--out", tmp_path / "none")
        assert (result.exit_code, wrong in result.stderr, (tmp_path / "none").exists()) == (2, True, False)


def test_a_live_room_is_saved_without_its_ignore_zones_or_its_password(camera, configure, tmp_path):
    camera.bgr = scene((Label.NO_MASK, 20, 100), (Label.NO_MASK, 200, 100))
    config = configure(camera.table("OR 1") + "ignore = [[[0.5, 0], [1, 0], [1, 1], [0.5, 1]]]")
    for source, out in ("OR 1", tmp_path / "named"), (camera.url, tmp_path / "by address"):
        assert harvest(source, "--config", config, "--out", out, "--minutes", 0.02).exit_code == 0
        (image,), (box,) = saved(out)["images"], saved(out)["annotations"]
        assert (image["video"], box["bbox"][0]) == (f"OR 1 {image['utc']}", pytest.approx(20, abs=1))
        assert np.ptp(read_picture(out / image["file_name"])[:, 180:], axis=(0, 1)).max() <= 2
    assert harvest(camera.url, "--out", tmp_path / "plain", "--minutes", 0.02).exit_code == 0
    assert "hunter2" not in json.dumps(saved(tmp_path / "plain"))


def walk():
    for second in range(10**6):
        yield Shot(scene((second % 3, 7 * second % 280, 13 * second % 140)), {"video": "walk", "time": second})


def test_memory_does_not_grow_with_the_footage(tmp_path):
    def peak(seconds):
        tracemalloc.start()
        try:
            harvest_into(Collection(tmp_path / str(seconds)), islice(walk(), seconds), SquareDetector(), 5)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    # A miniature for each of the 270 further seconds would take 13 MB.
    assert peak(300) < peak(30) + 2e6


def test_an_interruption_keeps_what_was_picked(tmp_path):
    def interrupted():
        yield from islice(walk(), 40)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        harvest_into(Collection(tmp_path / "set"), interrupted(), SquareDetector(), 5)
    assert len(saved(tmp_path / "set")["images"]) == 5


def test_a_patient_gets_a_box_or_it_would_be_learnt_as_no_face(tmp_path):
    class WithPatient(SquareDetector):
        def candidates(self, bgr, regions=None, use_hue=None):
            return replace(super().candidates(bgr), patients=np.array([[200, 100, 240, 140]]))

    harvest_into(Collection(tmp_path), [Shot(scene((Label.MASK, 40, 40)), {})], WithPatient(), 5)
    patient, mask = saved(tmp_path)["annotations"]
    assert ("patient" in mask, patient["patient"], patient["checked"]) == (False, True, False)
    assert patient["bbox"] == [200, 100, 40, 40]


@pytest.mark.parametrize("checked", [True, False])
def test_a_face_gets_one_box(tmp_path, checked):
    heads = [Head([0, 0, 40, 40], "no_mask", checked=checked), *(Head([x, 0, x + 40, 40], "patient") for x in (2, 50))]
    Collection(tmp_path).add([Entry(b"jpeg", (99, 99), heads)])
    assert [box["bbox"][0] for box in saved(tmp_path)["annotations"]] == [0, 50]
