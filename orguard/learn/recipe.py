"""What the recipes of every kind of model share."""

from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field

from orguard.detectors.folders import CASCADES, SHIPPED
from orguard.errors import InputError
from orguard.files.documents import Document

Share = Annotated[float, Field(ge=0, le=1)]


class Augmentation(Document):
    """How a face is varied. Each share is the chance of that change."""

    rotation_deg: float = Field(default=15, ge=0, le=45)
    relight: Share = 0  # a cast, dim light, glare, no colour
    degrade: Share = 0  # blur and noise
    flatten: Share = 0  # no shading, as under a shadowless lamp or a camera's tone mapping
    caps: Share = 0
    drawn_masks: float = Field(default=0, ge=0, le=0.9)  # of the masked and misworn samples, those drawn on a bare face


class BaseRecipe(Document):
    seed: int = Field(default=0, ge=0, lt=2**63)
    # The share of the pictures that is kept aside for the verdict. By default it is a fifth, or 200 if that is fewer.
    held_out: float | None = Field(default=None, ge=0, le=0.5)

    def with_options(self, **options: object) -> Self:
        """With those of a command's options that were given."""
        return self.model_copy(update={key: value for key, value in options.items() if value})

    def without_paths(self) -> Self:
        """For a card, which is passed on: a folder that the recipe learns from goes by its name alone."""
        folders = {key: Path(value) for key, value in self if key in ("weights", "teacher") and value}
        return self.model_copy(update={key: path.resolve().name for key, path in folders.items() if path.is_dir()})

    @classmethod
    def find(cls, name: str, shipped: Sequence[str] = CASCADES) -> Self:
        """A shipped model's recipe by the model's name, or a TOML file."""
        if name in SHIPPED and name not in shipped:
            raise InputError(f"{name} is a recipe for another kind of model: give {', '.join(shipped)}, or a file")
        return cls.read(Path(str(files("orguard.training") / f"{name}.toml") if name in shipped else name))


class FinderRecipe(BaseRecipe):
    confirm: bool = True  # whether the model gets a copy of the shipped confirmer
