import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from orguard.datasets import read_dataset, read_datasets
from orguard.detection import Label
from orguard.errors import InputError
from orguard.files.pictures import read_picture, upright_size
from tests.damage import with_odd_value, with_odd_word
from tests.datasets.builders import FACE, FACE_AS_YOLO, coco, faces, picture, voc, write

MASKED, BARE = [(Label.MASK, FACE)], [(Label.NO_MASK, FACE)]
YOLO_MASKED, YOLO_BARE = f"1 {FACE_AS_YOLO}\n", f"0 {FACE_AS_YOLO}\n"
NAMES = "no_mask\nmask\n"
YAML_NAMES = "names: [no_mask, mask]\n"
CVAT = (
    '<annotations><version>1.1</version><image name="a.jpg" width="100" height="80">'
    '<box label="mask" xtl="10.00" ytl="20" xbr="50" ybr="60"/></image></annotations>'
)
CVAT_TRACKS = (
    "<annotations><meta><task><original_size><width>100</width><height>80</height></original_size></task></meta>"
    '<track id="0" label="mask"><box frame="0" outside="0" xtl="10" ytl="20" xbr="50" ybr="60"/>'
    '<box frame="50" outside="1" xtl="10" ytl="20" xbr="50" ybr="60"/></track>'
    '<track id="1" label="no_mask"><box frame="50" outside="0" xtl="10" ytl="20" xbr="50" ybr="60"/></track>'
    "</annotations>"
)
# name: (kind, what to read, annotation files, faces by picture)
LAYOUTS = {
    "Roboflow COCO": (
        "COCO",
        ".",
        {"train/_annotations.coco.json": coco("a.jpg"), "valid/_annotations.coco.json": coco("a.jpg", name="no-mask")},
        {"train/a.jpg": MASKED, "valid/a.jpg": BARE},
    ),
    "COCO splits": (
        "COCO",
        ".",
        {"annotations/x_train.json": coco("a.jpg"), "annotations/x_val.json": coco("a.jpg", name="nomask")},
        {"images/train/a.jpg": MASKED, "images/val/a.jpg": BARE},
    ),
    "COCO file": ("COCO", "annotations/x.json", {"annotations/x.json": coco("a.jpg")}, {"images/a.jpg": MASKED}),
    "COCO from Windows": (
        "COCO",
        ".",
        {"x.json": coco("C:\\set\\one\\A.JPG", "C:\\set\\two\\A.JPG", "cafe\u0301.jpg", category_id="1")},
        {"café.jpg": MASKED, "one/a.jpg": MASKED, "two/a.jpg": MASKED},
    ),
    "COCO from pandas": ("COCO", ".", {"x.json": coco("a.jpg", image_id=0.0, category_id=1.0)}, {"a.jpg": MASKED}),
    "Kaggle VOC": (
        "VOC",
        ".",
        {"annotations/a.xml": voc("with_mask", filename="b.png"), "annotations/b.png.xml": voc("without_mask")},
        {"images/a.png": MASKED, "images/b.png": BARE},
    ),
    "VOC splits": (
        "VOC",
        ".",
        {"train/Annotations/a.xml": voc("face_mask"), "val/Annotations/a.xml": voc("face", size=(0, 0))},
        {"train/JPEGImages/a.JPG": MASKED, "val/JPEGImages/a.jpg": BARE},
    ),
    "VOC by its filename": ("VOC", ".", {"1.xml": voc(filename="D:\\x\\a.jpg")}, {"a.jpg": MASKED}),
    "VOC and backgrounds": ("VOC", ".", {"a.xml": voc()}, {"a.jpg": MASKED, "background/b.jpg": []}),
    "CVAT": ("CVAT", ".", {"annotations.xml": CVAT}, {"images/a.jpg": MASKED}),
    "CVAT with a tag": ("CVAT", ".", {"x.xml": CVAT.replace("<box", '<tag label="night"/><box')}, {"a.jpg": MASKED}),
    "CVAT file": ("CVAT", "annotations.xml", {"annotations.xml": CVAT}, {"images/a.jpg": MASKED}),
    "CVAT frames": ("CVAT", ".", {"x.xml": CVAT.replace("a.jpg", "frame_000007")}, {"images/frame_000007.PNG": MASKED}),
    "CVAT tracks": (
        "CVAT",
        ".",
        {"annotations.xml": CVAT_TRACKS},
        {"images/frame_000000.PNG": MASKED, "images/frame_000050.PNG": BARE},
    ),
    "LabelImg YOLO": (
        "YOLO",
        ".",
        {"classes.txt": NAMES, "a.txt": YOLO_MASKED + "\n", "b.txt": "", "README.txt": "Hello"},
        {"a.jpg": MASKED, "b.jpg": []},
    ),
    "CVAT YOLO": (
        "YOLO",
        ".",
        {"obj.names": NAMES, "train.txt": "data/obj_train_data/a.jpg", "obj_train_data/a.txt": YOLO_BARE},
        {"obj_train_data/a.jpg": BARE},
    ),
    "Roboflow data.yaml": (
        "YOLO",
        "data.yaml",
        {"data.yaml": f"train: ../train/images\ntest:\n{YAML_NAMES}", "train/labels/a.txt": YOLO_BARE},
        {"train/images/a.jpg": BARE},
    ),
    "data.yaml from another machine": (
        "YOLO",
        "data.yaml",
        {
            "data.yaml": "path: /gone/set\ntrain: train.txt\nval: D:\\set\\images\\val\nnames: {1: mask, 0: no_mask}",
            "train.txt": "./images/train/a.jpg\n",
            "labels/train/a.txt": YOLO_BARE,
            "labels/val/a.txt": YOLO_MASKED,
        },
        {"images/train/a.jpg": BARE, "images/val/a.jpg": MASKED},
    ),
    "one YOLO split": (
        "YOLO",
        "images/val",
        {"data.yaml": YAML_NAMES, "labels/val/a.txt": YOLO_MASKED, "labels/train/a.txt": YOLO_BARE},
        {"images/val/a.jpg": MASKED},
    ),
    "YOLO outlines and scores": (
        "YOLO",
        ".",
        {"data.yaml": YAML_NAMES, "a.txt": "1 0.1 0.25 0.5 0.3 0.2 0.75", "b.txt": f"0 {FACE_AS_YOLO} 0.9"},
        {"a.jpg": MASKED, "b.jpg": BARE},
    ),
    "YOLO keypoints": (
        "YOLO",
        ".",
        {"data.yaml": YAML_NAMES + "kpt_shape: [5, 2]", "a.txt": f"1 {FACE_AS_YOLO}" + " 0.3" * 10},
        {"a.jpg": MASKED},
    ),
    "formats that agree": (
        "COCO",
        ".",
        {"x.json": coco("a.jpg"), "a.xml": voc(box=[11, 21, 50, 60]), "a.txt": YOLO_MASKED, "classes.txt": NAMES},
        {"a.jpg": MASKED},
    ),
}


