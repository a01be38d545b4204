"""The label file and its routes, against the real server."""

import json
from concurrent.futures import ThreadPoolExecutor

import cv2
import httpx
import numpy as np
import pytest
from click.testing import CliRunner

from orguard.cli import main
from orguard.datasets import read_dataset
from orguard.detection import Label
from orguard.harvest.label_file import LabelFile
from orguard.review.opening import open_labels
from tests.datasets.builders import FACE, coco, faces, voc, write
from tests.processes import signed_in


class Tab:
    def __init__(self, address):
        self.client = signed_in(address.replace("#", "api/#"))
        self.set = self.client.get("set").json()
        self.heads = {head["id"]: head["state"] for head in self.set["heads"]}

    def change(self, number, **fields):
        before = self.heads.get(number)
        change = {"kind": "head", "id": number, "before": before, "after": (before or {}) | fields}
        return self.client.post("changes", json={"set": self.set["set"], "changes": [change]})

    def close(self):
        self.client.close()


def test_review_leaves_out_a_missing_picture_but_no_unchecked_one(harvested):
    folder = harvested(2, 1)
    (folder / "2.png").unlink()
    (line,) = open_labels(folder, None)[1]
    assert "2.png" in line


def test_another_tools_file_keeps_all_that_was_not_changed(tmp_path, serve_set, keep):
    document = json.loads(coco("a.jpg", "b.jpg", name="with_mask", bbox=[10.123, 20, 40, 40], segmentation=[[1, 2]]))
    document |= {"info": {"by": "Zoë"}, "categories": [*document["categories"], {"id": 7, "name": "Gloves"}]}
    document["annotations"].append({"image_id": 0, "category_id": 7, "bbox": [1, 1, 5, 5]})
    path = write(tmp_path, "a.jpg", "b.jpg", files={"labels.json": json.dumps(document)}) / "labels.json"
    path.chmod(0o640)
    tab = keep(Tab(serve_set(tmp_path)))
    assert list(tab.heads) == [1, 2]
    assert json.loads(path.read_text()) == document

    assert tab.change(2, choice="no_mask").json()["states"][0]["choice"] == "no_mask"
    document["annotations"] = [box | {"id": number} for number, box in enumerate(document["annotations"], 1)]
    document["annotations"][1] |= {"category_id": 8, "iscrowd": 0, "checked": True}
    document["categories"].append({"id": 8, "name": "no_mask"})
    assert json.loads(path.read_text()) == document | {"rejected": []}
    assert path.stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize(
    ("choice", "labels", "ignored"),
    [("incorrect", [Label.INCORRECT], 0), ("no_face", [], 0), ("patient", [], 1), ("unsure", [], 1)],
)
def test_what_each_choice_means_to_the_reader(tmp_path, serve_set, keep, choice, labels, ignored):
    url = serve_set(write(tmp_path, "a.jpg", files={"labels.json": coco("a.jpg")}))
    keep(Tab(url)).change(1, choice=choice)
    (picture,) = read_dataset(tmp_path).pictures
    assert (picture.labels.tolist(), len(picture.ignored)) == (labels, ignored)
    later = keep(Tab(serve_set(tmp_path)))
    assert later.heads[1]["choice"] == choice
    later.change(1, choice="mask")
    assert faces(read_dataset(tmp_path), tmp_path) == {"a.jpg": [(Label.MASK, FACE)]}


@pytest.mark.parametrize("files", [{"a.xml": voc()}, {"labels.json": coco("a.jpg")}], ids=["VOC", "COCO"])
def test_labels_saved_elsewhere_leave_the_set_as_it_is(tmp_path, serve_set, keep, files):
    original, out = write(tmp_path / "set", "a.jpg", files=files), tmp_path / "set-reviewed"
    before = {path: path.read_bytes() for path in original.iterdir()}
    asked = out if "labels.json" in files else None
    keep(Tab(serve_set(original, asked))).change(1, choice="no_mask")
    assert {path: path.read_bytes() for path in original.iterdir()} == before
    assert faces(read_dataset(out), tmp_path) == {"set/a.jpg": [(Label.NO_MASK, FACE)]}
    assert keep(Tab(serve_set(original, asked))).heads[1]["choice"] == "no_mask"


