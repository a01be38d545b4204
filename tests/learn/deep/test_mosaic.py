import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from orguard.datasets import Dataset, Picture
from orguard.detection import Label
from orguard.files.pictures import write_picture
from orguard.learn.augment.portraits import shift_hsv
from orguard.learn.data import in_memory, read_scenes
from orguard.learn.deep.mosaic import Composer
from orguard.learn.deep.recipe import DeepRecipe, Pictures
from orguard.learn.deep.tiles import IGNORED, Spot
from orguard.learn.recipe import Augmentation
from tests.stand_ins import COLOURS, scene

SQUARES = [(Label.MASK, 40, 30), (Label.NO_MASK, 90, 40), (Label.NO_MASK, 230, 170)]
seeds = st.integers(0, 2**32 - 1)


@pytest.fixture(scope="module")
def scenes(tmp_path_factory):
    """One room in which coloured squares stand for faces."""
    path = tmp_path_factory.mktemp("mosaic") / "room.png"
    write_picture(path, scene(*SQUARES))
    boxes = np.array([[x, y, x + 32, y + 32] for _, x, y in SQUARES], float)
    picture = Picture(path, boxes, np.array([label for label, _, _ in SQUARES]))
    return in_memory(read_scenes([Dataset("COCO", [picture])], None, lambda: None)[0], cache_bytes=1e9)


def composer(scenes, drawn_masks=0, **settings):
    pictures = Pictures(**{"batch": 2, "hsv": 0, "mix_up": 0} | settings)
    return Composer(scenes, DeepRecipe(pictures=pictures, augmentation=Augmentation(drawn_masks=drawn_masks)))


@given(seed=seeds, side=st.sampled_from([96, 160, 256]), varied=st.booleans())
def test_every_box_lies_on_its_face(scenes, seed, side, varied):
    for sample in composer(scenes, side=side).batch([seed], varied):
        assert sample.bgr.shape == (side, side, 3)
        for box, label in zip(sample.boxes, sample.labels, strict=True):
            if label != IGNORED:
                x0, y0, x1, y1 = box.round().astype(int)
                assert (np.abs(sample.bgr[y0:y1, x0:x1].astype(int) - COLOURS[label]).max(2) < 64).mean() > 0.6


def test_every_face_has_a_box(scenes):
    for sample in composer(scenes, batch=16).batch([0]):
        coloured = np.ptp(sample.bgr, axis=2) > 128
        for x0, y0, x1, y1 in sample.boxes.round().astype(int).clip(0):
            margin = 2 + max(x1 - x0, y1 - y0) // 6
            coloured[max(y0 - margin, 0) : y1 + margin, max(x0 - margin, 0) : x1 + margin] = False
        assert coloured.mean() < 0.005  # corners of tilted squares that are otherwise outside their tiles


def test_a_batch_depends_only_on_its_seed(scenes):
    uncached = in_memory(scenes, cache_bytes=0)
    first, again, other = (
        composer(*each, hsv=1).batch([seed])[0].bgr for *each, seed in [(scenes, 1), (uncached, 1), (scenes, 2)]
    )
    assert (first == again).all()
    assert (first != other).any()


def test_the_ending_has_no_mosaic_mix_up_or_flips(scenes):
    for sample in composer(scenes, batch=8, mix_up=1, flip=1).batch([0], varied=False):
        ((_, tile),) = sample.tiles
        assert np.linalg.det(tile.matrix[:, :2]) > 0


def test_mix_up_keeps_the_faces_of_both_pictures(scenes):
    alone, mixed = (composer(scenes, mix_up=share).batch([0])[0] for share in (0, 1))
    assert len(mixed.boxes) > len(alone.boxes)
    assert (mixed.boxes[: len(alone.boxes)] == alone.boxes).all()


@pytest.mark.parametrize(("drawn_masks", "shown"), [(0, False), (0.2, True)])
def test_a_set_without_misworn_masks_gets_drawn_ones(scenes, drawn_masks, shown):
    samples = composer(scenes, drawn_masks, batch=8).batch([0])
    assert any(Label.INCORRECT in sample.labels for sample in samples) == shown


def test_a_box_is_traced_back_to_its_scene(scenes):
    sample = composer(scenes, backgrounds=0).batch([3])[0]
    spots = [sample.source_of(box) for box in sample.boxes[sample.labels == Label.MASK]]
    assert np.median([(spot.x, spot.y, spot.side) for spot in spots if spot], 0) == pytest.approx((56, 46, 32), abs=1)


def test_hard_negatives_come_back_and_only_a_few_are_mined_again(scenes):
    maker = composer(scenes, backgrounds=0.9, hard_negatives=1)
    maker.hard_negatives.append(Spot(0, 200, 100, 20))
    tiles = [tile for seed in range(8) for sample in maker.batch([seed]) for _, tile in sample.tiles]
    shown = [(np.abs(tile.matrix @ (200, 100, 1) / tile.bgr.shape[1::-1] - 0.5) < 0.5).all() for tile in tiles]
    retired = np.array([tile.mined_scene is None for tile in tiles])
    assert np.mean(shown) > 0.8
    assert 0.5 < retired[shown].mean() < 0.9
    assert not retired[np.logical_not(shown)].any()


@given(seeds)
def test_hsv_keeps_grey_grey(seed):
    assert np.ptp(shift_hsv(np.full((1, 1, 3), 100, np.uint8), np.random.default_rng(seed))) <= 1