@pytest.mark.parametrize("from_notepad", [False, True])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts(tmp_path, layout, from_notepad):
    kind, given, files, expected = LAYOUTS[layout]
    if from_notepad:
        files = {name: "\ufeff" + text.replace("\n", "\r\n") for name, text in files.items()}
    dataset = read_dataset(write(tmp_path, *expected, files=files) / given)
    assert (dataset.kind, list(faces(dataset, tmp_path).items()), dataset.skipped) == (kind, [*expected.items()], [])


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"a.xml": voc("helmet")}, "a.xml: unknown class 'helmet'"),
        ({"a.xml": voc("face")}, "may or may not wear a mask"),
        ({"a.txt": YOLO_MASKED}, "class ids have no names"),
        ({"a.txt": YOLO_MASKED, "../classes.txt": NAMES}, "class ids have no names"),
        ({"a.txt": YOLO_MASKED, "classes.txt": "mask\nno_mask", "data.yaml": YAML_NAMES}, "classes differently"),
        ({"a.txt": YOLO_MASKED, "data.yaml": "names: [mask"}, "not valid YAML"),
        ({"a.txt": YOLO_MASKED, "data.yaml": "x: &x [a, a]\nnames: [*x, *x]"}, "data.yaml: names"),
        ({"a.txt": YOLO_BARE, "classes.txt": NAMES, "a.xml": voc()}, "label a.jpg differently"),
        ({"x.json": coco("a.jpg"), "a.xml": voc(box=[20, 20, 50, 60])}, "label a.jpg differently"),
        ({"x.json": coco("a.jpg")[:-9]}, "x.json: not valid JSON"),
        ({"x.json": "[" * 100_000}, "x.json: not valid JSON"),
        ({"x.json": coco("a.jpg", bbox=[1, 2, 3])}, "annotations.0.bbox"),
        ({"x.json": coco("a.jpg", category_id=7)}, "category 7 is not in categories"),
        ({"x.json": coco("a.jpg", "b.jpg").replace('"id": 1,\n   "file', '"id": 0, "file')}, "the same id"),
        ({"x.json": coco("gone.jpg")}, "'gone.jpg' is missing"),
        ({"x.json": coco("b.jpg"), "p/b.jpg": picture(), "q/b.jpg": picture()}, "give them different names"),
        ({"x.xml": CVAT_TRACKS.replace("id=", "task_id=")}, "tracks of several videos"),
        ({"x.xml": CVAT.replace("<box", "<polygon")}, "only boxes are read"),
        ({"x.xml": CVAT.replace("<box", "<tag")}, "has a tag"),
        ({"a.txt": YOLO_MASKED, "data.yaml": 'names: ["\\UFFFFFFFF"]'}, "not valid YAML"),
    ],
)
def test_refusals_name_the_cause_in_one_line(tmp_path, files, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        read_dataset(write(tmp_path / "set", "a.jpg", files=files))
    assert "\n" not in str(refusal.value)


ENTITY_BOMB = (
    '<!DOCTYPE annotation [<!ENTITY e0 "mask">'
    + "".join(f'<!ENTITY e{level + 1} "{f"&e{level};" * 10}">' for level in range(10))
    + "]>"
    + voc("&e10;")
)


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({}, "b.jpg: no usable annotation"),
        ({"b.xml": voc(size=(200, 160))}, "says 200x160, but it is 100x80"),
        ({"b.xml": voc(), "b.jpg": picture(orientation=6)}, "EXIF"),
        ({"b.xml": voc(), "b.jpg": b""}, "b.jpg: the file is empty"),
        ({"b.xml": voc(), "b.png": picture()}, "give them different names"),
        ({"b.xml": voc(box=[200, 20, 250, 60])}, "outside its 100x80 pixels"),
        ({"b.xml": voc(box=[0.1, 0.2, 0.5, 0.6])}, "in fractions"),
        ({"b.xml": voc(box=["10,5", 20, 50, 60])}, "xmin is '10,5'"),
        ({"b.xml": voc(box=["nan", 20, 50, 60])}, "not four numbers"),
        ({"b.xml": voc(box=[10, 20, 50, 1e30])}, "many times the size"),
        ({"b.txt": "1 0.1 0.2 nan 0.3 0.5 0.7"}, "line 1: expected numbers"),
        ({"b.xml": voc()[:-9]}, "not valid XML"),
        ({"b.xml": ENTITY_BOMB}, "DOCTYPE"),
        ({"b.txt": f"2 {FACE_AS_YOLO}"}, "line 1: class 2 has no name"),
        ({"b.txt": YOLO_BARE + "1 0,3 0,5 0,4 0,5"}, "line 2: expected numbers"),
        ({"b.txt": "1 30 40 40 40"}, "in pixels"),
        ({"b.txt": f"1 {FACE_AS_YOLO}" + " 0.3" * 10}, "outline or a box with keypoints"),
        ({"b.txt": YOLO_BARE.encode("utf-16")}, "not UTF-8"),
        ({"b.txt": YOLO_BARE * 60_000}, "larger than the limit of 1 MiB"),
    ],
)
def test_a_doubtful_picture_is_named_and_the_rest_is_read(tmp_path, files, cause):
    write(tmp_path, "a.jpg", "b.jpg", files={"a.txt": YOLO_MASKED, "classes.txt": NAMES, **files})
    dataset = read_dataset(tmp_path)
    assert faces(dataset, tmp_path) == {"a.jpg": MASKED}
    assert cause in dataset.skipped[0]


