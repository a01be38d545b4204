"""The files of a data set, without the litter that file managers and archivers leave among them."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from orguard.files.pictures import PICTURE_SUFFIXES

_LITTER_FOLDERS = frozenset({"__MACOSX", "@eaDir", "$RECYCLE.BIN", "System Volume Information"})
_UNREADABLE_PICTURE_SUFFIXES = frozenset({".avif", ".gif"})


@dataclass(frozen=True)
class Listing:
    root: Path
    files: list[Path]
    unreachable: list[str]  # "path: cause", for each folder that cannot be read and each link to nothing

    @classmethod
    def of(cls, root: Path) -> "Listing":
        """Every file below `root`, in name order."""
        unreachable: list[str] = []
        return cls(root, list(_walk(root, set(), unreachable)), unreachable)

    @property
    def unsupported(self) -> list[str]:
        return [
            f"{path}: this picture format is not read: convert it to JPEG or PNG"
            for path in self.with_suffix(*_UNREADABLE_PICTURE_SUFFIXES)
        ]

    @cached_property
    def skipped(self) -> list[str]:
        return self.unreachable + self.unsupported

    def with_suffix(self, *suffixes: str) -> list[Path]:
        return [path for path in self.files if path.suffix.lower() in suffixes]

    @cached_property
    def pictures(self) -> list[Path]:
        return self.with_suffix(*PICTURE_SUFFIXES)


def absolute(path: Path) -> Path:
    """Without `..`, but with its links kept: a linked picture belongs where the link lies."""
    return Path(os.path.normpath(path.absolute()))


def _walk(folder: Path, ancestors: set[Path], skipped: list[str]) -> Iterator[Path]:
    real = folder.resolve()
    if real in ancestors:  # a link back up the tree
        return
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError as error:
        skipped.append(f"{folder}: {error.strerror}")
        return
    for entry in entries:
        if entry.name.startswith(".") or entry.name in _LITTER_FOLDERS:
            continue
        path = folder / entry.name
        if entry.is_symlink() and not path.exists():
            skipped.append(f"{path}: a link to nothing: restore its target or delete it")
        elif entry.is_dir():
            yield from _walk(path, ancestors | {real}, skipped)
        elif entry.is_file():
            yield path
