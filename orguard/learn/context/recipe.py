"""Everything that decides what `orguard train context` makes, apart from the pictures."""

from typing import Annotated

from pydantic import Field

from orguard.files.documents import Document
from orguard.learn.confirm.recipe import Crops
from orguard.learn.recipe import Augmentation, BaseRecipe, Share

_Count = Annotated[int, Field(ge=1, le=1_000_000)]


class CloseUps(Document):
    """The crops for the close-up layer, which are made as the confirmer's are."""

    count: _Count = 12_000
    inverse_penalty: float = Field(default=0.005, gt=0)
    crops: Crops = Crops()
    augmentation: Augmentation = Augmentation(rotation_deg=20, relight=0.2, degrade=0.1, caps=0.15, drawn_masks=0.15)


class ContextRecipe(BaseRecipe):
    """A triple is for staff, patients and no person."""

    weights: str = "facebook/dinov2-small"  # a name on the Hugging Face hub, or a folder with model.safetensors
    crops: tuple[_Count, _Count, _Count] = (7500, 3500, 5500)
    repeats: dict[str, Annotated[int, Field(ge=1, le=100)]] = Field(default={})  # by collection
    inverse_penalty: float = Field(default=0.002, gt=0)  # scikit-learn's C
    any_roll: tuple[Share, Share, Share] = (0.04, 0.25, 0.5)  # the chance that a crop is turned by any angle
    augmentation: Augmentation = Augmentation(rotation_deg=25, relight=0.35, degrade=0.25, caps=0.15)
    close_ups: CloseUps = CloseUps()
