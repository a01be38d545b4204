"""Figures 3 and 4 of Nieto-Rodríguez et al. (2015) on our data, and what the colour filters cost by skin tone.

    python benchmarks/paper_figures.py DATA

DATA holds the COCO sets cmu/ (grey) and val/ (colour). It saves the figures as PNG and prints Markdown tables.
"""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import click
import cv2
import numpy as np

from orguard import Cascade, Detections, Label, load_detector
from orguard.datasets import read_dataset
from orguard.detection import box_iou
from orguard.detectors.classical.detector import PAPER_COUNT
from orguard.detectors.classical.grouping import group_rectangles
from orguard.detectors.classical.model import FACE_FILE
from orguard.detectors.classical.search import SCALE_FACTOR
from orguard.detectors.folders import locate
from orguard.measure.conditions import SKIN_TONES, WHITE_LIGHTINGS, skin_tone_groups
from orguard.measure.counts import ALL
from orguard.measure.inference import Finder, Scene, infer
from orguard.measure.matching import Rules
from orguard.measure.replay import Replay
from orguard.measure.report.charts import COLOURS, Chart, Series, write_charts
from orguard.speed.races import stock_cascade

PAPER_THRESHOLD = 0.5
# CMU's boxes hold little more than the eyes and mouth, so a window around the whole face overlaps them less.
CMU_IOU = 0.2
STOCK = stock_cascade("frontalface_alt2")
STOCK_NAME = "OpenCV frontalface_alt2"
BOTH = (Label.MASK, Label.NO_MASK)


@dataclass(frozen=True)
class Roc:
    points: np.ndarray  # (n, 2): false detections and recall, for each least number of hits
    at_paper_count: tuple[float, float]
    faces: int

    def recall_at(self, false_detections: int) -> float:
        return self.points[self.points[:, 0] <= false_detections, 1].max(initial=0)


def face_finder(xml: Path) -> Finder:
    """A cascade on its own, scanned as OpenCV scans."""
    cascade = Cascade.load(xml)

    def find(bgr: np.ndarray) -> Detections:
        hits, _ = cascade.detect_multi_scale(cv2.cvtColor(bgr, cv2.COLOR_BGR2GRAY), SCALE_FACTOR, 0)
        xywh, counts = group_rectangles(hits, 0)  # keeps lone hits, as the detector does
        boxes = np.hstack([xywh[:, :2], xywh[:, :2] + xywh[:, 2:]])
        return Detections(boxes, counts / (counts + PAPER_COUNT), np.full(len(counts), Label.NO_MASK))

    return find


def roc(scenes: list[Scene], rules: Rules, only: Label | None = None) -> Roc:
    """With `only`, that label's cascade runs without the other to overrule it."""
    if only is not None:
        scenes = [replace(scene, candidates=scene.candidates[scene.candidates.labels == only]) for scene in scenes]
    replay, name = Replay(scenes, rules), ALL if only is None else str(only)
    levels = np.union1d(replay.levels(), [PAPER_THRESHOLD, 1])
    counts = replay.count(np.repeat(levels[:, None], len(Label), axis=1))
    points = np.c_[counts[f"false_{name}"], counts.rates()[f"recall_{name}"]]
    return Roc(points, tuple(points[np.searchsorted(levels, PAPER_THRESHOLD)]), int(counts[f"faces_{name}"][0]))


def present(title: str, curves: dict[str, Roc], false_detections: tuple[int, ...]) -> Chart:
    """Print the curves' recall at equal false detections, and return their chart."""
    print(
        f"\n**{title}** ({next(iter(curves.values())).faces} faces): recall with at most this many false detections\n"
    )
    print(f"| Detector | {' | '.join(map(str, false_detections))} | At {PAPER_COUNT} hits |")
    print("|---" * (len(false_detections) + 2) + "|")
    for name, curve in curves.items():
        recalls = " | ".join(f"{curve.recall_at(limit):.3f}" for limit in false_detections)
        print(f"| {name} | {recalls} | {curve.at_paper_count[1]:.3f}, {curve.at_paper_count[0]:.0f} false |")
    series = [
        Series(name, colour, curve.points, curve.at_paper_count)
        for (name, curve), colour in zip(curves.items(), COLOURS, strict=False)
    ]
    return Chart(title, f"False detections (the dot is {PAPER_COUNT} hits)", "Recall", false_detections[-1], series)