def test_a_label_never_moves_to_a_namesake_in_another_split(tmp_path):
    files = {"train/a.xml": voc(), "val/a.xml": voc("no_mask")}
    dataset = read_dataset(write(tmp_path, "val/a.jpg", files=files))
    assert faces(dataset, tmp_path) == {"val/a.jpg": BARE}
    assert "is missing" in dataset.skipped[0]


@pytest.mark.parametrize(
    ("box", "kept", "notes"),
    [([-5, 20, 120, 60], [[-5, 20, 120, 60]], 0), ([50, 60, 10, 20], [FACE], 0), ([10, 20, 10, 20], [], 1)],
)
def test_boxes_that_stick_out_are_reversed_or_are_empty(tmp_path, box, kept, notes):
    dataset = read_dataset(write(tmp_path, "a.jpg", files={"a.xml": voc(box=box)}))
    assert (dataset.pictures[0].boxes.tolist(), len(dataset.skipped)) == (kept, notes)


@pytest.mark.parametrize(
    "files",
    [
        {"x.json": coco("a.jpg", iscrowd=1)},
        {"x.json": coco("a.jpg", ignore=True)},
        {"x.json": coco("a.jpg", name="ignore")},
        {"a.xml": voc(extra="<difficult>1</difficult>"), "a.txt": YOLO_MASKED, "classes.txt": NAMES},
    ],
)
def test_ignored_boxes(tmp_path, files):
    (found,) = read_dataset(write(tmp_path, "a.jpg", files=files)).pictures
    assert (found.boxes.shape, found.ignored.tolist()) == ((0, 4), [FACE])


