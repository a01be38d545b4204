"""The card that training leaves beside a model."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from orguard.detection import Detector, Label, box_iou
from orguard.files.documents import Document
from orguard.learn.data import Scene, with_margin
from orguard.learn.inventory import describe_scenes
from orguard.threads import parallel_map

_MIN_SIDE = 24
_MATCH_IOU = 0.3


def held_out_results(detector: Detector, scenes: Sequence[Scene]) -> list[str]:
    """A quick check that the model works; `orguard evaluate` gives the full picture."""

    def tally(scene: Scene) -> Counter[tuple[Label | None, bool]]:
        margin = max(scene.size) // 4 if scene.portrait else 0
        found = detector.detect(with_margin(scene.load(), margin))
        on_face = box_iou(scene.face_areas + margin, found.boxes) >= _MATCH_IOU
        flagged = found.labels != Label.MASK
        counts: Counter[tuple[Label | None, bool]] = Counter(
            (face.label, bool((matches & (flagged == (face.label != Label.MASK))).any()))
            for face, matches in zip(scene.faces, on_face[len(scene.ignored) :], strict=True)
            if face.square[2] >= _MIN_SIDE
        )
        counts[None, False] = 0 if scene.portrait else int(np.sum(flagged & ~on_face.any(0)))
        return counts

    counts = sum(parallel_map(tally, scenes), Counter[tuple[Label | None, bool]]())
    lines = [
        f"{counts[label, True]} of {total} {label!s} faces {'found as masked' if label == Label.MASK else 'flagged'}"
        for label in Label
        if (total := counts[label, True] + counts[label, False])
    ]
    return [*lines, f"{counts[None, False]} flags on no face, in {sum(not s.portrait for s in scenes)} whole pictures"]


def render_card(parts: Sequence[str], recipe: Document, scenes: Sequence[Scene], results: Sequence[str]) -> str:
    sections = {
        "Data": [describe_scenes(scenes)],
        "Model": parts,
        f"On the held-out pictures (faces of {_MIN_SIDE} px or more, any pose, thresholds of 0.5)": results,
    }
    body = "".join(
        f"## {title}\n\n" + "".join(f"- {line}\n" for line in lines) + "\n" for title, lines in sections.items()
    )
    return f"# Model card\n\n{body}## Recipe\n\n```json\n{recipe.model_dump_json(indent=2)}\n```\n"
