import os
import re
import subprocess
import sys
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from orguard import Cascade, InputError
from orguard.detectors.classical.grouping import group_rectangles
from orguard.detectors.folders import CASCADES, locate
from tests.detectors.classical.builders import PHOTO, answers, random_cascade, stock

STOCK = ["frontalface_default", "frontalface_alt", "frontalface_alt2", "eye_tree_eyeglasses", "upperbody", "smile"]
TRAINED = [str(locate(name)[0] / file) for name in CASCADES for file in ("face.xml", "mask.xml")]
EVERY = [*map(stock, STOCK), *TRAINED]


@cache
def both(path):
    return Cascade.load(path), cv2.CascadeClassifier(path)


@pytest.mark.parametrize("path", EVERY, ids=lambda path: "/".join(Path(path).parts[-2:]))
def test_a_photo_gives_opencvs_hits_and_groups(path):
    ours, theirs = both(path)
    assert len(ours.detect_multi_scale(PHOTO, 1.1, 0)[0])
    for neighbors in (0, 1, 4):
        expected = theirs.detectMultiScale2(PHOTO, 1.1, neighbors)
        assert answers(*ours.detect_multi_scale(PHOTO, 1.1, neighbors)) == answers(*expected)


@given(st.sampled_from(EVERY), st.integers(1, 260), st.integers(1, 260), st.floats(1.05, 2.5), st.integers(0, 3))
def test_any_size_gives_opencvs_answer(path, width, height, factor, neighbors):
    ours, theirs = both(path)
    face = cv2.resize(PHOTO[40:200, 140:300], (width, height))
    expected = theirs.detectMultiScale2(face, factor, neighbors)
    assert answers(*ours.detect_multi_scale(face, factor, neighbors)) == answers(*expected)


@given(st.integers(0, 2**32), st.integers(6, 25), st.integers(6, 25), st.integers(26, 150), st.integers(26, 230))
def test_loose_random_cascades_agree_on_every_window(
    tmp_path_factory, seed, window_width, window_height, width, height
):
    path = tmp_path_factory.getbasetemp() / "random.xml"
    cascade = random_cascade(seed, (window_width, window_height))
    cascade.save(path)
    part = PHOTO[100 : 100 + height, 150 : 150 + width]  # not contiguous
    expected = cv2.CascadeClassifier(str(path)).detectMultiScale2(part.copy(), 1.3, 0)
    assert answers(*cascade.detect_multi_scale(part, 1.3, 0)) == answers(*expected)