def test_keypoints_start_at_the_pictures_left(tmp_path):
    triples = [40, 30, 2, 20, 31, 2, 30, 40, 1, 22, 50, 2, 38, 51, 2]
    files = {"a.json": coco("a.jpg", keypoints=triples), "b.json": coco("b.jpg", keypoints=[0] * 15)}
    marked, unmarked = read_dataset(write(tmp_path, "a.jpg", "b.jpg", files=files)).pictures
    assert marked.keypoints.tolist() == [[[20, 31], [40, 30], [30, 40], [22, 50], [38, 51]]]
    assert unmarked.keypoints is None


@pytest.mark.parametrize(("source", "collection"), [("ward", "ward"), (7, "7"), (None, ""), ({"url": "x"}, "")])
def test_a_coco_pictures_source_is_its_collection(tmp_path, source, collection):
    document = json.loads(coco("a.jpg", "b.jpg"))
    document["images"][0]["source"] = source
    dataset = read_dataset(write(tmp_path, "a.jpg", "b.jpg", files={"x.json": json.dumps(document)}))
    assert [each.collection for each in dataset.pictures] == [collection, ""]


SPOILT = {
    "x.json": with_odd_value(coco("a.jpg")),
    "a.xml": with_odd_word(voc(filename="a.jpg")),
    "x.xml": with_odd_word(CVAT),
    "a.txt": with_odd_word(YOLO_MASKED),
    "data.yaml": with_odd_word(f'path: "."\ntrain: .\n{YAML_NAMES}'),
}


@pytest.mark.parametrize("name", SPOILT)
@given(st.data())
def test_a_spoilt_file_gives_usable_boxes_or_one_line(tmp_path_factory, name, data):
    files = {"b.txt": YOLO_BARE, "data.yaml": YAML_NAMES, name: data.draw(SPOILT[name])}
    root = write(tmp_path_factory.getbasetemp() / f"spoilt {name}", "a.jpg", "b.jpg", files=files)
    try:
        dataset = read_dataset(root)
    except InputError as error:
        assert str(root) in str(error) and str(error).isprintable()
        return
    assert faces(dataset, root)["b.jpg"] == BARE or name == "data.yaml"
    assert "a.jpg" in faces(dataset, root) or any("a.jpg" in line for line in dataset.skipped)
    boxes = np.concatenate([each.boxes for each in dataset.pictures])
    assert (boxes[:, :2] < boxes[:, 2:]).all() and (np.abs(boxes) <= 500).all()


@pytest.mark.parametrize("orientation", [None, 3, 6])
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF"])
def test_header_size_is_the_decoded_size(tmp_path, kind, orientation):
    path = tmp_path / f"a.{kind.lower()}"
    path.write_bytes(picture(kind, orientation))
    assert upright_size(path) == read_picture(path).shape[1::-1]


@pytest.mark.parametrize(("name", "cause"), [("absent", "no such file"), ("set.zip", "not a data set")])
def test_paths_that_are_no_set(tmp_path, name, cause):
    with pytest.raises(InputError, match=cause):
        read_dataset(write(tmp_path, files={"set.zip": b"PK"}) / name)


