"""Finding the picture that an annotation means, after the set has been moved, renamed or zipped."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property
from itertools import takewhile
from pathlib import Path

from orguard.datasets.listing import Listing, absolute
from orguard.errors import InputError
from orguard.files.pictures import PICTURE_SUFFIXES

# Folders that only keep pictures and labels apart: `images/train/a.jpg` goes with `labels/train/a.txt`.
_ROLE_FOLDER = re.compile(r"(jpeg)?images?|imgs?|pictures|photos|labels?|annotations?|annots?|anns?|xmls?|txts?")


def _folded(name: str) -> str:
    """Windows ignores case, and macOS stores accents apart from their letters."""
    return unicodedata.normalize("NFC", name).casefold()


def _parts(written_path: str) -> list[str]:
    return re.split(r"[\\/]+", _folded(written_path))


def _place(path: Path) -> list[str]:
    return [part for part in _parts(str(path.parent)) if not _ROLE_FOLDER.fullmatch(part)]


def _label_stem(label_file: Path) -> str:
    """Both `a.txt` and `a.jpg.txt` label `a.jpg`."""
    inner = Path(label_file.stem)
    return _folded(inner.stem if inner.suffix.lower() in PICTURE_SUFFIXES else label_file.stem)


def _only(candidates: list[Path], source: Path, wanted: str) -> Path:
    if not candidates:
        raise InputError(f"{source}: its picture {wanted!r} is missing: restore it, or delete the annotation")
    if len(candidates) > 1:
        raise InputError(f"{source}: {wanted!r} may be {candidates[0]} or {candidates[1]}: give them different names")
    return candidates[0]


class PicturesByStem:
    """For formats with one label file a picture, named after it."""

    def __init__(self, pictures: Iterable[Path], label_files: Iterable[Path]) -> None:
        self._pictures: dict[str, list[Path]] = defaultdict(list)
        for path in pictures:
            self._pictures[_folded(path.stem)].append(path)
        self._label_files = Counter(map(_label_stem, label_files))

    def candidates(self, label_file: Path) -> list[Path]:
        stem = _label_stem(label_file)
        namesakes = self._pictures.get(stem, [])
        place = _place(label_file)
        beside = [path for path in namesakes if _place(path) == place]
        # With rival label files, a picture elsewhere belongs to another split.
        return beside or (namesakes if self._label_files[stem] == 1 else [])

    def find(self, label_file: Path, written_name: str = "") -> Path:
        """The name written inside a label file is often stale, so it only settles what the file's own name cannot."""
        name = _parts(written_name or label_file.stem)[-1]
        candidates = self.candidates(label_file)
        if not candidates and written_name:
            stem = Path(name).stem
            candidates = [] if self._label_files[stem] else self._pictures.get(stem, [])
        named = [path for path in candidates if _folded(path.name) == name]
        return _only(named or candidates, label_file, written_name or label_file.stem)


class PicturesByPath:
    """For formats with one file that gives the path of each picture."""

    def __init__(self, source: Path, written_paths: Iterable[str]) -> None:
        self._source = source
        self._written_names = Counter(_parts(written)[-1] for written in set(written_paths))

    @cached_property
    def _nearby(self) -> dict[str, list[Path]]:
        folder = self._source.parent
        found = defaultdict(list)
        for path in Listing.of(folder).pictures or Listing.of(folder.parent).pictures:
            found[_folded(path.name)].append(path)
            found[_folded(path.stem)].append(path)  # CVAT names a video's frames without a suffix
        return found

    def find(self, written_path: str) -> Path:
        exact = absolute(self._source.parent / written_path.replace("\\", "/"))
        try:
            if exact.is_file():
                return exact
        except OSError as error:
            raise InputError(f"{self._source}: {written_path[:200]!r}: {error.strerror}") from error
        wanted = _parts(written_path)
        ranks = {}
        for path in self._nearby.get(wanted[-1], []):
            pairs = zip(reversed(wanted[:-1]), reversed(_parts(str(path.parent))), strict=False)
            shared_tail = 1 + len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
            if shared_tail > 1 or self._written_names[wanted[-1]] == 1:
                # `instances_val.json` means the picture in `val/`.
                ranks[path] = (shared_tail, _place(path)[-1] in _folded(self._source.stem))
        return _only([path for path in ranks if ranks[path] == max(ranks.values())], self._source, written_path)
