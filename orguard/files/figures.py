"""Matplotlib figures as part of an HTML page, or as a PNG file."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import StringIO
from typing import Any, cast

import matplotlib
from markupsafe import Markup
from matplotlib.figure import Figure

_NO_METADATA = dict.fromkeys(("Creator", "Date", "Format", "Type"))
_ALWAYS = {"text.parse_math": False, "svg.fonttype": "none", "svg.hashsalt": "orguard"}


@contextmanager
def drawing(style: dict[str, Any] | None = None) -> Iterator[None]:
    """Build and save figures inside this, so that a user's text is never taken for a formula."""
    with matplotlib.rc_context(cast(Any, _ALWAYS | (style or {}))), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from font")  # a browser has fonts of its own
        yield


def inline_svg(figure: Figure, label: str) -> Markup:
    """An `svg` element that fills its container's width. An artist's `gid` becomes its class."""
    figure.savefig(text := StringIO(), format="svg", metadata=_NO_METADATA)
    body = text.getvalue().partition("<svg")[2].partition(">")[2]
    # Ids would repeat on a page with several figures.
    body = re.sub(r'<g id="\w+_\d+">', "<g>", body).replace('<g id="', '<g class="')
    width, height = figure.get_size_inches() * 72
    return Markup('<svg viewBox="0 0 {:g} {:g}" role="img" aria-label="{}">').format(width, height, label) + Markup(
        body
    )