def test_the_research_validation_set(shared_data):
    dataset = read_dataset(shared_data / "val")
    assert (len(dataset.pictures), dataset.skipped) == (385, [])
    assert np.bincount(np.concatenate([each.labels for each in dataset.pictures])).tolist() == [724, 364, 124]
    assert all(each.keypoints is None or len(each.keypoints) == len(each.boxes) for each in dataset.pictures)


def with_classes(*names):
    document = json.loads(coco("a.jpg"))
    document["categories"] = [{"id": number, "name": name} for number, name in enumerate(names)]
    document["annotations"] = [document["annotations"][0] | {"category_id": number} for number in range(len(names))]
    return {"a.json": json.dumps(document)}


def test_a_class_that_is_plainly_no_face_is_named_and_left_out(tmp_path):
    dataset = read_dataset(write(tmp_path, "a.jpg", files=with_classes("Gloves", "NO-Mask", "NO-Hardhat", "Person")))
    assert faces(dataset, tmp_path) == {"a.jpg": BARE}
    assert [line.split("'")[1] for line in dataset.skipped] == ["Gloves", "NO-Hardhat", "Person"]


@pytest.mark.parametrize("names", [("mask", "no_mask", "nose_out"), ("mask", "person")])
def test_an_extra_class_that_may_be_a_face_is_refused(tmp_path, names):
    with pytest.raises(InputError, match=f"unknown class '{names[-1]}'"):
        read_dataset(write(tmp_path, "a.jpg", files=with_classes(*names)))


def test_suggestions_that_nobody_has_checked_are_no_truth(tmp_path):
    document = json.loads(coco("a.jpg", "b.jpg", "c.jpg"))
    document["images"][0]["checked"] = document["annotations"][1]["checked"] = False
    dataset = read_dataset(write(tmp_path, "a.jpg", "b.jpg", "c.jpg", files={"a.json": json.dumps(document)}))
    assert faces(dataset, tmp_path) == {"b.jpg": [], "c.jpg": MASKED}
    assert dataset.pictures[0].ignored.tolist() == [FACE]
    assert ["1 picture(s) and 1 box(es) that nobody has checked" in line for line in dataset.skipped] == [True]

    document["images"] = [image | {"checked": False} for image in document["images"]]
    with pytest.raises(InputError, match=r"3 picture.s. that nobody has checked.*orguard review"):
        read_dataset(write(tmp_path, files={"a.json": json.dumps(document)}))


def test_a_picture_keeps_its_video_or_origin_and_its_poses(tmp_path):
    document = json.loads(coco("a.jpg", "b.jpg"))
    document["images"][0] |= {"video": "monday.mp4", "time": 12.5, "origin": "ward"}
    document["images"][1] |= {"origin": "ward", "time": "noon", "scene": "masked-theatre"}
    document["annotations"][0]["frontal"] = False
    first, second = read_dataset(write(tmp_path, "a.jpg", "b.jpg", files={"a.json": json.dumps(document)})).pictures
    assert (first.group, first.time_s, first.frontal.tolist(), first.anyone_bare) == ("monday.mp4", 12.5, [0], None)
    assert (second.group, second.time_s, second.frontal, second.anyone_bare) == ("ward", None, None, False)


def test_the_frames_of_a_cvat_video_are_one_group(tmp_path):
    write(tmp_path, "frame_000000.jpg", "frame_000050.jpg", files={"annotations.xml": CVAT_TRACKS})
    first, second = read_dataset(tmp_path).pictures
    assert first.group and (second.group, second.time_s) == (first.group, 2)


def test_several_sets_are_read_as_one(tmp_path):
    write(tmp_path, "one/a.jpg", "two/mask/a.jpg", "backgrounds/a.jpg", files={"one/a.json": coco("a.jpg")})
    dataset = read_datasets([tmp_path / name for name in ("one", "two", "one/a.json", "backgrounds")])
    assert [(len(each.boxes), each.folder_label) for each in dataset.pictures] == [(1, None), (0, 0), (0, None)]


@pytest.mark.parametrize(
    ("notes", "patients"), [({"patient": True}, [FACE]), ({"patient": True, "checked": False}, [])]
)
def test_a_patient_is_an_ignored_box_that_says_so(tmp_path, notes, patients):
    (found,) = read_dataset(write(tmp_path, "a.jpg", files={"x.json": coco("a.jpg", iscrowd=1, **notes)})).pictures
    assert (found.ignored.tolist(), found.patients.tolist()) == ([FACE], patients)