def test_sums_that_wrap_round_in_a_wide_bright_picture():
    wide = np.tile(255 - (255 - PHOTO[40:200, 140:300]) // 2, (1, 24))
    ours, theirs = both(stock("frontalface_alt2"))
    found = answers(*ours.detect_multi_scale(wide, 1.2, 2))
    assert len(found) >= 24
    assert found == answers(*theirs.detectMultiScale2(wide, 1.2, 2))


def test_a_cpu_without_wide_vectors_gives_the_same_answer(tmp_path):
    program = (
        "from tests.detectors.classical.builders import *\n"
        "print(answers(*random_cascade(3, (20, 20)).detect_multi_scale(PHOTO[:150, :200], 1.3, 0)))"
    )
    generic = os.environ | {"NUMBA_CPU_NAME": "generic", "NUMBA_CACHE_DIR": str(tmp_path)}
    printed = subprocess.check_output([sys.executable, "-c", program], env=generic, cwd=Path(__file__).parents[3])
    here = answers(*random_cascade(3, (20, 20)).detect_multi_scale(PHOTO[:150, :200], 1.3, 0))
    assert here
    assert printed.decode().strip() == str(here)


@given(st.lists(st.tuples(st.integers(0, 60), st.integers(0, 60), st.integers(20, 70)), max_size=80), st.integers(1, 3))
def test_grouping_is_opencvs(squares, neighbors):
    rects = np.array([(x, y, side, side) for x, y, side in squares], int).reshape(-1, 4)
    assert answers(*group_rectangles(rects, neighbors)) == answers(*cv2.groupRectangles(rects.tolist(), neighbors, 0.2))


def test_colour_is_made_grey():
    ours, _ = both(stock("frontalface_alt2"))
    assert answers(*ours.detect_multi_scale(np.dstack([PHOTO] * 3))) == answers(*ours.detect_multi_scale(PHOTO))


@pytest.mark.parametrize(
    ("picture", "factor", "cause"),
    [
        (PHOTO.astype(float), 1.2, "8-bit"),
        (PHOTO[0], 1.2, "shape"),
        (PHOTO, 1, "scale_factor"),
        (None, 1.2, "NoneType"),
    ],
)
def test_bad_arguments_are_named(picture, factor, cause):
    with pytest.raises(InputError, match=cause):
        both(stock("smile"))[0].detect_multi_scale(picture, factor, 3)


@pytest.fixture(scope="module")
def xml(tmp_path_factory):
    path = tmp_path_factory.mktemp("xml") / "good.xml"
    random_cascade(1, (20, 20)).save(path)
    return path.read_text()


def test_saving_and_loading_changes_nothing(tmp_path, xml):
    (tmp_path / "ü.xml").write_bytes(xml.replace("\n", "\r\n").encode("utf-8-sig"))
    Cascade.load(tmp_path / "ü.xml").save(tmp_path / "again.xml")
    assert (tmp_path / "again.xml").read_text() == xml


@pytest.mark.parametrize(
    ("pattern", "replacement", "cause"),
    [
        ("HAAR", "LBP", "only HAAR"),
        ("<width>20", "<width>5", "leaves the 5x20 window"),
        ("<width>20", "<width>999", "sides must be"),
        (r"<internalNodes>\S+", "<internalNodes>7", "neither a later node nor a leaf"),
        (r"<internalNodes>\S+ \S+ \S+", "<internalNodes>0 -1 9999", "feature 9999"),
        (r"<leafValues>\S+", "<leafValues>", "leaves"),
        (r"<leafValues>\S+", "<leafValues>nan", "nan"),
        (r"<leafValues>\S+", "<leafValues>0,5", "<leafValues> holds '0,5' in place of a number"),
        ("<opencv_storage>", '<!DOCTYPE a [<!ENTITY b "c">]><opencv_storage>', "DOCTYPE"),
        (r"<stageType>.*", "", "format of opencv_traincascade"),
        (r"(?s)<stages>.*</stages>", "<stages/>", "no stages"),
        (r"(?s)</features>.*", "", "not valid XML"),
    ],
)
def test_a_broken_cascade_is_refused_with_its_cause(tmp_path, xml, pattern, replacement, cause):
    (tmp_path / "bad.xml").write_text(re.sub(pattern, replacement, xml, count=1))
    with pytest.raises(InputError, match=cause):
        Cascade.load(tmp_path / "bad.xml")


@given(st.data(), st.sampled_from(["-1", "0", "21", "-99999999999", "99999999999", "1e99", "inf", "x", "", "1 1"]))
def test_any_changed_number_is_refused_or_stays_inside_the_window(tmp_path_factory, xml, data, word):
    number = data.draw(st.sampled_from(list(re.finditer(r"(?<=[> ])-?[\d.]+", xml))))
    path = tmp_path_factory.getbasetemp() / "changed.xml"
    path.write_text(xml[: number.start()] + word + xml[number.end() :])
    assert_refused_or_safe(path)


@settings(max_examples=100)
@given(st.data(), st.sampled_from(["drop", "repeat", "empty"]))
def test_any_changed_element_is_refused_or_stays_inside_the_window(tmp_path_factory, xml, data, change):
    root = ElementTree.fromstring(xml)
    parent_tag = data.draw(st.sampled_from(sorted({element.tag for element in root.iter() if len(element)})))
    parent = data.draw(st.sampled_from([element for element in root.iter(parent_tag) if len(element)]))
    index = data.draw(st.integers(0, len(parent) - 1))
    child = parent[index]
    parent[index : index + 1] = {"drop": [], "repeat": [child] * 3, "empty": [ElementTree.Element(child.tag)]}[change]
    path = tmp_path_factory.getbasetemp() / "changed.xml"
    ElementTree.ElementTree(root).write(path)
    assert_refused_or_safe(path)


def assert_refused_or_safe(path):
    try:
        cascade = Cascade.load(path)
    except InputError as error:
        assert path.name in str(error)
        return
    for tree in (tree for stage in cascade.stages for tree in stage.trees):
        for node in tree.nodes:
            corners = np.array(node.feature.corners())
            assert (corners >= 0).all() and (corners <= cascade.window).all() and 1 <= len(corners) <= 3
            assert all(-len(tree.leaves) < child < len(tree.nodes) for child in (node.left, node.right))
    cascade.detect_multi_scale(PHOTO[:60, :60])


def test_an_oversized_cascade_is_refused_unparsed(tmp_path):
    with (tmp_path / "large.xml").open("wb") as file:
        file.truncate(2**26)
    with pytest.raises(InputError, match="limit of 32 MiB"):
        Cascade.load(tmp_path / "large.xml")
