"""Telling stream addresses from paths, and showing them without their secrets."""

import re
from itertools import groupby

# Mistyped addresses count too, or their passwords would be printed as the names of missing files.
_URL = re.compile(r"\s*[a-z][a-z0-9+.-]+:/|(?:[^/]+//)?[^/]*:.*@", re.IGNORECASE)
_SECRETS = (
    # Up to the last "@", since people paste passwords with "@", "/" or "#" in them unescaped.
    re.compile(r"^(?:\s*[\w+.-]+:/+)?(.*)@", re.DOTALL),
    re.compile(r"\?(.*)", re.DOTALL),
    re.compile(r"(?:pass\w*|pwd|token)=(.*)", re.IGNORECASE | re.DOTALL),
)


def is_url(source: str) -> bool:
    return _URL.match(source) is not None


def redact(url: str) -> str:
    """Hide the user, the password, the query, and a password that the camera takes in its path."""
    secret = {index for pattern in _SECRETS if (found := pattern.search(url)) for index in range(*found.span(1))}
    runs = groupby(range(len(url)), secret.__contains__)
    return "".join("***" if hidden else "".join(url[index] for index in run) for hidden, run in runs)
