"""The pictures and videos that a list of paths stands for, and the names of their annotated copies."""

import logging
import os
from collections.abc import Sequence
from pathlib import Path

from orguard.datasets.listing import Listing, absolute
from orguard.errors import InputError
from orguard.files.pictures import PICTURE_SUFFIXES, WRITABLE_SUFFIXES
from orguard.video import VIDEO_SUFFIXES
from orguard.video.writer import CODECS


def is_video(path: Path) -> bool:
    return path.suffix.lower() in VIDEO_SUFFIXES


def find_media(paths: Sequence[Path], out: Path | None) -> tuple[list[Path], list[str]]:
    """Files as given, and folders searched in depth, less hidden files and earlier copies in `out`.

    Also a line for each place that the search could not reach.
    """
    found: list[Path] = []
    unreachable: list[str] = []
    for path in paths:
        if not path.is_dir():
            found.append(path)
        elif inside := _media_in(listing := Listing.of(path), out):
            found += inside
            unreachable += listing.unreachable
        else:
            raise InputError("; ".join(listing.unreachable) or f"{path}: this folder holds no pictures or videos")
    return list(dict.fromkeys(found)), unreachable


def copy_names(files: Sequence[Path], paths: Sequence[Path], out: Path) -> dict[Path, Path]:
    """Each copy keeps its place below the folder that all `paths` share, so that equal names stay apart."""
    root = os.path.commonpath([absolute(path if path.is_dir() else path.parent) for path in paths])
    return {file: out / f"{os.path.relpath(file, root)}{_added_suffix(file)}" for file in files}


def _added_suffix(file: Path) -> str:
    if is_video(file):
        return "" if file.suffix.lower() in CODECS else ".mp4"
    return "" if file.suffix.lower() in WRITABLE_SUFFIXES - {".pgm"} else ".png"


def _media_in(listing: Listing, out: Path | None) -> list[Path]:
    copies = out and out.resolve()
    for line in listing.unsupported:
        logging.getLogger(__name__).warning("Left out %s", line)
    media = listing.with_suffix(*PICTURE_SUFFIXES, *VIDEO_SUFFIXES)
    if copies and listing.root.resolve() in copies.parents:
        return [file for file in media if not file.parent.resolve().is_relative_to(copies)]
    return media
