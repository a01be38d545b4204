"""Grow a cascade a stage at a time with either engine, saving after each so that a killed run can go on."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from orguard.detectors.classical.cascade import Cascade
from orguard.detectors.classical.search import Framing
from orguard.detectors.classical.stages import Stage
from orguard.errors import InputError
from orguard.files.documents import replacing
from orguard.learn.cascade.boosting import StageEngine
from orguard.learn.cascade.mining import Miner
from orguard.learn.cascade.recipe import BoostingRecipe
from orguard.learn.cascade.windows import survivors
from orguard.learn.data import Scene
from orguard.learn.progress import Reporter, Task, spell_duration

# With a smaller share of its negatives than this, a stage would learn them by heart.
_FEWEST_NEGATIVES = 0.1
_MAX_NEGATIVES_A_POSITIVE = 4


@dataclass
class CascadeJob:
    """One cascade's training. Positives beyond the recipe's count replace those that the stages reject."""

    name: str
    recipe: BoostingRecipe
    seed: Sequence[int]
    scenes: Sequence[Scene]
    positives: np.ndarray
    bare_faces: np.ndarray  # negatives, which make up `bare_share` of them for as long as enough pass the stages
    bare_share: float = 0.0
    framing: Framing = field(default_factory=Framing)
    repeats: Mapping[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.stages: list[Stage] = []
        self._window = self.positives.shape[1]
        self._backgrounds = self.positives[:0]
        self._miner = Miner(self.scenes, self.seed, self.framing, self.repeats, self._window)

    def run(self, stage_count: int, engine: StageEngine, folder: Path, reporter: Reporter) -> tuple[Cascade, str]:
        """The cascade, and why it ends where it does."""
        ending = self._resume(folder)
        if self.stages:
            reporter.say(f"{self.name}: resuming after stage {len(self.stages)}")
        with reporter.task(self.name, stage_count) as task:
            left = ""
            while len(self.stages) < stage_count and not ending:
                started, number = time.monotonic(), len(self.stages) + 1
                ending, summary = self._add_stage(engine, task, f"stage {number} of {stage_count}{left}")
                if not self.stages:
                    raise InputError(f"the {self.name} cascade cannot be trained: {ending}")
                self._save(folder, ending)
                taken = time.monotonic() - started
                to_go = stage_count - number
                left = f", at least {spell_duration(taken * to_go)} left" if to_go else ""
                outcome = f"stopped early: {ending}" if ending else f"{summary}, {spell_duration(taken)}{left}"
                reporter.say(f"{self.name}: stage {number} of {stage_count}: {outcome}")
        return Cascade((self._window, self._window), self.stages), ending or "all stages trained"

    def _add_stage(self, engine: StageEngine, task: Task, title: str) -> tuple[str, str]:
        """Returns why no stage was added, or else what the stage does."""
        done, recipe = len(self.stages), self.recipe
        positives = self.positives[: recipe.positives]
        wanted = min(recipe.negatives, _MAX_NEGATIVES_A_POSITIVE * len(positives))
        bare = self.bare_faces[: round(wanted * self.bare_share)]
        if (missing := wanted - len(bare) - len(self._backgrounds)) > 0:
            mined = self._miner.search(self.stages, missing, lambda _: task.show(done, f"{title}: finding negatives"))
            self._backgrounds = np.concatenate([self._backgrounds, mined])
        negatives = np.concatenate([bare, self._backgrounds])[:wanted]
        if len(negatives) < _FEWEST_NEGATIVES * wanted:
            return f"negatives ran out ({len(negatives)} of {wanted} found); more backgrounds would allow more", ""
        stage = engine(
            positives,
            negatives,
            self.stages,
            recipe,
            np.random.default_rng([*self.seed, 2, done]),
            lambda rate: task.show(done, f"{title}: {rate:.0%} of negatives pass"),
        )
        false_alarms = len(survivors(negatives, [stage])) / len(negatives)
        if false_alarms == 1:
            return "no feature tells its faces from its negatives", ""
        self.stages.append(stage)
        before = len(self.positives)
        self._keep_survivors([stage])
        hits = len(self.positives) / before
        self._backgrounds = survivors(self._backgrounds, [stage])
        kept = f"keep {hits:.1%} of {before} faces and {false_alarms:.0%} of {len(negatives)} negatives"
        return "", f"{len(stage.trees)} trees {kept}"

    def _keep_survivors(self, stages: Sequence[Stage]) -> None:
        self.positives, self.bare_faces = survivors(self.positives, stages), survivors(self.bare_faces, stages)

    def _save(self, folder: Path, ending: str) -> None:
        # The XML goes first and the state says how much of it counts, so a kill between the two loses one stage.
        Cascade((self._window, self._window), self.stages).save(folder / f"{self.name}.xml")
        with replacing(folder / f"{self.name}.npz") as draft:
            np.savez(
                draft,
                stages=len(self.stages),
                backgrounds=self._backgrounds,
                position=self._miner.position,
                ending=ending,
            )

    def _resume(self, folder: Path) -> str:
        if not (folder / f"{self.name}.npz").exists():
            return ""
        with np.load(folder / f"{self.name}.npz") as state:
            self.stages = list(Cascade.load(folder / f"{self.name}.xml").stages[: int(state["stages"])])
            self._backgrounds, self._miner.position = state["backgrounds"], int(state["position"])
            self._keep_survivors(self.stages)
            return str(state["ending"])
