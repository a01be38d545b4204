"""Learning the colour filters, as in section 2.2 of the paper."""

import numpy as np

from orguard.detectors.classical.colour_filters import ColourFilters, ColourStage, Feature, skin_integrals
from orguard.detectors.classical.skin import NO_HUE, hue_degrees
from orguard.detectors.classical.squares import WINDOW
from orguard.learn.cascade.colour_search import best_stage
from orguard.learn.cascade.skin_range import learn_skin_range

MIN_COLOUR_FACES = 10
# Compression leaves a few coloured pixels in a grey picture.
_MIN_SHARE_WITH_HUE = 0.05
_PASS_ALL = ColourStage(
    feature=Feature.OVERALL, left=0, top=0, right=WINDOW, bottom=WINDOW, passing="at least", threshold=0
)


def learn_colour_filters(
    bare: np.ndarray, masked: np.ndarray, background: np.ndarray, min_hit_rate: float = 0.5
) -> ColourFilters | None:
    """From (n, 20, 20, 3) BGR windows. None if either class of face has too few in colour to learn from.

    Each stage keeps at least `min_hit_rate` of the faces that reach it. The default only keeps a stage on the side
    where the faces are, and leaves the rest to entropy, as the paper does.
    """
    # Grey faces would teach that a face needs no skin. A grey background is a fair negative: walls are grey too.
    bare, masked = _in_colour(bare), _in_colour(masked)
    if min(len(bare), len(masked)) < MIN_COLOUR_FACES:
        return None
    skin = learn_skin_range(bare)
    bare, masked, background = (skin_integrals(windows, skin) for windows in (bare, masked, background))
    face = best_stage(Feature.OVERALL, bare, background, min_hit_rate)
    half = min(len(bare), len(background), len(masked) // 2)
    negatives = np.concatenate([_evenly_spaced(bare, half), _evenly_spaced(background, half)])
    return ColourFilters(
        skin=skin, face=face.stage if face else _PASS_ALL, mask=_learn_cascade(masked, negatives, min_hit_rate)
    )


def _in_colour(windows: np.ndarray) -> np.ndarray:
    return windows[(hue_degrees(windows) != NO_HUE).mean(axis=(1, 2)) >= _MIN_SHARE_WITH_HUE]


def _evenly_spaced(windows: np.ndarray, count: int) -> np.ndarray:
    return windows[np.linspace(0, len(windows), count, endpoint=False).astype(int)]


def _learn_cascade(positives: np.ndarray, negatives: np.ndarray, min_hit_rate: float) -> tuple[ColourStage, ...]:
    """The unused features compete for each stage, on the windows that passed the stages before it."""
    stages: list[ColourStage] = []
    unused = list(Feature)
    while unused and len(negatives):
        rivals = [found for feature in unused if (found := best_stage(feature, positives, negatives, min_hit_rate))]
        if not rivals:
            break
        stage = min(rivals, key=lambda found: found.rank).stage
        stages.append(stage)
        unused.remove(stage.feature)
        positives, negatives = positives[stage.passes(positives)], negatives[stage.passes(negatives)]
    return tuple(stages)