def found(scenes: list[Scene], label: Label, rules: Rules) -> np.ndarray:
    """For each face, whether it has this label and that label's cascade gives it the paper's number of hits."""
    marks = []
    for scene in scenes:
        strong = scene.candidates[(scene.candidates.labels == label) & (scene.candidates.scores >= PAPER_THRESHOLD)]
        covered = box_iou(scene.boxes, strong.boxes).max(1, initial=0) >= rules.min_iou
        marks.append(covered & (scene.labels == label) & rules.large_enough(scene))
    return np.concatenate(marks)


def print_filter_costs(filtered: list[Scene], plain: list[Scene], rules: Rules) -> None:
    tones = np.concatenate([skin_tone_groups(scene.skin, np.full(len(scene.skin), scene.lighting)) for scene in plain])
    print(f"\n**Faces that a cascade finds at {PAPER_COUNT} hits, and its colour filter loses**\n")
    print(f"| Skin tone | {' | '.join(SKIN_TONES)} |\n{'|---' * (len(SKIN_TONES) + 1)}|")
    for label in BOTH:
        before, after = found(plain, label, rules), found(filtered, label, rules)
        groups = (before & (tones == tone) for tone in range(len(SKIN_TONES)))
        print(f"| `{label}` | {' | '.join(f'{(group & ~after).sum()} of {group.sum()}' for group in groups)} |")


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--detector", default="cascade-paper", show_default=True, help="One that scores by counting hits.")
@click.option("--out", type=Path, default="docs/figures", show_default=True)
def main(data: Path, detector: str, out: Path) -> None:
    candidates, stock = load_detector(detector).candidates, face_finder(STOCK)
    on_grey: dict[str, Finder] = {
        "Ours": partial(candidates, use_hue=False),
        "Ours, scanned as OpenCV scans": face_finder(locate(detector)[0] / FACE_FILE),
        STOCK_NAME: stock,
    }
    on_cmu = infer(read_dataset(data / "cmu").pictures, list(on_grey.values()), views=0)
    finders: list[Finder] = [partial(candidates, use_hue=True), partial(candidates, use_hue=False), stock]
    filtered, plain, stock_on_colour = (
        [scene for scene in scenes if scene.lighting < WHITE_LIGHTINGS]
        for scenes in infer(read_dataset(data / "val").pictures, finders, views=0)
    )
    ours = {"With colour filter": filtered, "Without": plain}
    # As in the paper: the face cascade is tested on bare faces alone, and the mask cascade must also reject those.
    every_size, bare_only, both = Rules(min_face=0, min_iou=CMU_IOU), Rules(labels=(Label.NO_MASK,)), Rules(labels=BOTH)
    limits = (10, 25, 50, 100, 200)

    cmu = {name: roc(scenes, every_size, Label.NO_MASK) for name, scenes in zip(on_grey, on_cmu, strict=True)}
    face = {name: roc(each, bare_only, Label.NO_MASK) for name, each in (ours | {STOCK_NAME: stock_on_colour}).items()}
    mask = {name: roc(scenes, both, Label.MASK) for name, scenes in ours.items()}
    combined = {name: roc(scenes, both) for name, scenes in ours.items()}

    out.mkdir(parents=True, exist_ok=True)
    figure_3 = [
        present("Face cascade, CMU (grey)", cmu, (0, 5, 10, 25, 50, 100)),
        present("Face cascade, colour scenes", face, limits),
        present("Mask cascade, colour scenes", mask, limits),
    ]
    write_charts(out / "paper-figure-3.png", figure_3, columns=3)
    write_charts(out / "paper-figure-4.png", [present("Both cascades, colour scenes", combined, limits)])
    print_filter_costs(filtered, plain, both)
    print(f"\nThe colour scenes are the {len(plain)} under white light; faces count from {both.min_face:g} px.")


if __name__ == "__main__":
    main()
