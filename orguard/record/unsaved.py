"""What a run could not write to its record, kept in a file for the next start.

The file is in the cache folder, since the record's own folder may be what has failed. Both may be on one full disk, so
some space is reserved beforehand.
"""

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

# Room for about 10,000 events.
RESERVE_BYTES = 4_000_000


def reserve() -> None:
    """Set space aside for `save`, if that has not been done."""
    with suppress(OSError):
        make_private_file(path := _reserve_file())
        if path.stat().st_size < RESERVE_BYTES:
            path.write_bytes(os.urandom(RESERVE_BYTES))  # zeros would take no space on a disk that compresses


def save(record: Path, entries: Sequence[Entry]) -> Path | None:
    """The file that now holds the entries; None if it cannot be written."""
    content = _entries().dump_json(list(entries))
    path = _folder() / f"{_prefix(record)}{time.time_ns():020}-{os.getpid()}.json"
    try:
        _reserve_file().unlink(missing_ok=True)
        with replacing(path) as draft:
            make_private_file(draft)
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
    except OSError:
        return None
    return path


def load(record: Path) -> dict[Path, list[Entry]]:
    """Each file that was saved for this record, oldest first, with its entries."""
    runtime_folder = os.environ.get("RUNTIME_DIRECTORY") or os.environ.get("XDG_RUNTIME_DIR")
    paths: set[Path] = set()
    # Release 0.3.0 saved in any of these.
    for folder in filter(None, [_folder(), record.parent, state_folder(), runtime_folder]):
        with suppress(OSError):
            paths.update(Path(folder).resolve().glob(f"{_prefix(record)}*.json"))
    files = {}
    for path in sorted(paths, key=lambda path: path.name):
        try:
            files[path] = _entries().validate_json(path.read_bytes())
        except FileNotFoundError:
            pass  # another process has just put it into the record
        except (OSError, ValidationError):
            log.warning("%s: these events of an earlier run cannot be read, and are left out of the record", path)
    return files


def _folder() -> Path:
    return Path(os.environ.get("CACHE_DIRECTORY") or user_cache_dir("orguard", appauthor=False))


def _reserve_file() -> Path:
    return _folder() / "reserved-space"


def _prefix(record: Path) -> str:
    return f"{record.name}-unsaved-{sha256(bytes(record.resolve())).hexdigest()[:8]}-"


@cache
def _entries() -> TypeAdapter[list[Entry]]:
    return TypeAdapter(list[Entry])
