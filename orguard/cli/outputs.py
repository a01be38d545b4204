"""Checks on the files that a command is about to write, made before any work is done."""

import os
from collections.abc import Iterable
from pathlib import Path

from orguard.errors import InputError


def prepare_outputs(outputs: Iterable[Path], inputs: Iterable[Path], overwrite: bool) -> None:
    """Refuse to replace an input, to write one file twice, or to replace anything unasked; then make the folders."""
    protected = {_identity(path) for path in inputs if path.exists()}
    planned: set[Path] = set()
    for path in outputs:
        if path in planned:
            raise InputError(f"{path}: two inputs would both be saved under this name")
        planned.add(path)
        if not path.exists():
            continue
        if _identity(path) in protected:
            raise InputError(f"{path}: this is an input, and is never overwritten")
        if path.is_dir():
            raise InputError(f"{path}: this is a folder")
        if not overwrite:
            raise InputError(f"{path}: already exists; add --overwrite to replace it")
    for folder in {path.parent for path in planned}:
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"{folder}: cannot make this folder: {error.strerror}") from error
        if not os.access(folder, os.W_OK):
            raise InputError(f"{folder}: Permission denied")


def _identity(path: Path) -> tuple[int, int]:
    """The same for every link to a file."""
    status = path.stat()
    return status.st_dev, status.st_ino
