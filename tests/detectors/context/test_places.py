import cv2
import numpy as np
import pytest

from orguard.detectors.context.places import Patches
from orguard.errors import InputError
from orguard.files.pictures import read_picture


@pytest.fixture(scope="module")
def faces(shared_data):
    return [read_picture(path) for path in sorted((shared_data / "lfw").glob("*.webp"))[::400]]


def wall(face, x=300):
    bgr = np.full((360, 640, 3), 150, np.uint8)
    bgr[100:164, x : x + 64] = face
    return bgr


def patch(bgr, x=300, scale=1.0, rng=None):
    box = np.array([[x + 11, 111, x + 53, 153.0]]) + (rng.uniform(-4, 4, 4) if rng else 0)
    return Patches.of(cv2.resize(bgr, None, fx=scale, fy=scale), box * scale)


def test_a_poster_is_known_in_other_light_at_another_resolution_and_partly_hidden(faces):
    rng = np.random.default_rng(0)
    for face in faces:
        known, crept = patch(wall(face)), wall(face, 312)
        dim = (crept * (0.2, 0.5, 0.2) + rng.normal(0, 1.5, crept.shape)).clip(0, 255).astype(np.uint8)
        hidden = crept.copy()
        hidden[:, :337] = 90
        seen = [patch(dim, 312, rng=rng), patch(crept, 312, 2.0, rng), patch(hidden, 312, rng=rng)]
        assert known.recognise(Patches.join(seen)).all()


def test_nobody_else_is_taken_for_it_nor_the_same_face_elsewhere(faces):
    everyone = Patches.join([patch(wall(face)) for face in faces])
    assert [known.recognise(everyone).sum() for known in everyone.each()] == [1] * 34
    assert not everyone.recognise(patch(wall(faces[0], 400), 400)).any()


@pytest.mark.parametrize(
    "arrays",
    [
        {},
        {"squares": np.ones((1, 3)), "pixels": np.ones((1, 9, 9))},
        {"squares": np.zeros((1, 3)), "pixels": np.ones((1, 44, 44))},
    ],
)
def test_a_damaged_file_is_named(tmp_path, arrays):
    np.savez(tmp_path / "places.npz", **arrays)
    with pytest.raises(InputError, match=r"places\.npz"):
        Patches.read(tmp_path / "places.npz")
