"""Measure the networks: speed beside WearMask, INT8, the search settings, and the two papers' ablations.

python -m benchmarks.deep RESEARCH speed|blocks|int8|search|ablations ...

RESEARCH holds data/, peers/ and tools/. Use an idle machine for `speed`, `blocks` and `int8`.
"""

import runpy
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

import click
import cv2
import numpy as np
import onnx
import torch

import orguard
from benchmarks.accuracy import RANKED, figures, scenes_of
from orguard.detection import Detector
from orguard.detectors.deep.detector import DeepDetector
from orguard.detectors.deep.model import GRAPH_INPUT, DeepModel
from orguard.detectors.deep.nets.export import to_model
from orguard.detectors.deep.nets.layers import SerialPyramidPooling
from orguard.detectors.deep.nets.network import Network
from orguard.detectors.deep.runtime import Runtime, load_onnxruntime
from orguard.detectors.folders import NETWORKS, locate
from orguard.files.pictures import read_picture
from orguard.learn.data import Scene
from orguard.learn.deep.anchors import average_iou, cluster, spread_seeds
from orguard.learn.deep.distributed import join_group
from orguard.learn.deep.mosaic import Composer, Sample
from orguard.learn.deep.recipe import DeepRecipe
from orguard.learn.deep.run import face_sizes, new_network
from orguard.learn.deep.trainer import Trainer
from orguard.learn.intake import Request, take_in
from orguard.learn.progress import Reporter
from orguard.speed.races import at_size, photos_in, race

# For each paper: a row's name, and its changes to the shipped recipe.
ABLATIONS = {
    "iyolo-nl": {
        "As shipped": {},
        "Fixed assignment": {"loss": {"assignment": "fixed"}},
        "Coupled head": {"network": {"head": "coupled"}},
        "No attention in the neck": {"network": {"neck_attention": False}},
    },
    "g-ghost": {
        "C3 backbone": {"network": {"backbone": "c3"}},
        **{f"G-Ghost, {gate}": {"network": {"attention": gate}} for gate in ("none", "se", "cbam", "eca", "ca")},
    },
}
SEARCHES = {
    "As shipped": {},
    "No second look": {"second_look": 0},
    "Scale 1, second look at 42, mirrored": {"scale": 1, "second_look": 42, "mirror": True},
}


@dataclass
class Shared:
    folder: Path

    @cached_property
    def scenes(self) -> list[Scene]:
        data = self.folder / "data"
        request = Request(data / "train", Path(), [("background", data / "backgrounds")], cache_gb=8)
        return take_in(request, DeepRecipe().held_out, Reporter(quiet=True)).scenes

    def accuracy(self, detector: Detector) -> list[str]:
        found = figures(self.folder, "val", detector, scenes_of(self.folder, "val", detector))
        return [f"{found[name]:.3f}" for name in RANKED]

    def milliseconds(self, *rivals: object, size: tuple[int, int] = (640, 480)) -> np.ndarray:
        return np.array(race(rivals, at_size(photos_in(self.folder / "data/val/images"), size)))


def header(*titles: str) -> None:
    row(*titles)
    print("|---" * len(titles) + "|")


def row(*cells: object) -> None:
    print(
        "| " + " | ".join(f"{cell:.1f}" if isinstance(cell, float) else str(cell) for cell in cells) + " |", flush=True
    )


def varied(recipe: DeepRecipe, changes: dict[str, dict[str, object]]) -> DeepRecipe:
    settings = recipe.model_dump()
    return DeepRecipe.model_validate(settings | {table: settings[table] | values for table, values in changes.items()})


