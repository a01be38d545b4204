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

_RESPIRATOR = "(k?n9[59]|kf94|ffp[123]?|respirators?)"
_MASK_KIND = f"(surgical|medical|procedure|disposable|cloth|fabric|{_RESPIRATOR})"
_MASK = f"({_MASK_KIND}?(face)?mask(s|ed)?|{_RESPIRATOR}+|(face)?mask{_MASK_KIND})"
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
# What sets of protective equipment and of theatres label beside faces. Any other unknown name might be a kind of face.
_OBJECT = re.compile(
    "(with|without|no|non)?(surgical|medical|safety|protective|sterile|scrub|lab|latex)?"
    "(glove|gown|coverall|apron|coat|scrub|suit|vest|goggle|(eye|sun)?glasse|eyewear|(face)?shield|visor|helmet|(hard)?hat"
    "|cap|hair(net|cover)|headcover|shoe(cover)?|boot|hand|lamp|light|monitor|screen|table|bed|chair|door|trolley|drape"
    "|instrument|tool|scalpel|syringe|stethoscope|(cell|mobile)?phone|bottle|cone|machinery|vehicle|car)s?"
)
# A box around a whole body, unless the set has no other name for a bare face.
_BODY = re.compile("persons?|people|humans?|body")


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


def is_object(name: str) -> bool:
    """Whether a class is plainly no face, as gloves are."""
    return _OBJECT.fullmatch(_letters(name)) is not None


def check_class_names(sources: Mapping[str, Path]) -> list[str]:
    """Refuse the names that a set uses, each given with a place that uses it, unless each has one clear meaning.

    Returns a line for each class that is left out because it is no face.
    """
    used = sorted(sources)
    labels = {meaning for meaning in map(meaning_of, used) if isinstance(meaning, Label)}
    objects = [
        name
        for name in used
        if (labels and is_object(name)) or (Label.NO_MASK in labels and _BODY.fullmatch(_letters(name)))
    ]
    if unknown := [name for name in used if meaning_of(name) is None and name not in objects]:
        listed = ", ".join(repr(name[:40]) for name in unknown[:8])
        raise InputError(f"{sources[unknown[0]]}: unknown class {listed}: rename each to {CLASS_NAMES_HINT}")
    plain = next(filter(is_plain_face, used), None)
    explicit = {meaning_of(name) for name in used if not is_plain_face(name)}
    if plain and (Label.MASK not in explicit or Label.NO_MASK in explicit):
        raise InputError(
            f"{sources[plain]}: class {plain!r} may or may not wear a mask: rename it to no_mask, mask or ignore"
        )
    return [f"{sources[name]}: class {name[:40]!r} is no face; only its boxes were left out" for name in objects]
