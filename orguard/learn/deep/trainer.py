"""One step of a detector network's training."""

from collections.abc import Sequence
from dataclasses import astuple
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from orguard.detectors.deep.nets.network import Network
from orguard.learn.deep.distill import Teacher
from orguard.learn.deep.distributed import ProcessGroup
from orguard.learn.deep.loss import batch_loss, faces_in
from orguard.learn.deep.mosaic import Composer, Sample
from orguard.learn.deep.optimiser import optimisers_for
from orguard.learn.deep.recipe import DeepRecipe
from orguard.learn.deep.steps import Learner, placed
from orguard.learn.deep.tiles import SMALLEST_SOURCE, Spot

_HARD_SCORE = 0.15
_MINED_A_PICTURE = 4


class Trainer(Learner[Network]):
    def __init__(
        self,
        network: Network,
        composer: Composer,
        recipe: DeepRecipe,
        group: ProcessGroup,
        teacher: Network | None = None,
    ) -> None:
        super().__init__(network, recipe.schedule, recipe.precision, group.device)
        self._teacher = Teacher(placed(teacher, group.device), self.network) if teacher else None
        self._composer, self._recipe, self._rank = composer, recipe, group.rank
        self._shared = group.data_parallel(self.network)
        self._optimisers = optimisers_for(self.network, recipe.schedule)

    def step(self) -> dict[str, float]:
        schedule = self._recipe.schedule
        varied = self.steps_done < schedule.steps * (1 - schedule.plain_ending)
        # The few plain pictures at the end would otherwise replace the batch norms' statistics.
        if self.network.training != varied:
            self.network.train(varied)
        samples = self._composer.batch([self._recipe.seed, self._rank, self.steps_done], varied)
        bgr = torch.from_numpy(np.stack([sample.bgr for sample in samples])).to(self._device)
        with self._autocast():
            prediction = self._shared(bgr)
            gap = self._teacher.gap(bgr) if self._teacher else 0
        losses = batch_loss(prediction, faces_in(samples, self._device), self._recipe.loss)
        self._descend(losses.loss + self._recipe.loss.teacher * (1 - self.steps_done / schedule.steps) * gap)
        self._mine(samples, prediction.boxes.detach(), losses.strays)
        return dict(zip(("box", "face", "class"), losses.terms.tolist(), strict=True))

    def _mine(self, samples: Sequence[Sample], boxes: Tensor, strays: Tensor) -> None:
        """The worst false detection in each of a few slices of each picture's points."""
        scores, points = functional.adaptive_max_pool1d(strays, _MINED_A_PICTURE, return_indices=True)
        worst = boxes.gather(1, points[..., None].expand(-1, -1, 4)).cpu().numpy()
        for picture, part in (scores > _HARD_SCORE).nonzero().tolist():
            if (spot := samples[picture].source_of(worst[picture, part])) and spot.side > SMALLEST_SOURCE:
                self._composer.hard_negatives.append(spot)

    def state(self) -> dict[str, Any]:
        return super().state() | {"hard_negatives": [astuple(spot) for spot in self._composer.hard_negatives]}

    def restore(self, state: dict[str, Any]) -> None:
        super().restore(state)
        self._composer.hard_negatives.extend(Spot(*values) for values in state["hard_negatives"])
