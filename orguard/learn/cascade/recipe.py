"""Everything that decides what `orguard train cascade` makes, apart from the pictures."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from orguard.detectors.classical.model import MAX_VIEWS, MIN_WINDOW, ViewName
from orguard.detectors.classical.search import Context, Framing
from orguard.detectors.classical.squares import WINDOW, WINDOW_CONTEXT
from orguard.detectors.classical.verifier import Scoring
from orguard.files.documents import Document
from orguard.learn.recipe import Augmentation, FinderRecipe, Share

MAX_STAGES = 50
MIN_FACE_SIDE = 16
Count = Annotated[int, Field(ge=20, le=100_000)]
Engine = Literal["native", "traincascade"]


class BoostingRecipe(Document):
    """How a cascade's stages are fitted."""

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

    def hit_rate_of(self, stage: int) -> float:
        return self.first_hit_rates[stage] if stage < len(self.first_hit_rates) else self.hit_rate


class CascadeRecipe(BoostingRecipe):
    """A frontal cascade."""

    context: Context = WINDOW_CONTEXT
    min_face: float = Field(default=MIN_FACE_SIDE, ge=MIN_FACE_SIDE, le=200)  # pixels; smaller ones are not learnt from
    # The nose's distance from the middle of the eyes, over theirs from each other. Needs keypoints.
    max_yaw: float = Field(default=0.5, gt=0)
    dark_skin: Share = 0  # of the positives, those whose skin is darkened
    prefer_portraits: bool = False  # where class folders have faces for this cascade, leave out those in scenes


class MaskRecipe(CascadeRecipe):
    boost: Literal["logit", "gentle"] = "gentle"
    positives: Count = 4_000
    negatives: Count = 15_000
    bare_faces: float = Field(default=0.5, ge=0, le=0.9)  # of the negatives, for as long as any pass the stages so far


class Pose(Document):
    """The heads that one view learns, as they look when they face the picture's right."""

    min_turn: float = Field(default=0, ge=0)  # see `Face.turn`
    max_turn: float = Field(default=10, gt=0)
    # Added to each head, clockwise, which bends a profile forward.
    min_tilt_deg: float = Field(default=0, ge=-90, le=90)
    max_tilt_deg: float = Field(default=0, ge=-90, le=90)
    masked: Share = 0.5  # of its positives
    smallest_face: float = Field(default=24, ge=0, le=200)  # pixels; the pyramid's finer levels cost the most

    @model_validator(mode="after")
    def _check_ranges(self) -> Self:
        if self.min_turn >= self.max_turn or self.min_tilt_deg > self.max_tilt_deg:
            raise ValueError("min_turn must be below max_turn, and min_tilt_deg no more than max_tilt_deg")
        return self


class ViewsRecipe(BoostingRecipe):
    """A cascade for each pose that the frontal ones miss (Jones and Viola 2003)."""

    context: Context = 1.4  # a head's outline helps
    augmentation: Augmentation = Augmentation()
    poses: dict[ViewName, Pose] = Field(default={}, max_length=MAX_VIEWS)

    def framing(self, name: str) -> Framing:
        return Framing(context=self.context, smallest_face=self.poses[name].smallest_face)


class VerifierRecipe(Document):
    proposal_stages: int = Field(default=10, ge=1, le=MAX_STAGES)  # a window that passes this many is looked at
    octave_bonus: float = Field(default=0, ge=0, le=4)  # see `CascadeSearch`
    faces: int = Field(default=200_000, ge=100, le=2_000_000)
    hidden: tuple[Annotated[int, Field(ge=4, le=2048)], ...] = Field(default=(256, 64), min_length=1)
    epochs: int = Field(default=10, ge=1, le=1000)
    augmentation: Augmentation = Augmentation()
    pasted: Share = 0  # of the scenes with faces, those whose heads are pasted into a picture without any
    scoring: Scoring = Scoring()


class Recipe(FinderRecipe):
    """The defaults are the paper's."""

    engine: Engine = "native"
    stages: int = Field(default=20, ge=1, le=MAX_STAGES)
    # The side of the cascades' window. The features to try, and so traincascade's time, go by its fourth power.
    window: int = Field(default=WINDOW, ge=MIN_WINDOW, le=WINDOW)
    # How many times a whole picture counts, by its COCO `source` or its folder: a site's few among thousands of others.
    repeats: dict[str, Annotated[int, Field(ge=1, le=100)]] = Field(default={})
    augmentation: Augmentation = Augmentation()
    face: CascadeRecipe = CascadeRecipe()
    mask: MaskRecipe = MaskRecipe()
    views: ViewsRecipe = ViewsRecipe()
    verifier: VerifierRecipe | None = None

    @model_validator(mode="after")
    def _check_views(self) -> Self:
        if self.views.poses and not self.verifier:
            raise ValueError("views need a [verifier], which names what they find")
        return self
