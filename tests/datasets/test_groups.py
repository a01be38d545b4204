from pathlib import Path

import cv2
import numpy as np
import pytest
from skimage import data

from orguard.datasets import Picture, read_dataset
from orguard.datasets.groups import Fingerprint, copies, fingerprint, split
from orguard.detection import Label
from orguard.files.pictures import read_picture, write_picture

HALVES = (1, 1)


def distinct(count):
    tiles = np.random.default_rng(0).integers(256, size=(count, 12, 12), dtype=np.uint8)
    return [Fingerprint(tile, np.empty((0, 4))) for tile in tiles]


def sides(parts, groups):
    """In how many parts each group lies."""
    return {len(set(parts[np.equal(groups, group)])) for group in groups}


def test_each_video_stays_whole():
    videos = [f"{n % 8}.mp4" for n in range(80)]
    pictures = [Picture(Path(f"{n}.png"), group=video, time_s=5.0 * n) for n, video in enumerate(videos)]
    parts = split(pictures, (0.75, 0.25), distinct(80))
    assert (np.bincount(parts).tolist(), sides(parts, videos)) == ([60, 20], {1})


def test_one_video_is_cut_into_stretches_but_never_between_neighbouring_frames():
    times = [10 * (n // 7) + 0.2 * (n % 7) for n in range(70)]
    pictures = [Picture(Path(f"{n}.png"), group="a.mp4", time_s=time_s) for n, time_s in enumerate(times)]
    parts = split(pictures, [1] * 5, distinct(70))
    assert (np.bincount(parts).tolist(), sides(parts, np.arange(70) // 7)) == ([14] * 5, {1})


def test_shifted_dimmed_resized_and_mirrored_copies_stay_with_their_picture(tmp_path):
    (tmp_path / "mask").mkdir()
    for photo in (data.astronaut, data.coffee, data.chelsea, data.rocket):
        bgr = cv2.resize(photo(), (160, 120))
        variants = bgr, bgr[2:, 3:], bgr // 2, cv2.resize(bgr, (80, 60)), bgr[:, ::-1]
        for number, variant in enumerate(variants):
            write_picture(tmp_path / "mask" / f"{number}-{photo.__name__}.jpg", variant)
    pictures = read_dataset(tmp_path).pictures
    parts = split(pictures, HALVES, [fingerprint(picture, read_picture(picture.path)) for picture in pictures])
    assert (parts.sum(), sides(parts, [picture.path.name[2:] for picture in pictures])) == (10, {1})


def test_a_fixed_camera_can_be_split_when_people_stand_elsewhere():
    prints = []
    for place in range(12):
        room = cv2.resize(data.coffee(), (240, 180))
        room[60 * (place // 6) + 30 :][:40, 40 * (place % 6) :][:, :20] += 128
        prints += [fingerprint(Picture(Path()), bgr) for bgr in (room, room | 1)]
    parts = split([Picture(Path(f"{n}.png")) for n in range(24)], HALVES, prints)
    assert 8 <= parts.sum() <= 16
    assert sides(parts, np.arange(24) // 2) == {1}
    assert len(set(copies(prints))) == 12


ROOM = cv2.resize(data.coffee(), (1280, 720))


@pytest.mark.parametrize(("side", "step"), [(24, 25), (40, 8), (120, 25)])
def test_a_fixed_cameras_pictures_differ_by_their_people_however_small(side, step):
    boxes = [np.array([[0, 300, side, 300 + side]]) + [step * (n // 2) + n % 2 / 2, 0] * 2 for n in range(80)]
    pictures = [Picture(Path(f"{n}.png"), box, np.array([Label.MASK])) for n, box in enumerate(boxes)]
    prints = [fingerprint(picture, ROOM) for picture in pictures]
    parts = split(pictures, [1] * 5, prints)
    assert (np.bincount(parts).tolist(), sides(parts, np.arange(80) // 2)) == ([16] * 5, {1})
    assert len(set(copies(prints))) == 40


def test_a_mirrored_or_resized_copy_has_the_same_people_but_a_mask_makes_another_picture():
    box, masked = np.array([[100, 300, 140, 340], [900, 200, 950, 250]]), np.array([Label.MASK] * 2)
    variants = [
        (box, masked, ROOM),
        (box[::-1] * [-1, 1, -1, 1] + [1280, 0, 1280, 0], masked, ROOM[:, ::-1]),
        (box / 2, masked, cv2.resize(ROOM, (640, 360), interpolation=cv2.INTER_AREA)),
        (box, np.array([Label.MASK, Label.NO_MASK]), ROOM),
        (box[:1], masked[:1], ROOM),
    ]
    pictures = [
        (Picture(Path(), np.sort(boxes.reshape(-1, 2, 2), 1).reshape(-1, 4), labels), bgr)
        for boxes, labels, bgr in variants
    ]
    assert copies([fingerprint(*each) for each in pictures]).tolist() == [0, 0, 0, 1, 2]


def test_a_video_whose_room_is_often_empty_can_still_be_split():
    faces = [np.array([[25 * n, 300, 25 * n + 40, 340]])[: n % 4] for n in range(48)]
    pictures = [
        Picture(Path(f"{n}.png"), boxes, np.zeros(len(boxes), int), group="a.mp4", time_s=n)
        for n, boxes in enumerate(faces)
    ]
    parts = split(pictures, [1] * 5, [fingerprint(picture, ROOM) for picture in pictures])
    assert (np.bincount(parts, minlength=5).min() > 5, len(set(parts[::4]))) == (True, 1)


def test_an_empty_room_at_another_time_is_another_picture():
    taken = [("monday", 0), ("monday", 20), ("monday", 600), ("tuesday", 0)]
    pictures = [Picture(Path(), group=video, time_s=time_s) for video, time_s in taken]
    assert copies([fingerprint(picture, ROOM) for picture in pictures]).tolist() == [0, 0, 1, 2]


def test_pictures_that_are_all_alike_leave_a_part_empty():
    assert not split([Picture(Path(f"{n}.png")) for n in range(9)], HALVES, distinct(1) * 9).any()


def test_the_split_ignores_order_and_shares_out_a_rare_class():
    pictures = [Picture(Path(f"{n}.png"), folder_label=Label.MASK if n % 9 else Label.INCORRECT) for n in range(90)]
    parts = split(pictures, HALVES, distinct(90))
    assert (parts.sum(), parts[::9].sum()) == (45, 5)
    assert np.array_equal(split(pictures[::-1], HALVES, distinct(90)[::-1])[::-1], parts)


@pytest.mark.parametrize(("share", "held"), [(0, 0), (0.01, 1), (0.5, 1), (0.99, 1)])
def test_a_part_with_any_share_gets_a_picture(share, held):
    assert split([Picture(Path("a.png")), Picture(Path("b.png"))], (1 - share, share), distinct(2)).sum() == held