def test_two_reviews_of_one_set_lose_nothing(harvested, serve_set, keep):
    folder = harvested(4, 10)
    tabs = [keep(Tab(serve_set(folder))) for _ in range(2)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda number: tabs[number % 2].change(number, choice="no_mask", checked=True), range(1, 41)))
    labels = LabelFile(folder / "annotations.json")
    with labels.reading():
        assert [labels.choice_of(box) for box in labels.boxes.values()] == ["no_mask"] * 40


def test_a_change_that_fails_is_not_kept_in_memory(harvested, serve_set, keep):
    folder = harvested(1, 1)
    url = serve_set(folder)
    (folder / ".draft-annotations.json").symlink_to(folder / "no such folder" / "file")
    answer = keep(Tab(url)).change(1, choice="no_mask")
    assert (answer.status_code, "cannot be saved" in answer.json()["detail"]) == (503, True)
    assert keep(Tab(url)).heads[1]["choice"] == "mask"


def test_wrong_changes_are_refused(harvested, serve_set, keep):
    folder = harvested(1, 1)
    before, tab = (folder / "annotations.json").read_bytes(), keep(Tab(serve_set(folder)))
    assert tab.change(1, choice="hat").status_code == 400
    assert tab.change(1, box=[5, 5, 5, 50]).status_code == 400
    assert tab.change(9, **tab.heads[1] | {"picture": "77"}).status_code == 400
    tab.set["set"] = "an earlier review's"
    assert tab.change(1, choice="no_mask").status_code == 503
    assert (folder / "annotations.json").read_bytes() == before


@pytest.mark.parametrize("side", [32, 600])
def test_a_crop_has_the_head_in_its_middle(tmp_path, serve_set, keep, side):
    bgr = np.zeros((900, 1200, 3), np.uint8)
    bgr[200 : 200 + side, 5 : 5 + side] = 255
    cv2.imwrite(str(tmp_path / "a.png"), bgr)
    tab = keep(Tab(serve_set(write(tmp_path, files={"labels.json": coco("a.png")}))))
    jpeg = tab.client.get("crop", params={"picture": 0, "box": f"5,200,{5 + side},{200 + side}"}).content
    crop = cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_GRAYSCALE)
    width = len(crop) / tab.set["context"]
    edge = (len(crop) - width) / 2
    assert cv2.boundingRect((crop > 127).astype(np.uint8)) == pytest.approx((edge, edge, width, width), abs=2)


def test_the_dashboards_guards_hold(harvested, serve_set):
    url, token = serve_set(harvested(1, 1)).split("#token=")
    bearer = {"Authorization": f"Bearer {token}"}
    with httpx.Client(base_url=f"{url}api/", trust_env=False, timeout=60) as client:
        for path in ("set", "picture?picture=1", "crop?picture=1&box=1,1,9,9"):
            headers = [{}, bearer | {"Host": "example.org"}, bearer | {"Origin": "http://example.org"}, bearer]
            assert [client.get(path, headers=each).status_code for each in headers] == [401, 403, 403, 200]
        assert client.post("changes", content="{}", headers=bearer).status_code == 415


@pytest.mark.parametrize(
    ("pictures", "arguments", "words"),
    [
        ([], [], "either a DATASET or --config"),
        ([], ["missing"], "no such file"),
        (["set/a.jpg"], ["set"], "orguard harvest"),
        (["set/mask/a.jpg"], ["set"], "class folders have no boxes"),
        (["set/a.jpg"], ["set", "--out", "set/new"], "outside the set"),
        ([], ["--config", "orguard.toml"], "there is no record"),
    ],
)
def test_what_cannot_be_reviewed_is_explained(tmp_path, monkeypatch, pictures, arguments, words):
    monkeypatch.chdir(write(tmp_path, *pictures, files={"orguard.toml": ""}))
    result = CliRunner().invoke(main, ["review", *arguments])
    assert (result.exit_code, words in result.stderr) == (2, True), result.stderr
    assert not (tmp_path / "set-reviewed").exists()
