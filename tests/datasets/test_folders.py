import pytest

from orguard.datasets import read_class_folder, read_dataset
from orguard.detection import Label
from orguard.errors import InputError
from tests.datasets.builders import voc, write


def classes(dataset, root):
    return [(each.path.relative_to(root).as_posix(), each.folder_label) for each in dataset.pictures]


def test_nested_splits_come_in_name_order_and_litter_is_passed_over(tmp_path):
    expected = [
        ("Train/WithMask/día 1/a.JPG", Label.MASK),
        ("Train/WithoutMask/a.jpeg", Label.NO_MASK),
        ("mask_weared_incorrect/val/b.png", Label.INCORRECT),
        ("negatives/c.jpg", None),
    ]
    litter = ["__MACOSX/mask/a.jpg", "negatives/._c.jpg", "mask/.cache/a.jpg", "ignore/a.jpg"]
    strays = {"negatives/Thumbs.db": b"\xd0", ".DS_Store": b"\0", "negatives/c.txt": "a wall", "meta.json": "[1]"}
    dataset = read_dataset(write(tmp_path, *dict(expected[::-1]), *litter, files=strays))
    assert (dataset.kind, classes(dataset, tmp_path), dataset.skipped) == ("folders", expected, [])


@pytest.mark.parametrize(
    "expected",
    [
        [("face-mask/with_mask/a.jpg", Label.MASK), ("face-mask/without_mask/a.jpg", Label.NO_MASK)],
        [("mask/faces/a.jpg", Label.MASK), ("no_mask/faces/a.jpg", Label.NO_MASK)],
        [("face/a.jpg", Label.NO_MASK), ("face_mask/a.jpg", Label.MASK)],
        [("mask/mask/a.jpg", Label.MASK)],
    ],
)
def test_class_names_inside_class_names(tmp_path, expected):
    assert classes(read_dataset(write(tmp_path, *dict(expected))), tmp_path) == expected


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("maybe/a.jpg", "maybe: 1 picture(s) in no class folder"),
        ("background/masks/a.jpg", "under both masks and background"),
        ("mask/b.AVIF", "convert it"),
    ],
)
def test_what_is_left_out_is_named(tmp_path, path, cause):
    dataset = read_dataset(write(tmp_path, "mask/a.jpg", path))
    assert classes(dataset, tmp_path) == [("mask/a.jpg", Label.MASK)]
    assert [cause in line for line in dataset.skipped] == [True]


@pytest.mark.parametrize(
    ("paths", "cause"),
    [
        ([], "no labelled pictures"),
        (["good/a.jpg", "bad/a.jpg"], "in no class folder"),
        (["faces/a.jpg", "negatives/a.jpg"], "may or may not wear a mask"),
        (["faces/a.jpg", "mask/a.jpg", "no_mask/a.jpg"], "may or may not wear a mask"),
    ],
)
def test_empty_and_ambiguous_sets_are_refused(tmp_path, paths, cause):
    with pytest.raises(InputError, match=cause):
        read_dataset(write(tmp_path, *paths))


def test_links_are_followed_but_not_in_circles(tmp_path):
    write(tmp_path, "store/a.jpg", "set/no_mask/b.jpg")
    (tmp_path / "set/mask").symlink_to(tmp_path / "store")
    (tmp_path / "set/no_mask/up").symlink_to(tmp_path / "set")
    (tmp_path / "set/no_mask/gone.jpg").symlink_to(tmp_path / "nothing")
    dataset = read_dataset(tmp_path / "set")
    assert classes(dataset, tmp_path) == [("set/mask/a.jpg", Label.MASK), ("set/no_mask/b.jpg", Label.NO_MASK)]
    assert ["a link to nothing" in line for line in dataset.skipped] == [True]


def test_one_annotated_picture_does_not_discard_the_class_folders(tmp_path):
    dataset = read_dataset(write(tmp_path, "mask/a.jpg", "mask/b.jpg", "no_mask/c.jpg", files={"mask/a.xml": voc()}))
    assert (dataset.kind, len(dataset.pictures)) == ("folders", 3)
    assert "boxes are not used" in dataset.skipped[0]


def test_one_folder_as_one_class(tmp_path):
    write(tmp_path, "a.jpg", "mask/b.jpg", "._a.jpg", files={"empty/notes.txt": ""})
    found = classes(read_class_folder(tmp_path, Label.NO_MASK), tmp_path)
    assert found == [("a.jpg", Label.NO_MASK), ("mask/b.jpg", Label.NO_MASK)]
    with pytest.raises(InputError, match="holds no pictures"):
        read_class_folder(tmp_path / "empty", None)
    with pytest.raises(InputError, match="no such folder"):
        read_class_folder(tmp_path / "absent", None)
