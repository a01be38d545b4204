"""Stream addresses: telling them from paths, taking out their logins, and showing them without their secrets."""

import re
from itertools import groupby
from typing import NamedTuple
from urllib.parse import unquote

from orguard.errors import InputError

# Mistyped addresses count too, or their passwords would be printed as the names of missing files.
_URL = re.compile(r"\s*[a-z][a-z0-9+.-]+:/|(?:[^/]+//)?[^/]*:.*@", re.IGNORECASE)
_SECRETS = (
    # Up to the last "@", since people paste passwords with "@", "/" or "#" in them unescaped.
    re.compile(r"^(?:\s*[\w+.-]+:/+)?(.*)@", re.DOTALL),
    re.compile(r"\?(.*)", re.DOTALL),
    re.compile(r"(?:pass\w*|pwd|token)=(.*)", re.IGNORECASE | re.DOTALL),
)
_ADDRESS = r"([a-z][a-z0-9+.-]+)://(?:({login})@)?((?:[\w.-]*|\[[\w:.%]+\])(?::\d{{0,5}})?(?:[/?].*)?)"
# The standard reading comes first. If it gives no valid host, the password has an unescaped "/", "?" or "#".
_READINGS = [re.compile(_ADDRESS.format(login=login), re.IGNORECASE) for login in ("[^/?]*", ".*")]


class Login(NamedTuple):
    user: str
    password: str


def is_url(source: str) -> bool:
    return _URL.match(source) is not None


def redact(url: str) -> str:
    """The address without its user, password and query, and without a password that the camera takes in its path."""
    secret = {index for pattern in _SECRETS if (found := pattern.search(url)) for index in range(*found.span(1))}
    runs = groupby(range(len(url)), secret.__contains__)
    return "".join("***" if hidden else "".join(url[index] for index in run) for hidden, run in runs)


def split_login(url: str) -> tuple[str, Login | None]:
    """The address without its login, and that login with its escapes undone."""
    found = next(filter(None, (reading.fullmatch(url.strip()) for reading in _READINGS)), None)
    if not found:
        raise InputError("the address is not of the form rtsp://host:port/path")
    scheme, login, rest = found.groups()
    user, _, password = (login or "").partition(":")
    return f"{scheme.lower()}://{rest}", Login(_unescaped(user), _unescaped(password)) if login else None


def _unescaped(text: str) -> str:
    """A "%" that begins no printable character, as in "50%de", was meant as typed."""
    plain = unquote(text, errors="surrogateescape")
    return plain if plain.isprintable() else text
