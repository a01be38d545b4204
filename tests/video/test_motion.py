import numpy as np
import pytest

from orguard.config import MotionSettings
from orguard.video.motion import MotionFinder


@pytest.mark.parametrize("gain", [1, 0.4, 0.2])
@pytest.mark.parametrize("pictures", [5, 30])
def test_a_faint_newcomer_is_found_and_noise_is_not(gain, pictures):
    finder, noise = MotionFinder(MotionSettings().threshold), np.random.default_rng(0)

    def update(contrast):
        bgr = np.full((240, 320, 3), 110.0)
        bgr[100:130, 200:230] += contrast
        bgr = (gain * bgr + noise.normal(0, 1.5, bgr.shape)).round().astype(np.uint8)
        return finder.update(bgr).tolist()

    still = [update(0) for _ in range(pictures)]
    assert not any(still[2:])
    assert update(22) == [[200, 100, 230, 130]]


def test_any_size_of_frame_is_accepted():
    finder = MotionFinder(MotionSettings().threshold)
    for size in [(1, 1), (3, 2000), (481, 641)]:
        assert finder.update(np.zeros((*size, 3), np.uint8)).shape[1] == 4
