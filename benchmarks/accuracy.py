"""The tables of docs/accuracy.md, from the research data and its scoring tool.

python -m benchmarks.accuracy RESEARCH [DETECTOR[:no-confirm]]...

RESEARCH holds data/ and tools/.
"""

import json
import runpy
from collections.abc import Iterable, Sequence
from pathlib import Path

import click

import orguard
from orguard.datasets import read_dataset
from orguard.detection import ALL_SCORES, Detector
from orguard.detectors.folders import SHIPPED
from orguard.measure.inference import Scene, infer
from orguard.measure.matching import Rules
from orguard.measure.metrics import FaceTable, match

RANKED = ("map2", "map3", "paper_recall")
AT_THRESHOLDS = ("bare_recall", "bare_any_pose", "masked_seen", "masked_flagged", "stray_flags")
SETS = ("theatre/val", "val")


def figures(research: Path, dataset: str, detector: Detector, scenes: Sequence[Scene]) -> dict[str, float]:
    """What the scoring tool makes of `detect --json`, with `--all-scores` for the figures that rank detections."""
    score, found = runpy.run_path(str(research / "tools/score.py"))["score"], {}
    for point, names in ((ALL_SCORES, RANKED), (None, AT_THRESHOLDS)):
        lines = [
            {"source": scene.name, "detections": detector.decide(scene.candidates, point).to_records()}
            for scene in scenes
        ]
        scored = score(research / "data" / dataset / "annotations.json", lines)
        found |= {name: scored[name] for name in names}
    return found


def scenes_of(research: Path, dataset: str, detector: Detector) -> list[Scene]:
    return infer(read_dataset(research / "data" / dataset).pictures, [detector.candidates], views=0)[0]


def by_group(detector: Detector, scenes: Sequence[Scene]) -> Iterable[str]:
    breakdowns = FaceTable(match(scenes, detector, detector.operating_point, Rules()), Rules()).breakdowns()
    for kind in ("skin_tone", "pose", "face_size"):
        for group, rates in breakdowns[kind].items():
            bare, masked = rates.get("bare_flagged"), rates.get("masked_flagged")
            missed = f"{bare.of - bare.count} of {bare.of}" if bare else "-"
            flagged = f"{masked.count} of {masked.of}" if masked else "-"
            yield f"| {kind.replace('_', ' ')}: {group} | {missed} | {flagged} |"


@click.command(help=__doc__)
@click.argument("research", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("names", nargs=-1)
def main(research: Path, names: Sequence[str]) -> None:
    for name in names or SHIPPED:
        detector = orguard.load_detector(name.removesuffix(":no-confirm"), confirm=not name.endswith(":no-confirm"))
        scenes = {dataset: scenes_of(research, dataset, detector) for dataset in SETS}
        for dataset in SETS:
            print(name, dataset, json.dumps(figures(research, dataset, detector, scenes[dataset])))
        print("| Faces | Bare faces missed | Masked faces flagged |\n|---|---|---|")
        print(*by_group(detector, [scene for each in scenes.values() for scene in each]), sep="\n", flush=True)


if __name__ == "__main__":
    main()
