"""What a network is made of: enough to build it again around its saved weights."""

from typing import Annotated, Literal

from pydantic import Field

from orguard.files.documents import Document

STRIDES = (8, 16, 32)
# onnxruntime's fast kernels work on blocks of this many channels.
CHANNEL_BLOCK = 8
Width = Annotated[int, Field(ge=16, le=2048, multiple_of=CHANNEL_BLOCK)]
Depth = Annotated[int, Field(ge=0, le=24)]
Attention = Literal["none", "se", "cbam", "eca", "ca"]
Pooling = Literal["local", "global"]


class _Sizes(Document):
    widths: tuple[Width, Width, Width, Width] = (24, 32, 64, 128)  # the backbone's channels at strides 4, 8, 16, 32
    depths: tuple[Depth, Depth, Depth, Depth] = (0, 1, 2, 2)  # its blocks; a stage with none only halves the map
    neck_widths: tuple[Width, Width, Width] = (32, 64, 64)
    neck_depth: int = Field(default=1, ge=1, le=24)
    pooling: Pooling = "local"


class IyoloNl(_Sizes):
    family: Literal["iyolo-nl"] = "iyolo-nl"
    neck_attention: bool = True
    head: Literal["decoupled", "coupled"] = "decoupled"


class GGhost(_Sizes):
    family: Literal["g-ghost"] = "g-ghost"
    backbone: Literal["g-ghost", "c3"] = "g-ghost"
    attention: Attention = "ca"


Architecture = Annotated[IyoloNl | GGhost, Field(discriminator="family")]
