from dataclasses import replace

import cv2
import numpy as np
import pytest

from orguard import Label
from orguard.datasets import Dataset, Picture
from orguard.detection import box_iou
from orguard.files.pictures import write_picture
from orguard.learn.augment.portraits import Studio
from orguard.learn.cascade.boosting import train_stage
from orguard.learn.cascade.jobs import frontal_jobs
from orguard.learn.cascade.mining import Miner, vary
from orguard.learn.cascade.recipe import CascadeRecipe, MaskRecipe, Recipe, VerifierRecipe
from orguard.learn.cascade.verifier_samples import Sampler
from orguard.learn.data import hold_out, in_memory, read_scenes
from orguard.learn.faces import USUAL_KEYPOINTS, faces_of
from orguard.learn.progress import Reporter
from orguard.learn.recipe import Augmentation
from orguard.video.demo import portrait

FACE = np.array([[178.0, 66, 272, 176]])


def scenes_of(pictures, face_share=None):
    return read_scenes([Dataset("folders", pictures)], face_share, lambda: None)[0]


def saved(tmp_path, bgr, name="a.png", **facts):
    write_picture(tmp_path / name, bgr)
    return Picture(tmp_path / name, **facts)


def test_keypoints_make_a_tilted_face_upright():
    turn = np.array([[np.cos(0.4), np.sin(0.4)], [-np.sin(0.4), np.cos(0.4)]])
    points = USUAL_KEYPOINTS @ turn * 100 + [150, 120]
    bgr = np.zeros((300, 300, 3), np.uint8)
    for eye in points[:2]:
        cv2.circle(bgr, eye.round().astype(int).tolist(), 5, (255, 255, 255), -1)
    (face,) = faces_of(Picture(None, np.array([[110.0, 80, 210, 180]]), np.array([1]), keypoints=points[None]))
    assert face.roll == pytest.approx(0.4)
    shot = Studio(bgr, Augmentation(rotation_deg=0)).portrait(face, face.label, 50, 0, np.random.default_rng(0))
    eyes = cv2.connectedComponentsWithStats((shot.bgr[..., 0] > 100).astype(np.uint8))[3][1:] + 0.5
    np.testing.assert_allclose(sorted(eyes.tolist()), shot.square[0, :2] + USUAL_KEYPOINTS[:2] * 50, atol=0.8)


@pytest.mark.parametrize("masked", [False, True])
@pytest.mark.parametrize("crop", [(178, 66, 272, 176), (130, 20, 330, 220), (0, 0, 512, 512)])
def test_the_face_is_found_in_tight_and_loose_crops(tmp_path, crop, masked):
    x0, y0, x1, y1 = crop
    (scene,) = scenes_of([saved(tmp_path, portrait(masked)[y0:y1, x0:x1], folder_label=Label(not masked))])
    assert box_iou(scene.faces[0].box[None] * (x1 - x0) / scene.size[0], FACE - [x0, y0, x0, y0]) > 0.6


def test_a_large_picture_is_scaled_with_its_boxes(tmp_path):
    big = cv2.resize(portrait(masked=False), None, fx=5, fy=5)
    (scene,) = scenes_of([saved(tmp_path, big, boxes=FACE * 5, labels=np.array([1]))])
    assert scene.load().shape == (1280, 1280, 3)
    np.testing.assert_allclose(scene.faces[0].box, FACE[0] * 2.5)


def test_copies_of_a_picture_fall_on_one_side_of_the_split(tmp_path):
    pictures = [np.random.default_rng(seed).integers(0, 255, (30, 30, 3), np.uint8) for seed in range(20)]
    files = [saved(tmp_path, bgr, f"{n}{end}") for n, bgr in enumerate(pictures) for end in (".png", " copy.bmp")]
    training, testing = ({scene.digest for scene in side} for side in hold_out(scenes_of(files), 0.5))
    assert (len(training), len(testing), training & testing) == (10, 10, set())


@pytest.mark.parametrize("form", range(4))
def test_boxes_follow_a_varied_picture(form):
    grey = np.zeros((100, 200), np.uint8)
    grey[20:50, 30:70] = 255
    varied, boxes = vary(grey, np.array([[30.0, 20, 70, 50]]), form, np.random.default_rng(form))
    x, y, width, height = cv2.boundingRect((varied > 127).astype(np.uint8))
    np.testing.assert_allclose(boxes[0], [x, y, x + width, y + height], atol=1)


