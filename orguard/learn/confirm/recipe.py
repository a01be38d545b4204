"""Everything that decides what `orguard train confirmer` makes, apart from the pictures."""

from typing import Annotated

from pydantic import Field

from orguard.detectors.confirm.confirmer import Manifest
from orguard.files.documents import Document
from orguard.learn.deep.recipe import NetworkRecipe, Schedule
from orguard.learn.recipe import Augmentation, Share

HUB_WEIGHTS = "timm/mobilenetv4_conv_small.e2400_r224_in1k"


class Crops(Document):
    """How training crops are chosen. A collection is a COCO picture's `source`, or the folder that it was read from."""

    batch: int = Field(default=64, ge=2, le=4096)
    # Of the crops: mask, no_mask, incorrect, parts of heads, and the finders' false candidates or random squares.
    shares: tuple[Share, Share, Share, Share, Share] = (0.22, 0.33, 0.07, 0.12, 0.26)
    repeats: dict[str, Annotated[int, Field(ge=1, le=100)]] = Field(default={})  # by collection
    two_class: list[str] = Field(default=[])  # collections that label a misworn mask as mask or as no_mask
    # Collections in which every face is labelled, and an ignored head among masked staff is taken not to be bare.
    complete: list[str] = Field(default=[])
    pasted: Share = 0.15  # into a picture without faces
    scrubs: Share = 0.35  # dyed in the colours of gowns, apart from skin
    darker_skin: Share = 0.15
    dark_weight: float = Field(default=1, ge=1, le=100)  # how many times a face counts whose skin looks dark
    backs: Share = 0.1  # of the bare faces, those drawn over as the back of a head
    any_roll: Share = 0.12  # turned by any angle, as from a camera on the ceiling
    smeared: Share = 0.12  # by walking, for up to half a face's width
    hidden: Share = 0.1  # of the faces, those partly behind another head or a shoulder
    cartoons: Share = 0.03  # of the crops without a face
    mining_views: int = Field(default=8, ge=1, le=100)  # the most turned and scaled copies of a picture to search


class ConfirmerRecipe(NetworkRecipe):
    # MobileNetV4-Conv-Small in timm's layout: a name on the Hugging Face hub, or a folder with model.safetensors.
    # Or a confirmer's folder, to train on from it.
    weights: str = HUB_WEIGHTS
    schedule: Schedule = Schedule(steps=3000, learning_rate=0.001, weight_decay=0.05, warm_up=0.04)
    crops: Crops = Crops()
    augmentation: Augmentation = Augmentation(rotation_deg=45, relight=0.3, degrade=0.25, caps=0.3, drawn_masks=0.25)
    confirmer: Manifest = Manifest()
