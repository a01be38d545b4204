"""Checks of an installation, each of which says what to do about what it finds."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Finding:
    verdict: Literal["ok", "warn", "fail"]
    subject: str
    detail: str
