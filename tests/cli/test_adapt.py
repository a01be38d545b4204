"""From footage to an adopted model. The site's fault is a wall that shows one portrait, which is not staff."""

import json
import re
import shlex
import subprocess
import sys
from itertools import chain
from pathlib import Path

import cv2
import numpy as np
import pytest
from click.testing import CliRunner

import orguard
from orguard.cli import main
from orguard.config import Config
from orguard.detection import Label, box_iou
from orguard.video.demo import HEAD, portrait
from tests.measure.builders import noise, write_coco
from tests.processes import signed_in
from tests.stand_ins import with_noise, write_video

FACE = np.array([48, 46, 142, 156]) / 2  # in half of `HEAD`
BARE, MASKED = (cv2.resize(portrait(masked)[HEAD], None, fx=0.5, fy=0.5, interpolation=3) for masked in (False, True))
POSTER = cv2.transform(BARE, np.outer([1.1, 0.9, 0.6], [0.33] * 3))
WALK_THROUGH = Path(__file__).parents[2] / "docs/adapting.md"


def room(number):
    """A picture, and the faces of its one member of staff."""
    bgr = cv2.cvtColor(cv2.resize(noise(number), (256, 128)), cv2.COLOR_GRAY2BGR)
    label, x, y = Label(number % 2), 5 + number % 7 * 5, 2 + number % 5 * 3
    bgr[y : y + 110, x : x + 95] = BARE if label else MASKED
    bgr[9:119, 150:245] = POSTER
    return bgr, [((FACE + np.array([x, y, x, y])).tolist(), label)]


def site(folder, count):
    return write_coco(folder, {f"{number}.png": room(number) for number in range(count)})


def command(*words):
    return CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)


def flags_the_poster(detector, bgr):
    found = orguard.load_detector(detector).detect(bgr)
    return bool(((found.boxes[:, 0] > 140) & (found.labels != Label.MASK)).any())


@pytest.fixture(scope="module")
def adapted(tmp_path_factory):
    """The folder, and what the command printed. It must not import PyTorch."""
    home = tmp_path_factory.mktemp("adapt")
    program = "import sys; from orguard.cli import main; main(standalone_mode=False); sys.exit('torch' in sys.modules)"
    words = ["adapt", site(home / "site", 20), "--out", home / "model", "--json"]
    return home / "model", json.loads(subprocess.check_output([sys.executable, "-c", program, *words]))


def test_it_learns_the_sites_mistake_and_proves_it(adapted):
    folder, result = adapted
    comparison, (bgr, ((face, _),)) = result["comparison"], room(101)
    assert (comparison["verdict"], comparison["pictures"], comparison["missed"]["after"]) == ("better", 20, 0)
    assert (flags_the_poster("hybrid", bgr), flags_the_poster(folder, bgr)) == (True, False)
    found = orguard.load_detector(folder).detect(bgr)
    assert found.labels[box_iou(np.array([face]), found.boxes)[0] > 0.4].tolist() == [Label.NO_MASK]
    assert vars(orguard.load_detector(folder).operating_point) == result["operating_point"]


def test_five_pictures_are_too_few(tmp_path):
    result = command("adapt", site(tmp_path / "site", 5), "--out", tmp_path / "model")
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (0, "Verdict: too few pictures to tell.")


def test_shuffled_labels_are_worse_and_replace_nothing(adapted, shared_data, tmp_path):
    coco, random = json.loads((shared_data / "theatre/val/annotations.json").read_text()), np.random.default_rng(0)
    coco["images"] = [
        each | {"file_name": str(shared_data / "theatre/val" / each["file_name"])} for each in coco["images"]
    ]
    faces = [face for face in coco["annotations"] if not face["iscrowd"]]
    for face, category in zip(faces, random.permutation([face["category_id"] for face in faces]).tolist(), strict=True):
        face["category_id"] = category
    (tmp_path / "annotations.json").write_text(json.dumps(coco))
    before = orguard.load_detector(adapted[0]).identity
    result = command("adapt", tmp_path / "annotations.json", "--out", adapted[0], "--overwrite")
    assert (result.stdout.splitlines()[-1], "left as it was" in result.stderr) == ("Verdict: worse.", True)
    assert orguard.load_detector(adapted[0]).identity == before


def test_a_folder_in_use_and_a_set_with_nothing_to_learn_are_refused(adapted, tmp_path):
    blank = write_coco(tmp_path / "blank", {"a.png": (np.full((64, 64, 3), 99, np.uint8), [])})
    for out, cause in ((adapted[0], "add --overwrite"), (tmp_path / "new", "nothing to learn")):
        result = command("adapt", blank, "--out", out)
        assert (result.exit_code, cause in result.stderr) == (2, True), result.stderr


def label_as_a_person_would(address):
    """The poster is no face, and every other suggestion is right."""
    with signed_in(address) as page:
        found, changes = page.get("api/set").json(), []
        for kind, item in chain(*([(kind, each) for each in found[f"{kind}s"]] for kind in ("head", "picture"))):
            after = item["state"] | {"checked": True}
            after |= {"choice": "no_face"} if kind == "head" and (after["box"][0] > 140 or item["score"] < 0.5) else {}
            changes.append({"kind": kind, "id": item["id"], "before": item["state"], "after": after})
        page.post("api/changes", json={"set": found["set"], "changes": changes}).raise_for_status()


def test_the_commands_of_the_walk_through(tmp_path, monkeypatch, start_review):
    monkeypatch.chdir(tmp_path)
    Path("footage").mkdir()
    write_video(Path("footage/tuesday.mp4"), [room(number // 5)[0] for number in range(80)], fps=5)
    write_video(Path("footage/monday.mp4"), [with_noise(room(100)[0]) for _ in range(15)], fps=5)
    page, printed = WALK_THROUGH.read_text(encoding="utf-8"), {}
    assert "ALARM" in command("run", "--camera", "footage/monday.mp4").stdout
    for _, name, *words in map(shlex.split, re.findall(r"```sh\n(.*)\n```", page)):
        if name == "review":
            label_as_a_person_would(start_review(*words)[1])
        else:
            printed[name] = command(name, *words).stdout
    assert list(printed) == ["harvest", "adapt", "run"]
    assert ("Verdict: better." in printed["adapt"], printed["run"].split()[-2:]) == (True, ["alarms", "0"])
    Path("orguard.toml").write_text(re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1])
    assert not flags_the_poster(Config.load(Path("orguard.toml")).cameras[0].detector, room(102)[0])
