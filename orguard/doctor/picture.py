"""The picture of a placement check: the room, with every face that was seen in it."""

from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from matplotlib.patches import Patch, Polygon, Rectangle

from orguard.doctor.placement import PARTS, Placement
from orguard.doctor.walkthrough import SMALL_FACE
from orguard.draw import hide_ignored

# Each differs in its line too, for those who cannot tell colours apart.
_STYLES: dict[str, dict] = {
    "face": {"edgecolor": "#00e676", "linewidth": 0.7},
    "turned or tilted face": {"edgecolor": "#40c4ff", "linewidth": 0.9, "linestyle": ":"},
    f"face under {SMALL_FACE} px": {"edgecolor": "#ff9100", "linewidth": 1.6},
    "most faces too small": {"edgecolor": "#ff9100", "linewidth": 2, "linestyle": "--"},
    "still face: suggested ignore zone": {"edgecolor": "#ff1744", "linewidth": 2, "hatch": "/"},
}
_FACE, _TURNED, _SMALL, _TOO_FAR, _STILL = _STYLES.values()
_LONG_SIDE_INCHES = 10


def save_picture(placement: Placement, title: str, path: Path) -> None:
    """The ignore zones are blanked."""
    walkthrough = placement.walkthrough
    size = np.array(walkthrough.size)
    width, height = _LONG_SIDE_INCHES * size / size.max()
    figure = Figure((max(width, 8), height + 1), layout="constrained")
    axes = figure.subplots()
    axes.imshow(hide_ignored(walkthrough.background(), walkthrough.zones)[..., ::-1], extent=(0, size[0], size[1], 0))
    for face in placement.people:
        style = _SMALL if face.size < SMALL_FACE else _FACE if face.pose == "facing" else _TURNED
        axes.add_patch(Rectangle(tuple(face.box[:2]), *(face.box[2:] - face.box[:2]), fill=False, **style))
    cell = size / len(PARTS)
    for row, column in np.argwhere(np.isin(PARTS, placement.parts_too_far)):
        axes.add_patch(Rectangle(tuple(cell * (column, row)), *cell, fill=False, **_TOO_FAR))
    for still in placement.still:
        axes.add_patch(Polygon(np.array(still.zone) * size, fill=False, **_STILL))
    axes.set_title(title, parse_math=False)
    axes.set_axis_off()
    keys = [Patch(label=label, fill=False, **style) for label, style in _STYLES.items()]
    figure.legend(handles=keys, loc="outside lower center", ncols=3, frameon=False)
    figure.savefig(path, dpi=110)
