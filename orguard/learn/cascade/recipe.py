"""Everything that decides what `orguard train cascade` makes, apart from the pictures."""

from typing import Annotated, Literal

from pydantic import Field

from orguard.files.documents import Document
from orguard.learn.recipe import Augmentation, Findable

MAX_STAGES = 50
Count = Annotated[int, Field(ge=20, le=100_000)]
Engine = Literal["native", "traincascade"]


class CascadeRecipe(Document):
    boost: Literal["logit", "gentle"] = "logit"
    positives: Count = 10_000
    negatives: Count = 5_000
    depth: int = Field(default=2, ge=1, le=3)
    hit_rate: float = Field(default=0.999, gt=0.5, le=1)
    false_alarms: float = Field(default=0.5, gt=0, lt=1)
    max_trees: int = Field(default=100, ge=1, le=1000)  # new ones, in a stage
    chain: bool = False  # each stage builds on the sum of the one before; traincascade cannot do this
    # The first stages test most of the windows, so they may trade recall for speed: one hit rate for each.
    first_hit_rates: tuple[Annotated[float, Field(gt=0.5, le=1)], ...] = ()
    # The nose's distance from the middle of the eyes, over theirs from each other. Needs keypoints.
    max_yaw: float = Field(default=0.5, gt=0)
    prefer_portraits: bool = False  # where class folders have faces for this cascade, leave out those in scenes

    def hit_rate_of(self, stage: int) -> float:
        return self.first_hit_rates[stage] if stage < len(self.first_hit_rates) else self.hit_rate


class MaskRecipe(CascadeRecipe):
    boost: Literal["logit", "gentle"] = "gentle"
    positives: Count = 4_000
    negatives: Count = 15_000
    bare_faces: float = Field(default=0.5, ge=0, le=0.9)  # of the negatives, for as long as any pass the stages so far


class VerifierRecipe(Document):
    proposal_stages: int = Field(default=10, ge=1, le=MAX_STAGES)  # a window that passes this many is looked at
    faces: int = Field(default=200_000, ge=100, le=2_000_000)
    hidden: tuple[Annotated[int, Field(ge=4, le=2048)], ...] = Field(default=(256, 64), min_length=1)
    epochs: int = Field(default=10, ge=1, le=1000)
    augmentation: Augmentation = Augmentation()


class Recipe(Findable):
    """The defaults are the paper's."""

    engine: Engine = "native"
    seed: int = Field(default=0, ge=0)
    stages: int = Field(default=20, ge=1, le=MAX_STAGES)
    held_out: float = Field(default=0.05, ge=0, le=0.5)  # the share of pictures kept aside to measure the model
    augmentation: Augmentation = Augmentation()
    face: CascadeRecipe = CascadeRecipe()
    mask: MaskRecipe = MaskRecipe()
    verifier: VerifierRecipe | None = None
