"""A COCO file that is edited in place. Whatever else it holds is kept as it is."""

import json
import os
import shutil
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

from filelock import FileLock, Timeout

from orguard.datasets.class_names import NotAFace, meaning_of
from orguard.datasets.coco import parse_coco
from orguard.detection import Label
from orguard.errors import InputError, OrguardError
from orguard.files.documents import replacing

Record = dict[str, Any]
Choice = Literal["mask", "no_mask", "incorrect", "no_face", "patient", "unsure"]

LABELS_FILE = "annotations.json"
_LOCK_WAIT_S = 20


class LabelFile:
    """`images` and `boxes` are the file's own records, by id. Change them only inside `editing`.

    A box that is no face is saved under "rejected", where other tools do not take it for an object.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.images: dict[str, Record] = {}
        self.boxes: dict[int, Record] = {}
        self._document: Record = {}
        self._names: dict[str, str] = {}
        self._stamp: tuple[int, ...] | None = None
        self._lock = threading.RLock()

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Hold the records still, as they now are on disk."""
        with self._lock:
            if (stamp := self._present_stamp()) != self._stamp:
                self._load()
                self._stamp = stamp
            yield

    @contextmanager
    def editing(self) -> Iterator[None]:
        """The block's changes are on disk when it ends. If it fails, none is made."""
        target = self.path.resolve()
        try:
            with self._lock, FileLock(target.with_name(f".{target.name}.lock"), _LOCK_WAIT_S), self.reading():
                self._stamp = None
                yield
                self._save(target)
                self._stamp = self._present_stamp()
        except Timeout as error:
            raise OrguardError(f"{self.path}: another orguard keeps this file locked") from error
        except OSError as error:
            raise OrguardError(f"{self.path} cannot be saved: {error.strerror}") from error

    def add_image(self, file_name: str, size: tuple[int, int], **more: object) -> Record:
        number, (width, height) = len(self.images) + 1, size
        while str(number) in self.images:
            number += 1
        self.images[str(number)] = {"id": number, "file_name": file_name, "width": width, "height": height, **more}
        return self.images[str(number)]

    def add_box(self, image: Record, number: int | None = None) -> Record:
        """An empty record, to be given its corners and its choice."""
        if number is None:
            number = len(self.boxes) + 1
            while number in self.boxes:
                number += 1
        self.boxes[number] = {"id": number, "image_id": image["id"]}
        return self.boxes[number]

    def choice_of(self, box: Record) -> Choice | None:
        """None for an object of another kind, such as a glove."""
        meaning = meaning_of(self._names.get(id_text(box.get("category_id")), ""))
        if box.get("rejected") or meaning is NotAFace.BACKGROUND:
            return "no_face"
        if meaning is NotAFace.IGNORE or (isinstance(meaning, Label) and (box.get("iscrowd") or box.get("ignore"))):
            return "patient" if box.get("patient") else "unsure"
        return choice_for(meaning) if isinstance(meaning, Label) else None

    def set_choice(self, box: Record, choice: Choice) -> None:
        if choice == self.choice_of(box):
            return
        for key in ("rejected", "patient", "ignore"):
            box.pop(key, None)
        if choice == "no_face":
            box["rejected"] = True
            return
        name = "ignore" if choice in ("patient", "unsure") else choice
        box |= {"category_id": self._category(name), "iscrowd": int(name == "ignore")}
        if choice == "patient":
            box["patient"] = True

    def _category(self, name: str) -> object:
        categories = self._document["categories"]
        for category in categories:
            if meaning_of(str(category["name"])) is meaning_of(name):
                return category["id"]
        number = 1 + max((int(text) for text in self._names if text.isdecimal()), default=0)
        categories.append({"id": number, "name": name})
        self._names[str(number)] = name
        return number

    def _present_stamp(self) -> tuple[int, ...]:
        if not self.path.exists():
            return ()
        status = self.path.stat()
        return status.st_ino, status.st_mtime_ns, status.st_size

    def _load(self) -> None:
        document = parse_coco(self.path) if self.path.exists() else _empty_document()
        if document is None:
            raise InputError(f"{self.path}: not a COCO file")
        boxes = document["annotations"] + document.get("rejected", [])
        numbers = [box.get("id") for box in boxes]
        if not all(type(number) is int and abs(number) < 2**53 for number in numbers) or len(set(numbers)) < len(boxes):
            boxes = [box | {"id": number} for number, box in enumerate(boxes, 1)]
        self._document = document
        self._names = {id_text(category["id"]): str(category["name"]) for category in document["categories"]}
        self.images = {id_text(image["id"]): image for image in document["images"]}
        self.boxes = {box["id"]: box for box in boxes}

    def _save(self, target: Path) -> None:
        document = self._document | {
            "images": list(self.images.values()),
            "annotations": [box for box in self.boxes.values() if not box.get("rejected")],
            "rejected": [box for box in self.boxes.values() if box.get("rejected")],
        }
        with replacing(target) as draft:
            with draft.open("w", encoding="ascii") as file:
                file.write(json.dumps(document))
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)


def _empty_document() -> Record:
    names = [*map(str, Label), "ignore"]
    categories = [{"id": number, "name": name} for number, name in enumerate(names, 1)]
    return {"categories": categories, "images": [], "annotations": []}


def id_text(number: object) -> str:
    """One spelling for an id that tools write as 7, "7" or 7.0."""
    return str(int(number) if isinstance(number, float) and number.is_integer() else number)


def choice_for(label: int) -> Choice:
    choices: tuple[Choice, ...] = ("mask", "no_mask", "incorrect")
    return choices[label]


def is_checked(record: Record) -> bool:
    return record.get("checked") is not False


def corners_of(box: Record) -> tuple[float, float, float, float]:
    x, y, width, height = map(float, box["bbox"])
    x0, x1, y0, y1 = *sorted((x, x + width)), *sorted((y, y + height))
    return round(x0, 1), round(y0, 1), round(x1, 1), round(y1, 1)


def set_corners(box: Record, corners: Sequence[float]) -> None:
    x0, y0, x1, y1 = (round(float(edge), 1) for edge in corners)
    box["bbox"] = [x0, y0, round(x1 - x0, 1), round(y1 - y0, 1)]
    box["area"] = round((x1 - x0) * (y1 - y0))
