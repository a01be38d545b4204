"""One step of the confirmer's training, and all that must be saved to take the next one later."""

from typing import Any

import numpy as np
import torch
from torch.nn import functional
from torch.utils.data import DataLoader

from orguard.detectors.confirm.confirmer import NO_FACE
from orguard.learn.confirm.network import ConfirmerNetwork, unfold
from orguard.learn.confirm.recipe import ConfirmerRecipe
from orguard.learn.confirm.samples import CropSet, Sample
from orguard.learn.deep.steps import Learner

_SHIFT_WEIGHT = 2.0
_SMOOTHING = 0.01  # keeps the scores from all rounding to 1
# Spots are drawn by how far their last answer lay from their label, within these bounds. Overruled labels count as met.
_EASY, _HARD = 0.06, 0.4
_STEPS_A_DRAW = 50
_REMEMBERED = 2048
_UNFOLDING_CROPS = 512


class ConfirmerTrainer(Learner[ConfirmerNetwork]):
    def __init__(
        self, network: ConfirmerNetwork, crops: CropSet, recipe: ConfirmerRecipe, device: torch.device
    ) -> None:
        if network.folded:
            spots = np.linspace(0, len(crops.spots.kinds) - 1, _UNFOLDING_CROPS).astype(int).tolist()
            unfold(network, torch.from_numpy(np.array([crops[spot, recipe.seed].bgr for spot in spots])))
        super().__init__(network, recipe.schedule, recipe.precision, device)
        self._crops, self._recipe = crops, recipe
        learning = [weight for weight in self.network.parameters() if weight.requires_grad]
        self._optimisers = [
            torch.optim.AdamW([each for each in learning if (each.ndim > 1) == decays], weight_decay=decay, fused=True)
            for decays, decay in ((True, recipe.schedule.weight_decay), (False, 0))
        ]
        self._hardness = torch.full((len(crops.spots.kinds),), _HARD / 2)
        self._drawn: list[int] = []

    def step(self) -> dict[str, float]:
        size = self._recipe.crops.batch
        if not self._drawn:
            self._drawn = self._draw(size * _STEPS_A_DRAW)
        spots, self._drawn = self._drawn[:size], self._drawn[size:]
        (batch,) = self._batches(spots)
        with self._autocast():
            features, shifts = self.network(batch.bgr)
        chances = self.network.last_layer(features.float()).log_softmax(1)
        joint = chances + batch.likelihood.log()
        losses = -joint.logsumexp(1)
        placed = batch.shift[:, 0].isfinite()
        box = functional.smooth_l1_loss(shifts.float()[placed], batch.shift[placed], reduction="sum", beta=0.1) / size
        self._descend(losses.mean() - _SMOOTHING * chances.mean() + _SHIFT_WEIGHT * box)
        surprise = (joint.softmax(1) - chances.exp()).detach().abs().sum(1).cpu() / 2
        self._hardness[spots] = (self._hardness[spots] + surprise) / 2
        return {"class": losses.mean().item(), "box": box.item()}

    @torch.no_grad()
    def memory(self) -> tuple[np.ndarray, np.ndarray]:
        """The features and classes of some training crops, of those that have one right answer."""
        batches = self._batches(self._draw(_REMEMBERED))
        pairs = [(self.average(batch.bgr)[0], batch.likelihood) for batch in batches]
        features, likelihoods = (torch.cat(column).cpu().numpy() for column in zip(*pairs, strict=True))
        clear = (likelihoods == 1).sum(1) == 1
        return features[clear], likelihoods[clear, : NO_FACE + 1].argmax(1).astype(np.int8)

    def _draw(self, count: int) -> list[int]:
        weights = self._crops.weights_by_share(self._hardness.clamp(_EASY, _HARD).numpy())
        rng = np.random.default_rng([self._recipe.seed, self.steps_done])
        return rng.choice(len(weights), count, p=weights / weights.sum()).tolist()

    def _batches(self, spots: list[int]) -> "list[Any]":
        keys = [(spot, self._recipe.seed, self.steps_done, place) for place, spot in enumerate(spots)]
        loader = DataLoader(self._crops, self._recipe.crops.batch, sampler=keys)
        return [Sample(*(part.to(self._device) for part in batch)) for batch in loader]

    def state(self) -> dict[str, Any]:
        return super().state() | {"hardness": self._hardness, "drawn": self._drawn}

    def restore(self, state: dict[str, Any]) -> None:
        super().restore(state)
        self._hardness, self._drawn = state["hardness"], state["drawn"]
