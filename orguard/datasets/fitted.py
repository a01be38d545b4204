"""The list, in a model's folder, of the pictures that it was trained or tuned on, and which cannot prove it right."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

from orguard.datasets.model import Picture
from orguard.files.documents import read_text, replacing

FITTED_FILE = "fitted-on.txt"

_DIGITS = 16
_MAX_MIB = 64


def note_fitted(folder: Path, pictures: Sequence[Picture], *starts: Path | None) -> None:
    """Write the list for the model in `folder`, which was made from those in `starts`. It holds only digests."""
    digests = sorted({*map(_digest, pictures), *(digest for start in starts for digest in _noted(start))})
    with replacing(folder / FITTED_FILE) as draft:
        draft.write_text("".join(f"{digest}\n" for digest in digests), encoding="ascii")


def were_fitted(folder: Path | None, pictures: Sequence[Picture]) -> list[bool]:
    """Whether each picture is on a folder's list, under whatever name."""
    noted = _noted(folder)
    return [bool(noted) and _digest(picture) in noted for picture in pictures]


def _noted(folder: Path | None) -> set[str]:
    path = folder and folder / FITTED_FILE
    return set(read_text(path, _MAX_MIB).split()) if path and path.exists() else set()


def _digest(picture: Picture) -> str:
    return hashlib.sha256(picture.path.read_bytes()).hexdigest()[:_DIGITS]
