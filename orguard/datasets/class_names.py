"""What the usual names of classes and class folders mean."""

import re
from collections.abc import Mapping
from enum import Enum
from functools import lru_cache
from pathlib import Path

from orguard.detection import Label
from orguard.errors import InputError


class NotAFace(Enum):
    BACKGROUND = "background"
    IGNORE = "ignore"


Meaning = Label | NotAFace

CLASS_NAMES_HINT = "mask, no_mask, incorrect, background or ignore"

_MASK = "(face)?mask(s|ed)?"
_WORN = "(worn|weared|wearing|wear)?"
_WRONG = "(incorrect|improper|wrong|partial)(ly)?"
_ANY_FACE = "faces?"
# Each is matched against the whole name, in lower case and without separators.
_PATTERNS: dict[Meaning, str] = {
    Label.MASK: f"(face)?(with|wearing|has|(correct|proper)(ly)?)?{_MASK}(faces?|on|{_WORN}correct(ly)?)?",
    Label.NO_MASK: f"(face)?(no|non|not|un|without|notwearing){_MASK}(faces?)?|{_MASK}(off|less)|bare(faces?)?"
    f"|{_ANY_FACE}",
    Label.INCORRECT: f"(face)?(with)?({_MASK})?{_WORN}{_WRONG}{_WORN}({_MASK})?|misworn",
    NotAFace.BACKGROUND: "backgrounds?|bg|neg|negatives?|non?faces?",
    NotAFace.IGNORE: "ignored?|dontcare",
}


def _letters(name: str) -> str:
    """Numbers that only order the classes, as in `0_mask`, are dropped with the separators."""
    return re.sub(r"[\W_]", "", re.sub(r"^\d+[\W_]", "", name.casefold()))


@lru_cache(maxsize=4096)
def meaning_of(name: str) -> Meaning | None:
    letters = _letters(name)
    return next((meaning for meaning, pattern in _PATTERNS.items() if re.fullmatch(pattern, letters)), None)


def is_plain_face(name: str) -> bool:
    """`face` says nothing of a mask by itself: it means a bare face only as the opposite of a mask class."""
    return re.fullmatch(_ANY_FACE, _letters(name)) is not None


def check_class_names(sources: Mapping[str, Path]) -> None:
    """Refuse the names that a set uses, each given with a place that uses it, unless each has one clear meaning."""
    used = sorted(sources)
    if unknown := [name for name in used if meaning_of(name) is None]:
        listed = ", ".join(repr(name[:40]) for name in unknown[:8])
        raise InputError(f"{sources[unknown[0]]}: unknown class {listed}: rename each to {CLASS_NAMES_HINT}")
    plain = next(filter(is_plain_face, used), None)
    explicit = {meaning_of(name) for name in used if not is_plain_face(name)}
    if plain and (Label.MASK not in explicit or Label.NO_MASK in explicit):
        raise InputError(
            f"{sources[plain]}: class {plain!r} may or may not wear a mask: rename it to no_mask, mask or ignore"
        )