def test_no_negative_is_cut_from_a_face_or_an_ignored_region(tmp_path):
    noise = np.random.default_rng(0).integers(0, 100, (60, 120, 3), np.uint8)
    noise[10:40, 10:40] += 150
    noise[10:40, 70:100] += 150
    boxes = np.array([[10.0, 10, 40, 40], [70, 10, 100, 40]])
    picture = saved(tmp_path, noise, boxes=boxes[:1], labels=np.array([0]), ignored=boxes[1:])

    def brightest(picture):
        return Miner(scenes_of([picture]), [0]).search([], 3000, lambda _: None).mean((1, 2)).max()

    # A window wholly on a patch has a mean of 200, and a small one that is three quarters on it has an IoU of 0.25.
    assert brightest(picture) < 165 and brightest(replace(picture, ignored=boxes[:0])) > 190


def test_half_of_the_mask_cascades_negatives_are_bare_faces(tmp_path):
    pictures = [
        saved(tmp_path, portrait(masked), f"{masked}.png", boxes=FACE, labels=np.array([int(not masked)]))
        for masked in (False, True)
    ]
    _, job = frontal_jobs(scenes_of(pictures), Recipe(mask=MaskRecipe(negatives=60)))
    bare = {window.tobytes() for window in job.bare_faces}

    def engine(positives, negatives, *_):
        raise LookupError(len(negatives), sum(window.tobytes() in bare for window in negatives))

    with pytest.raises(LookupError) as seen:
        job.run(1, engine, tmp_path, Reporter(quiet=True))
    assert seen.value.args == (60, 30)


def test_a_recipe_sets_the_window_and_how_each_cascade_frames_its_faces(tmp_path):
    bgr = np.random.default_rng(0).integers(0, 40, (300, 300, 3), np.uint8)
    bgr[50:150, 50:150] = bgr[180:280, 180:280] = (140, 170, 220)
    picture = saved(
        tmp_path, bgr, boxes=np.array([[50.0, 50, 150, 150], [180, 180, 280, 280]]), labels=np.array([0, 1])
    )
    face, mask = CascadeRecipe(context=0.7, dark_skin=0.5), MaskRecipe(context=2, negatives=60)
    recipe = Recipe(window=12, face=face, mask=mask, augmentation=Augmentation(rotation_deg=0))
    bare, masked = frontal_jobs(scenes_of([picture]), recipe)
    assert bare.positives.shape == masked.positives.shape == (40, 12, 12)
    assert bare.positives.min() > 50 and 10 < (bare.positives.max((1, 2)) < 140).sum() < 30
    for windows in masked.positives, masked.bare_faces:
        assert (windows > 55).mean() == pytest.approx(1 / 4, abs=0.07)
    cascade, _ = masked.run(2, train_stage, tmp_path, Reporter(quiet=True))
    assert cascade.window == (12, 12)


def test_pictures_are_kept_in_memory_while_they_fit(tmp_path):
    bgr = np.random.default_rng(0).integers(0, 255, (30, 40, 3), np.uint8)
    kept, other = in_memory(scenes_of([saved(tmp_path, bgr, name) for name in ("a.png", "b.png")]), 1.5 * bgr.nbytes)
    kept.load()[:] = 0
    kept.path.unlink()
    assert np.array_equal(kept.load(), bgr) and np.array_equal(other.load(), bgr)
    assert not other.cached


def test_the_time_left_rests_on_the_portraits_that_a_small_set_can_give(tmp_path):
    scenes = scenes_of([saved(tmp_path, portrait(masked=False), boxes=FACE, labels=np.array([1]))])
    count, portraits = Sampler(VerifierRecipe(), None, [0]).portraits(scenes)
    assert count == len(list(portraits)) == 40


@pytest.mark.parametrize("backgrounds", [150, 300, 900])
def test_more_backgrounds_are_each_viewed_in_fewer_forms(tmp_path, backgrounds):
    (scene,) = scenes_of([saved(tmp_path, np.zeros((30, 30, 3), np.uint8))])
    views = Sampler(VerifierRecipe(), None, [0]).forms([replace(scene) for _ in range(backgrounds)])
    assert 2000 <= len(views) < 2000 + 2 * backgrounds
