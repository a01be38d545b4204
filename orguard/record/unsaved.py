"""What a run could not write to its record, kept in a file for the next start."""

import logging
import os
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_dir
from pydantic import TypeAdapter, ValidationError

from orguard.files.documents import replacing
from orguard.record.schema import make_private_file
from orguard.record.settings import state_folder
from orguard.record.store import Entry

log = logging.getLogger(__name__)


def save(record: Path, entries: Sequence[Entry]) -> Path | None:
    """The file that now holds the entries, in the first folder that has room for it; None if none has."""
    content = _entries().dump_json(list(entries))
    for folder in _folders(record):
        path = folder / f"{_prefix(record)}{time.time_ns():020}-{os.getpid()}.json"
        with suppress(OSError), replacing(path) as draft:
            make_private_file(draft)
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
        if os.path.isfile(path):  # noqa: PTH113  (pathlib's raises in a folder that may not be entered)
            return path
    return None


def load(record: Path) -> dict[Path, list[Entry]]:
    """Each file that was saved for this record, oldest first, with its entries."""
    paths: list[Path] = []
    for folder in _folders(record):
        with suppress(OSError):
            paths += folder.glob(f"{_prefix(record)}*.json")
    files = {}
    for path in sorted(paths, key=lambda path: path.name):
        try:
            files[path] = _entries().validate_json(path.read_bytes())
        except FileNotFoundError:
            pass  # another process has just put it into the record
        except (OSError, ValidationError):
            log.warning("%s: these events of an earlier run cannot be read, and are left out of the record", path)
    return files


def _folders(record: Path) -> list[Path]:
    """The folders to try. The last is in memory, so a full disk spares it but a reboot does not."""
    cache_folder = os.environ.get("CACHE_DIRECTORY") or user_cache_dir("orguard", appauthor=False)
    runtime_folder = os.environ.get("RUNTIME_DIRECTORY") or os.environ.get("XDG_RUNTIME_DIR")
    folders = filter(None, [record.parent, state_folder(), cache_folder, runtime_folder])
    return list(dict.fromkeys(Path(folder).resolve() for folder in folders))


def _prefix(record: Path) -> str:
    return f"{record.name}-unsaved-{sha256(bytes(record.resolve())).hexdigest()[:8]}-"


@cache
def _entries() -> TypeAdapter[list[Entry]]:
    return TypeAdapter(list[Entry])