@click.group(chain=True, help=__doc__)
@click.argument("shared", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.pass_context
def main(context: click.Context, shared: Path) -> None:
    cv2.setNumThreads(1)
    context.obj = Shared(shared)


@main.command()
@click.pass_obj
def speed(shared: Shared) -> None:
    """From a VGA photograph to its boxes."""
    wear_mask = runpy.run_path(str(shared.folder / "peers/wearmask.py"))["WearMask"]
    rivals = {f"`{name}`{' --no-confirm' * (not confirm)}": (name, confirm) for name in NETWORKS for confirm in (0, 1)}
    header("Threads", "WearMask, ms", *rivals)
    for threads in (1, 2):
        cv2.setNumThreads(threads)
        detects = [orguard.load_detector(*rival).detect for rival in rivals.values()]
        theirs, *ours = shared.milliseconds(wear_mask(threads), *detects)
        row(threads, theirs, *(f"{each:.1f}; {theirs / each:.1f}x" for each in ours))


class _Pools(torch.nn.Module):
    def __init__(self, serial: bool) -> None:
        super().__init__()
        self.serial = serial

    def forward(self, features: torch.Tensor) -> torch.Tensor:
        if self.serial:
            return torch.cat(SerialPyramidPooling.pools(features), 1)
        pooled = (torch.nn.functional.max_pool2d(features, size, 1, size // 2) for size in (5, 9, 13))
        return torch.cat([features, *pooled], 1)


@main.command()
@click.pass_obj
def blocks(shared: Shared) -> None:
    """One full VGA pass of each ablation's network, and SPP's pools against SSPP's."""
    header("Network", "Parameters", "VGA pass, ms")
    for name, rows in ABLATIONS.items():
        recipes = [varied(DeepRecipe.find(name, NETWORKS), changes) for changes in rows.values()]
        networks = [Network(recipe.network) for recipe in recipes]
        passes = [Runtime(to_model(network, recipes[0].search)).run for network in networks]
        for title, network, time in zip(rows, networks, shared.milliseconds(*passes), strict=True):
            row(f"`{name}`: {title}", f"{sum(weight.numel() for weight in network.parameters()):,}", time)
    onnxruntime = load_onnxruntime()
    options, runs = onnxruntime.SessionOptions(), []
    options.intra_op_num_threads = 1
    features = np.random.default_rng(0).random((1, 512, 20, 20), np.float32)

    def pool(session: onnxruntime.InferenceSession, _: np.ndarray) -> None:
        session.run(None, {"x": features})

    with tempfile.TemporaryDirectory() as folder:
        for serial in (False, True):
            path = Path(folder) / f"{serial}.onnx"
            torch.onnx.export(_Pools(serial), (torch.from_numpy(features),), path, input_names=["x"], dynamo=False)
            runs.append(partial(pool, onnxruntime.InferenceSession(path, options)))
    print("Pools on 512x20x20, ms: SPP {:.2f}, SSPP {:.2f}".format(*race(runs, [features] * 50)))


def quantised(model: DeepModel, pictures: Sequence[np.ndarray]) -> DeepModel:
    """Static INT8 of everything but the stem, the head and the decoding."""
    from onnxruntime import quantization  # only after orguard has turned its telemetry off

    class Reader(quantization.CalibrationDataReader):
        feeds: Iterator[dict[str, np.ndarray]] = ({GRAPH_INPUT: bgr[None]} for bgr in pictures)

        def get_next(self) -> dict[str, np.ndarray] | None:
            return next(self.feeds, None)

    graph = onnx.load_from_string(model.graph)
    inner = [node.name for node in graph.graph.node if any(part in node.name for part in ("stages", "pooling", "neck"))]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "int8.onnx"
        quantization.quantize_static(
            graph,
            path,
            Reader(),
            per_channel=True,
            reduce_range=True,  # without VNNI, sums of 8-bit products saturate
            activation_type=quantization.QuantType.QUInt8,
            nodes_to_quantize=[name for name in inner if "stages.0" not in name],
        )
        return replace(model, graph=path.read_bytes())


@main.command()
@click.pass_obj
def int8(shared: Shared) -> None:
    paths = sorted((shared.folder / "data/train/images").iterdir())[::100]
    pictures = [cv2.resize(read_picture(path), (256, 256), interpolation=cv2.INTER_AREA) for path in paths]
    header("Detector", "Precision", *RANKED, "VGA, ms")
    for name in NETWORKS:
        model = DeepModel.load(locate(name)[0])
        detectors = {"float32": DeepDetector(model), "INT8": DeepDetector(quantised(model, pictures))}
        times = shared.milliseconds(*(detector.detect for detector in detectors.values()))
        for (precision, detector), time in zip(detectors.items(), times, strict=True):
            row(f"`{name}`", precision, *shared.accuracy(detector), time)


@main.command()
@click.pass_obj
def search(shared: Shared) -> None:
    model = DeepModel.load(locate(NETWORKS[0])[0])
    header("Search", *RANKED, "VGA, ms")
    for title, changes in SEARCHES.items():
        manifest = model.manifest.model_copy(update={"search": model.manifest.search.model_copy(update=changes)})
        detector = DeepDetector(replace(model, manifest=manifest))
        row(title, *shared.accuracy(detector), *shared.milliseconds(detector.detect))


class _SameBatches(Composer):
    """Every row learns from the very same pictures, made once."""

    def __init__(self, scenes: list[Scene], recipe: DeepRecipe) -> None:
        super().__init__(scenes, recipe)
        self._made: dict[tuple[int, ...], list[Sample]] = {}

    def batch(self, seed: Sequence[int], varied: bool = True) -> list[Sample]:
        if (key := tuple(seed)) not in self._made:
            self._made[key] = [replace(sample, tiles=()) for sample in super().batch(seed, varied)]
        return self._made[key]


@main.command()
@click.option("--steps", default=1000, show_default=True)
@click.option("--row", "chosen", multiple=True, help="Only the rows with these titles.")
@click.pass_obj
def ablations(shared: Shared, steps: int, chosen: tuple[str, ...]) -> None:
    """Without a teacher or a second look, so that only the network counts."""
    budget = {
        "schedule": {"steps": steps, "learning_rate": 0.01, "warm_up": 0.05},
        "pictures": {"batch": 4},
        "search": {"scale": 0.65, "largest_face": 60, "second_look": 0},
    }
    composer = _SameBatches(shared.scenes, varied(DeepRecipe.find(NETWORKS[0], NETWORKS), budget))
    sizes, generators = face_sizes(composer, 0), [np.random.default_rng(seed) for seed in range(20)]
    fits = [
        [
            average_iou(sizes, cluster(sizes, seeds))
            for seeds in (rng.choice(sizes, 9, False), spread_seeds(sizes, 9, rng))
        ]
        for rng in generators
    ]
    print("Average IoU of 9 anchors over 20 seeds: k-means {:.3f}, k-means++ {:.3f}".format(*np.mean(fits, 0)))
    with join_group() as group:
        for name, rows in ABLATIONS.items():
            header(f"`{name}`", *RANKED)
            for title, changes in [*rows.items(), *[("As shipped, another seed", None)] * (name == NETWORKS[0])]:
                if chosen and title not in chosen:
                    continue
                recipe = varied(DeepRecipe.find(name, NETWORKS), budget | (changes or {}))
                first_weights = recipe.model_copy(update={"seed": int(changes is None)})
                trainer = Trainer(new_network(first_weights, composer), composer, recipe, group)
                while trainer.steps_done < steps:
                    trainer.step()
                row(title, *shared.accuracy(DeepDetector(to_model(trainer.average, recipe.search))))


if __name__ == "__main__":
    main()
