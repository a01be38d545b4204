"""What `orguard adapt` gains on the later footage of sites whose mistakes recur, and whom it loses.

python -m benchmarks.adapting RESEARCH

RESEARCH holds data/. Each site (see sites.py) has 60 labelled pictures, and 40 from a month later. Errors are missed
people plus false alarms, on still scenes. The last site gets a second mistake, and is adapted again on only its new
pictures.
"""

import json
import os
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import click

import orguard
from benchmarks.sites import KINDS, SiteMaker
from orguard.datasets import read_dataset
from orguard.learn.adapt.observations import Observed, observe
from orguard.measure.comparison import compare_results
from orguard.measure.inference import Scene, infer
from orguard.measure.matching import Rules
from orguard.measure.metrics import PictureResult, match

ORGUARD = Path(sys.executable).with_name("orguard")
LABELLED, LATER = 60, 40


def adapt(labelled: Path, model: Path) -> tuple[str, float]:
    """The verdict, and the seconds of CPU time."""
    began = sum(os.times()[2:4])
    words = [ORGUARD, "adapt", labelled, "--out", model, "--overwrite", "--json"]
    printed = subprocess.run(words, check=True, capture_output=True).stdout
    return json.loads(printed)["comparison"]["verdict"], sum(os.times()[2:4]) - began


def lost(old: Sequence[PictureResult], new: Sequence[PictureResult]) -> str:
    """Of the people who raised an alarm before, those who no longer do."""
    found = [(was.still.people & was.alarmed, now.alarmed) for was, now in zip(old, new, strict=True)]
    return f"{sum((was & ~now).sum() for was, now in found)} of {sum(was.sum() for was, _ in found)}"


def row(name: str, labelled: Path, later: Path, model: Path, views: int, elsewhere: Sequence[Observed]) -> str:
    def results(scenes: Sequence[Scene], detector: orguard.Detector) -> list[PictureResult]:
        return match(scenes, detector, detector.operating_point, Rules())

    verdict, seconds = adapt(labelled, model)
    detectors = orguard.load_detector(), orguard.load_detector(model)
    seen = infer(read_dataset(later).pictures, [detector.candidates for detector in detectors], views)
    old, new = map(results, seen, detectors)
    on_val = (results([each.seen_by(detector) for each in elsewhere], detector) for detector in detectors)
    change = compare_results(old, new)
    counts = " | ".join(f"{each.before} to {each.after}" for each in (change.false_alarms, change.missed))
    return f"| {name} | {verdict} | {counts} | {lost(old, new)} | {lost(*on_val)} | {seconds:.0f} |"


@click.command(help=__doc__)
@click.argument("research", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--seed", "seeds", default=[1], multiple=True, help="Each gives other rooms, people and mistakes.")
@click.option("--views", default=0, help="Swayed views of the later pictures.")
def main(research: Path, seeds: Sequence[int], views: int) -> None:
    maker = SiteMaker(research / "data", orguard.load_detector())
    val = [each for each in read_dataset(research / "data/val").pictures if each.labels.any()]
    elsewhere = observe(dict.fromkeys(val, 0), orguard.load_detector())
    print("| Mistake | Verdict | False alarms | Missed people | People lost | On `val` | CPU time, s |")
    for seed in seeds:
        for kinds in [*([kind] for kind in KINDS), ["poster", "patient"]]:
            if not (site := maker.site(kinds, seed)):
                print(f"| {' and '.join(kinds)} | the detector does not make it |")
                continue
            with TemporaryDirectory() as scratch:
                home, month = Path(scratch), len(kinds) - 1
                if month:
                    adapt(replace(site, mistakes=site.mistakes[:1]).write(home / "first", 0, LABELLED), home / "model")
                labelled, later = (
                    site.write(home / "now", month, LABELLED),
                    site.write(home / "later", month + 1, LATER),
                )
                print(row(", then ".join(kinds), labelled, later, home / "model", views, elsewhere), flush=True)


if __name__ == "__main__":
    main()
