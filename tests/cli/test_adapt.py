"""From footage to an adopted model. The site's fault is a wall that shows one portrait, which is not staff."""

import json
import re
import shlex
import shutil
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
from orguard.learn.adapt.fitting import Fitter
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


def test_it_says_what_it_cured(adapted):
    assert {(each["outcome"], each["kind"]) for each in adapted[1]["mistakes"]} == {("cured", "alarm on nobody")}


def with_a_stranger_at_the_poster(bgr):
    bgr = bgr.copy()
    bgr[9:119, 150:245] = BARE[:, ::-1]
    return bgr


def test_the_poster_raises_no_alarm_in_run_until_someone_stands_in_front_of_it(adapted, tmp_path):
    quiet = np.roll(room(100)[0], 3, 1) // 4 * 3  # the mount has crept, and the light has changed
    frames = [with_noise(bgr) for bgr in [quiet] * 20 + [with_a_stranger_at_the_poster(quiet)] * 20]
    printed = command(
        "run", "--camera", write_video(tmp_path / "a.mp4", frames, fps=5), "--detector", adapted[0], "--json"
    )
    alarms_s = [event["time"] for event in map(json.loads, printed.stdout.splitlines()) if event["event"] == "alarm"]
    assert len(alarms_s) == 1 and 4 <= alarms_s[0] < 7


def test_a_second_adapt_keeps_the_first_and_its_hold_time_and_judges_only_new_pictures(adapted, tmp_path):
    def later_room(number):
        """The old poster is gone for a while, and there is another."""
        bgr, faces = room(number)
        bgr[9:119, 150:245] = POSTER[:, ::-1]
        return bgr, faces

    model = shutil.copytree(adapted[0], tmp_path / "model")
    command("calibrate", "--thresholds", 0.6, 0.87, 0.87, "--hold-s", 2.5, "--out", model, "--overwrite")
    later = write_coco(tmp_path / "later", {f"{n}.png": later_room(n) for n in range(20, 30)} | {"old.png": room(0)})
    result = command("adapt", later, "--out", model, "--overwrite")
    assert "1 of the 11 pictures were learnt from" in result.stdout
    assert re.search(r"Cured: 10 x alarm on nobody at x \d+, y \d+", result.stdout)
    assert result.stdout.endswith("Verdict: better.\n")
    kept = re.search("To go back to it: orguard run --detector (.*)", result.stderr)[1]
    flagged = [[flags_the_poster(each, make(101)[0]) for make in (room, later_room)] for each in (kept, model)]
    assert flagged == [[False, True], [False, False]]
    assert orguard.load_detector(model).operating_point.hold_s == 2.5


def test_a_place_is_forgotten_once_the_labels_call_it_a_person(adapted, tmp_path):
    poster = (FACE + np.array([150, 9, 150, 9])).tolist(), Label.NO_MASK
    pictures = {f"{n}.png": (room(n)[0], [*room(n)[1], poster]) for n in range(2)}
    command("adapt", write_coco(tmp_path / "site", pictures), "--detector", adapted[0], "--out", tmp_path / "model")
    assert flags_the_poster(tmp_path / "model", room(101)[0])


def test_a_cure_that_no_other_picture_proves_is_named_so(tmp_path):
    pictures = {f"{n}.png": room(n) for n in range(3)}
    for bgr, _ in pictures.values():
        bgr[:, 150:] = 90
    result = command(
        "adapt",
        write_coco(tmp_path / "site", pictures | {"a.png": room(4), "b.png": room(4)}),
        "--out",
        tmp_path / "model",
    )
    assert "Cured but unproven: 2 x alarm on nobody, in a.png, b.png" in result.stdout


def test_a_cure_that_only_the_folds_take_earns_no_verdict_and_moves_no_threshold(tmp_path, monkeypatch):
    fit, default = Fitter.fit, orguard.load_detector()
    monkeypatch.setattr(Fitter, "fit", lambda self, pictures: default if len(pictures) == 10 else fit(self, pictures))
    result = json.loads(command("adapt", site(tmp_path / "site", 10), "--out", tmp_path / "model", "--json").stdout)
    assert result["comparison"]["verdict"] == "too few pictures to tell"
    assert {each["outcome"] for each in result["mistakes"]} == {"left"}
    assert result["operating_point"] == vars(default.operating_point)


def test_five_pictures_are_too_few(tmp_path):
    result = command("adapt", site(tmp_path / "site", 5), "--out", tmp_path / "model")
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (0, "Verdict: too few pictures to tell.")
    assert "To use it" not in result.stderr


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
