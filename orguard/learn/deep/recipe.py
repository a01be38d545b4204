"""Everything that decides what `orguard train deep` makes, apart from the pictures."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from orguard.detectors.deep.architecture import STRIDES, Architecture, IyoloNl
from orguard.detectors.deep.model import WEIGHTS_FILE, Manifest, Search
from orguard.detectors.folders import NETWORKS, locate
from orguard.errors import InputError
from orguard.files.documents import MODEL_FILE, Document
from orguard.learn.recipe import Augmentation, BaseRecipe, FinderRecipe, Share

Precision = Literal["auto", "float32", "bfloat16", "float16"]


class Schedule(Document):
    steps: int = Field(default=14_000, ge=1, le=10_000_000)
    learning_rate: float = Field(default=0.008, gt=0, le=1)
    weight_decay: float = Field(default=0.04, ge=0, le=1)
    warm_up: Share = 0.02  # of the steps
    plain_ending: Share = 0.005  # the last share of the steps goes without mosaic, mix-up, flips and HSV


class Pictures(Document):
    """How training pictures are made. Each share is the chance of that choice."""

    batch: int = Field(default=16, ge=2, le=1024)  # in each process
    side: int = Field(default=256, ge=2 * STRIDES[-1], le=2048, multiple_of=STRIDES[-1])
    face_sides: tuple[int, int] = (9, 54)  # the sizes at which faces are shown, in pixels
    label_weights: tuple[Share, Share, Share] = (0.46, 0.41, 0.13)  # mask, no_mask, incorrect
    repeats: dict[str, Annotated[int, Field(ge=1, le=100)]] = Field(default={})  # by `source`, or folder
    backgrounds: float = Field(default=0.38, ge=0, le=0.9)  # of the tiles, those not cut around a face
    hard_negatives: Share = 0.55  # of the backgrounds, those cut around an earlier false detection
    pasted: Share = 0  # of the tiles, those whose heads are pasted into a picture without faces
    mosaic: Share = 0.88
    mix_up: Share = 0.01
    flip: Share = 0.5
    hsv: Share = 0.8

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not 6 <= self.face_sides[0] <= self.face_sides[1] <= self.side:
            raise ValueError("face_sides must rise from 6 or more to `side` or less")
        if not all(self.label_weights[:2]):
            raise ValueError("label_weights must be above 0 for mask and no_mask")
        return self


class Loss(Document):
    assignment: Literal["dynamic-k", "fixed"] = "dynamic-k"  # for iyolo-nl; g-ghost matches faces to its anchors
    level_limits: tuple[float, float] = (16, 32)  # half of a face's longer side, in pixels, where the levels change
    box: float = Field(default=3, ge=0)  # weights, beside 1 for objectness
    classes: float = Field(default=1.5, ge=0)
    teacher: float = Field(default=5, ge=0)  # at first; it falls to 0 by the last step


class NetworkRecipe(BaseRecipe):
    precision: Precision = "auto"
    schedule: Schedule = Schedule()

    def with_steps(self, steps: int | None) -> Self:
        schedule = self.schedule.model_copy(update={"steps": steps or self.schedule.steps})
        return self.model_copy(update={"schedule": schedule})


class DeepRecipe(NetworkRecipe, FinderRecipe):
    # A trained model of the same widths, by name or folder. It lends the layers that fit, and teaches its feature maps.
    teacher: str | None = None
    network: Architecture = IyoloNl()
    search: Search = Search()  # keep its `largest_face` near the second of `pictures.face_sides`
    fine_tuning: Schedule = Schedule(steps=1000, learning_rate=0.0005, weight_decay=0, warm_up=0.1)
    pictures: Pictures = Pictures()
    # A recipe that has this table starts it from `Augmentation`'s own defaults, not from these.
    augmentation: Augmentation = Augmentation(rotation_deg=20, relight=0.2, degrade=0.15, caps=0.06, drawn_masks=0.2)
    loss: Loss = Loss()


def weights_folder(name: str) -> Path:
    folder = locate(name)[0]
    if not (folder / WEIGHTS_FILE).exists():
        raise InputError(f"{name} has no {WEIGHTS_FILE} to learn from: give {', '.join(NETWORKS)}, or a deep model")
    return folder


def choose_recipe(name: str | None, start: str | None) -> DeepRecipe:
    """The model to fine-tune, `start`, keeps its own network."""
    recipe = DeepRecipe.find(name or NETWORKS[0], NETWORKS)
    if start is None:
        return recipe
    model = Manifest.read(weights_folder(start) / MODEL_FILE)
    search = recipe.search if name and "search" in recipe.model_fields_set else model.search
    changes = {"network": model.network, "search": search, "schedule": recipe.fine_tuning, "teacher": None}
    return recipe.model_copy(update=changes)
