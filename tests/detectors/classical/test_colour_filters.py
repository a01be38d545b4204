import numpy as np
import pytest
from pydantic import ValidationError

from orguard.detection import Label
from orguard.detectors.classical.colour_filters import ColourFilters, ColourStage
from orguard.detectors.classical.skin import SkinRange
from orguard.detectors.classical.squares import Cropper

WHOLE = {"left": 0, "top": 0, "right": 20, "bottom": 20, "passing": "at least"}
FILTERS = ColourFilters(
    skin=SkinRange(start_deg=340, end_deg=50),
    face=ColourStage(feature="overall", left=5, top=4, right=15, bottom=14, passing="at least", threshold=0.7),
    mask=(
        ColourStage(**WHOLE, feature="ratio", split=10, threshold=1.5),
        ColourStage(**WHOLE | {"top": 10, "passing": "at most"}, feature="lower", threshold=0.2),
    ),
)


def skin_down_to(*rows):
    windows = np.full((len(rows), 20, 20, 3), (235, 200, 150), np.uint8)
    for window, row in zip(windows, rows, strict=True):
        window[:row] = (52, 65, 96)
    return windows


def test_each_label_has_its_own_filter_and_thresholds_are_inclusive():
    windows = skin_down_to(0, 10, 11, 12, 13, 20)
    assert FILTERS.passes(windows, Label.NO_MASK).tolist() == [False, False, True, True, True, True]
    assert FILTERS.passes(windows, Label.MASK).tolist() == [False, True, True, True, False, False]
    assert FILTERS.passes(windows, Label.INCORRECT).all()
    assert FILTERS.passes(windows[:0], Label.MASK).shape == (0,)


@pytest.mark.parametrize("copies", [0, 1, 3000])
def test_the_hits_in_a_picture_are_filtered_one_by_one(copies):
    cropper = Cropper(np.hstack(skin_down_to(20, 10, 0)))
    squares = np.tile([[10.0, 10, 18], [30, 10, 18], [50, 10, 18]], (copies, 1))
    assert FILTERS.keep(cropper, squares, Label.NO_MASK)[:, 0].tolist() == [10] * copies
    assert FILTERS.keep(cropper, squares, Label.MASK)[:, 0].tolist() == [30] * copies


def test_windows_of_another_size_are_refused():
    with pytest.raises(ValueError, match="20, 20, 3"):
        FILTERS.passes(np.zeros((1, 10, 10, 3), np.uint8), Label.MASK)


def test_filters_survive_a_file_and_describe_themselves(tmp_path):
    FILTERS.write(tmp_path / "filters.json")
    assert ColourFilters.read(tmp_path / "filters.json").describe() == [
        "Skin hue: 340 to 50 degrees",
        "Face filter: at least 70.0% skin in rows 4-13, columns 5-14",
        "Mask filter, stage 1 (ratio): skin in rows 0-9 over skin in rows 10-19, columns 0-19, is at least 1.50",
        "Mask filter, stage 2 (lower): at most 20.0% skin in rows 10-19, columns 0-19",
    ]


@pytest.mark.parametrize("change", [{"right": 21}, {"left": 20}, {"split": 5}, {"split": 20}, {"feature": "ratio"}])
def test_impossible_stages_are_refused(change):
    with pytest.raises(ValidationError):
        ColourStage(**WHOLE | {"feature": "overall", "threshold": 0.5} | change)
