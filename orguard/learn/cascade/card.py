"""What a model card says of a classical model's parts."""

from collections.abc import Sequence

from orguard.detectors.classical.cascade import Cascade
from orguard.detectors.classical.model import ClassicalModel


def _describe_cascade(name: str, cascade: Cascade, ending: str) -> str:
    trees = len({tree for stage in cascade.stages for tree in stage.trees})
    return f"{name}: {len(cascade.stages)} stages, {trees} trees; {ending}"


def describe_model(model: ClassicalModel, endings: Sequence[str]) -> list[str]:
    """A line for each part. `endings` say why the face cascade, the mask cascade and each view end where they do."""
    cascades = {"Face cascade": model.face, "Mask cascade": model.mask}
    cascades |= {f"View `{name}`, and its mirror image": cascade for name, cascade in model.views.items()}
    filters = model.manifest.colour_filters
    return [
        *(_describe_cascade(*entry, ending) for entry, ending in zip(cascades.items(), endings, strict=True)),
        *(filters.describe() if filters else ["No colour filters: the pictures are grey"]),
    ]
