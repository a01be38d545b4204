"""Compare the two training engines, and train a model on a small set of crops. Use an idle machine.

python benchmarks/training.py DATA engines|small-set ...
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import click
import cv2
import numpy as np

from orguard import Cascade, Label
from orguard.datasets import read_class_folder, read_dataset
from orguard.files.pictures import read_picture, write_picture
from orguard.learn.cascade.boosting import train_stage
from orguard.learn.cascade.jobs import to_grey
from orguard.learn.cascade.mining import Miner
from orguard.learn.cascade.positives import Order, cut_windows
from orguard.learn.cascade.recipe import CascadeRecipe
from orguard.learn.cascade.stagewise import CascadeJob
from orguard.learn.cascade.traincascade import Traincascade, find_program
from orguard.learn.cascade.windows import Windows, survivors
from orguard.learn.data import hold_out, read_scenes
from orguard.learn.progress import Reporter
from orguard.learn.recipe import Augmentation

ORGUARD = Path(sys.executable).with_name("orguard")
LFW_FACE_SHARE = 0.61


@click.group(chain=True, help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.pass_context
def main(context: click.Context, data: Path) -> None:
    context.obj = data


def last_sums(cascade: Cascade, windows: np.ndarray) -> np.ndarray:
    """The last stage's sum, for the windows that reach it."""
    return Windows(survivors(windows, cascade.stages[:-1])).add_trees(cascade.stages[-1].trees)


@main.command()
@click.option("--positives", default=2000, show_default=True)
@click.option("--negatives", default=1000, show_default=True)
@click.option("--stages", default=5, show_default=True)
@click.option("--traincascade", type=Path, envvar="ORGUARD_TRAINCASCADE")
@click.pass_obj
def engines(data: Path, positives: int, negatives: int, stages: int, traincascade: Path | None) -> None:
    """The paper's face cascade, LFW against backgrounds, with each engine. Times include finding negatives."""
    datasets = [read_class_folder(data / "lfw", Label.NO_MASK), read_class_folder(data / "backgrounds", None)]
    scenes, _ = read_scenes(datasets, LFW_FACE_SHARE, lambda: None)
    training, testing = hold_out(scenes, 0.3)
    faces, test_faces = (
        to_grey(cut_windows(part, [Order(Label.NO_MASK, count, 0, 1)], Augmentation(), [0])[0])
        for part, count in ((training, positives * 5 // 4), (testing, 8000))
    )
    test_others = Miner(testing, [1]).search([], 200_000, lambda _: None)
    recipe = CascadeRecipe(positives=positives, negatives=negatives)
    train_stage(faces[:50], test_others[:50], [], recipe, np.random.default_rng(0), lambda _: None)  # compiles
    results = {}
    for name, engine in (("native", train_stage), ("traincascade", Traincascade(find_program(traincascade)))):
        with tempfile.TemporaryDirectory() as folder:
            started = time.perf_counter()
            cascade, _ = CascadeJob(name, recipe, [0], training, faces, faces[:0]).run(
                stages, engine, Path(folder), Reporter()
            )
            results[name] = cascade, time.perf_counter() - started
    # Moving the last stage's threshold brings both to the same number of false positives.
    allowed = min(len(survivors(test_others, cascade.stages)) for cascade, _ in results.values())
    print(f"| Engine | Seconds | Trees | Recall at {allowed} false of {len(test_others)} windows |\n|---|---|---|---|")
    for name, (cascade, seconds) in results.items():
        bar = np.sort(last_sums(cascade, test_others))[-allowed - 1]
        recall = (last_sums(cascade, test_faces) > bar).sum() / len(test_faces)
        print(f"| {name} | {seconds:.1f} | {sum(len(stage.trees) for stage in cascade.stages)} | {recall:.4f} |")
    print(f"Native is {results['traincascade'][1] / results['native'][1]:.0f}x faster.")


@main.command("small-set")
@click.option("--crops", default=300, show_default=True, help="Of each class, and as many backgrounds.")
@click.option("--out", type=Path, required=True)
@click.pass_obj
def small_set(data: Path, crops: int, out: Path) -> None:
    """Tight crops of random faces of 24 px or more, trained with --stages 10. Leaves val's detections in OUT."""
    rng, pictures = np.random.default_rng(0), read_dataset(data / "train").pictures
    samples = {"background": [read_picture(path) for path in rng.choice(sorted(data.glob("backgrounds/*/*")), crops)]}
    for label in (Label.MASK, Label.NO_MASK):
        faces = [
            (picture.path, box.clip(0).round().astype(int))
            for picture in pictures
            for box in picture.boxes[picture.labels == label]
            if (box[2:] - box[:2]).prod() >= 24**2
        ]
        chosen = [faces[index] for index in rng.permutation(len(faces))[:crops]]
        samples[str(label)] = [read_picture(path)[y0:y1, x0:x1] for path, (x0, y0, x1, y1) in chosen]
    for name, members in samples.items():
        (out / "set" / name).mkdir(parents=True)
        for index, bgr in enumerate(members):
            write_picture(out / "set" / name / f"{index}.png", bgr)
    started = time.perf_counter()
    subprocess.check_call([ORGUARD, "train", "cascade", out / "set", "--out", out / "model", "--stages", "10"])
    wall_s, cpu_s = time.perf_counter() - started, os.times().children_user + os.times().children_system
    print(f"Trained in {wall_s:.0f} s on {cv2.getNumThreads()} threads, with {cpu_s:.0f} s of CPU time.")
    found = subprocess.check_output(
        [ORGUARD, "detect", data / "val/images", "--detector", out / "model", "--json", "--all-scores"]
    )
    (out / "found.jsonl").write_bytes(found)


if __name__ == "__main__":
    main()
