"""The card of a classical model."""

from collections.abc import Sequence

from orguard.classical.cascade import Cascade
from orguard.classical.model import ClassicalModel
from orguard.learn.card import render_card
from orguard.learn.cascade.recipe import Recipe
from orguard.learn.data import Scene


def _describe_cascade(name: str, cascade: Cascade, ending: str) -> str:
    trees = len({tree for stage in cascade.stages for tree in stage.trees})
    return f"{name} cascade: {len(cascade.stages)} stages, {trees} trees; {ending}"


def write_card(
    model: ClassicalModel, recipe: Recipe, scenes: Sequence[Scene], endings: Sequence[str], results: Sequence[str]
) -> str:
    filters = model.manifest.colour_filters
    parts = [
        _describe_cascade("Face", model.face, endings[0]),
        _describe_cascade("Mask", model.mask, endings[1]),
        *(filters.describe() if filters else ["No colour filters: the pictures are grey"]),
    ]
    return render_card(parts, recipe, scenes, results)
