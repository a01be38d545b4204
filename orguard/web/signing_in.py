"""The token that opens everything: the config's, or else one that is made once and kept for its owner alone."""

import os
import secrets
from pathlib import Path

from filelock import FileLock

from orguard.config import SHORTEST_TOKEN, WebSettings
from orguard.errors import OrguardError
from orguard.record.schema import make_private_file
from orguard.record.settings import state_folder

_STANDARD_ERROR = 2


def token_file() -> Path:
    return state_folder() / "web-token"


def full_token(settings: WebSettings) -> str:
    """A generated token is kept in a file, so that screens stay signed in across a restart."""
    if settings.token:
        return settings.token.get_secret_value()
    path = token_file()
    try:
        make_private_file(path)
        path.chmod(0o600)
        with FileLock(path.with_suffix(".lock"), mode=0o600):
            if not _is_token(path.read_bytes().strip()):
                path.write_text(f"{secrets.token_hex(24)}\n")
            return path.read_text().strip()
    except OSError as error:
        raise OrguardError(
            f"{path}: the page's token cannot be kept here ({error.strerror}); set ORGUARD_STATE_DIR, or web.token"
        ) from error


def how_to_sign_in(url: str, settings: WebSettings) -> str:
    """The page's address for standard error. A token after the # reaches neither a server nor a proxy's log."""
    if settings.token:
        return url
    if _logs_to_journal():
        return f"{url} and asks for the token in {token_file()}"
    return f"{url}#token={full_token(settings)}"


def _is_token(content: bytes) -> bool:
    return content.isalnum() and len(content) >= SHORTEST_TOKEN


def _logs_to_journal() -> bool:
    """Whether standard error is systemd's journal, which other accounts may read. See systemd.exec(5)."""
    stream = os.fstat(_STANDARD_ERROR)
    return os.environ.get("JOURNAL_STREAM") == f"{stream.st_dev}:{stream.st_ino}"
