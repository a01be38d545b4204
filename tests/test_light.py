import numpy as np
from skimage.data import astronaut

from orguard.light import Lighting

WHITE = astronaut()[::4, ::4, ::-1]
GREEN = (WHITE * [0.3, 1, 0.3]).astype(np.uint8)


def judge(pictures):
    lighting = Lighting("theatre")
    return [lighting.use_hue(bgr, index / 2) for index, bgr in enumerate(pictures)]


def test_hue_is_dropped_at_once_trusted_slowly_and_mentioned_once(caplog):
    spell = [WHITE] + [GREEN] * 4 + [WHITE] * 6
    assert judge(spell * 2) == ([True] + [False] * 9 + [True]) * 2
    assert caplog.messages == [
        "theatre: the light has a strong colour, so faces are found without skin hue while that lasts"
    ]


def test_a_black_first_frame_is_not_mentioned(caplog):
    assert judge([np.zeros_like(WHITE)] + [WHITE] * 6)[-1]
    assert not caplog.messages
