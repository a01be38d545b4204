"""The engine that drives OpenCV 3's own `opencv_traincascade`.

Each stage is one run in an empty folder, on samples that have all passed the stages before. So numPos is simply their
count, no stale params.xml can override the request, and the program's slow serial search for negatives is not needed.
"""

import re
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from orguard.detectors.classical.cascade import Cascade
from orguard.detectors.classical.stages import Stage
from orguard.errors import InputError, OrguardError
from orguard.files.pictures import write_picture
from orguard.learn.cascade.recipe import BoostingRecipe

PROGRAM = "opencv_traincascade"
_TREE_LINE = re.compile(r"\|\s*\d+\|\s*[\d.e+-]+\|\s*([\d.e+-]+)\|")
_CACHE_MB = 2048  # at most, for feature values, and again for their sorted order


def find_program(given: Path | None) -> Path:
    found = shutil.which(given or PROGRAM)
    if found is None:
        raise InputError(
            f"{f'{given} is not a program' if given else f'{PROGRAM} is not on PATH'}. OpenCV 4 dropped it: install it "
            f"with `micromamba create -p DIR -c conda-forge libopencv=3.4.9` and pass "
            f"--traincascade DIR/bin/{PROGRAM}, or use --engine native"
        )
    return Path(found).absolute()


def write_vec(path: Path, windows: np.ndarray) -> None:
    samples = np.zeros(len(windows), [("gap", "u1"), ("pixels", "<i2", windows.shape[1:])])
    samples["pixels"] = windows
    path.write_bytes(np.array([len(windows), windows[0].size, 0], "<i4").tobytes() + samples.tobytes())


@dataclass(frozen=True)
class Traincascade:
    program: Path

    def __call__(
        self,
        positives: np.ndarray,
        negatives: np.ndarray,
        earlier: Sequence[Stage],
        recipe: BoostingRecipe,
        rng: np.random.Generator,
        on_tree: Callable[[float], None],
    ) -> Stage:
        options = {
            "data": ".",
            "vec": "positives.vec",
            "bg": "negatives.txt",
            "numPos": len(positives),
            "numNeg": len(negatives),
            "numStages": 1,
            "w": positives.shape[2],
            "h": positives.shape[1],
            "bt": {"logit": "LB", "gentle": "GAB"}[recipe.boost],
            "maxDepth": recipe.depth,
            "minHitRate": recipe.hit_rate_of(len(earlier)),
            "maxFalseAlarmRate": recipe.false_alarms,
            "maxWeakCount": recipe.max_trees,
            "weightTrimRate": 1,  # trimming saves it no time, and makes its LogitBoost need far more trees
            "precalcValBufSize": _CACHE_MB,
            "precalcIdxBufSize": _CACHE_MB,
        }
        with tempfile.TemporaryDirectory(prefix="orguard-") as name:
            folder = Path(name)
            write_vec(folder / "positives.vec", positives)
            # It takes exactly one negative from a picture the size of the window.
            for index, window in enumerate(negatives):
                write_picture(folder / f"{index}.bmp", window)
            (folder / "negatives.txt").write_text("".join(f"{index}.bmp\n" for index in range(len(negatives))))
            self._run([word for key, value in options.items() for word in (f"-{key}", str(value))], folder, on_tree)
            return Cascade.load(folder / "cascade.xml").stages[0]

    def _run(self, arguments: list[str], folder: Path, on_tree: Callable[[float], None]) -> None:
        complaint = "it printed nothing"
        with subprocess.Popen(
            [self.program, *arguments],
            cwd=folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
        ) as process:
            try:
                for line in process.stdout or ():
                    if tree := _TREE_LINE.match(line):
                        on_tree(float(tree[1]))
                    elif line.strip("+-\n "):
                        complaint = line.strip()
            except BaseException:
                process.kill()
                raise
        if process.returncode == -9 or "bad_alloc" in complaint or "Insufficient memory" in complaint:
            raise OrguardError(f"{PROGRAM} ran out of memory or was killed; lower the recipe's sample counts")
        if process.returncode or not (folder / "cascade.xml").exists():
            raise OrguardError(f"{PROGRAM} trained no stage (exit status {process.returncode}): {complaint}")
