"""Pascal VOC XML, one file a picture, and CVAT XML for images or for video, one file a set."""

import re
from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import Element

from orguard.datasets.annotation import Annotation, Box, noting
from orguard.datasets.class_names import is_object
from orguard.datasets.pairing import PicturesByPath, PicturesByStem
from orguard.errors import InputError
from orguard.files.documents import parse_xml

MAX_XML_MIB = 64

_CVAT_FRAME = re.compile(r"frame_(\d{6,9})")
_USUAL_FPS = 25  # CVAT gives no frame rate, and the time serves only to tell which frames are neighbours


def read_xml(paths: list[Path], pictures: list[Path], skipped: list[str]) -> list[Annotation]:
    """XML files of any other kind are passed over."""
    by_stem = PicturesByStem(pictures, paths)
    annotations = []
    for path in paths:
        with noting(skipped):
            root = parse_xml(path, MAX_XML_MIB)
            if root.tag == "annotation":
                annotations.append(_voc(root, path, by_stem))
            elif root.tag == "annotations":
                annotations += _cvat(root, path, skipped)
    return annotations


def _number(text: str | None, what: str, path: Path) -> float:
    try:
        return float(text or "")
    except ValueError as error:
        raise InputError(f"{path}: {what} is {(text or '')[:40]!r}: write a number such as 12.5") from error


def _voc(root: Element, path: Path, pictures: PicturesByStem) -> Annotation:
    boxes = []
    for found in root.iterfind("object"):
        x0, y0, x1, y1 = (
            _number(found.findtext(f"bndbox/{edge}"), edge, path) for edge in ("xmin", "ymin", "xmax", "ymax")
        )
        difficult = found.findtext("difficult", "").strip().lower() in ("1", "true")
        boxes.append(Box(found.findtext("name", "").strip(), (x0, y0, x1, y1), difficult))
    width, height = (
        _number(root.findtext(f"size/{side}", "").strip() or "0", side, path) for side in ("width", "height")
    )
    return Annotation("VOC", path, pictures.find(path, root.findtext("filename", "").strip()), boxes, (width, height))


def _cvat(root: Element, path: Path, skipped: list[str]) -> list[Annotation]:
    images = root.findall("image") or _frames_of_tracks(root, path)
    pictures = PicturesByPath(path, (image.get("name", "") for image in images))
    annotations = []
    for image in images:
        with noting(skipped):
            name = image.get("name", "")
            boxes = _cvat_boxes(image, path)
            width, height = (_number(image.get(side, "0"), side, path) for side in ("width", "height"))
            annotation = Annotation("CVAT", path, pictures.find(name), boxes, (width, height))
            if frame := _CVAT_FRAME.fullmatch(name):
                video = f"{path}:{image.get('task_id', '')}"
                annotation = replace(annotation, group=video, time_s=int(frame[1]) / _USUAL_FPS)
            annotations.append(annotation)
    return annotations


def _cvat_boxes(image: Element, path: Path) -> list[Box]:
    boxes = []
    for shape in image:
        if shape.tag == "box":
            x0, y0, x1, y1 = (_number(shape.get(edge), edge, path) for edge in ("xtl", "ytl", "xbr", "ybr"))
            boxes.append(Box(shape.get("label", ""), (x0, y0, x1, y1)))
        # A tag describes the whole picture. Alone, it may stand for a face that has no box.
        elif not (shape.tag == "tag" and image.find("box") is not None) and not is_object(shape.get("label", "")):
            raise InputError(f"{path}: {image.get('name')} has a {shape.tag}, and only boxes are read: export as COCO")
    return boxes


def _frames_of_tracks(root: Element, path: Path) -> list[Element]:
    """The tracks of "CVAT for video", as the `image` elements of "CVAT for images".

    A frame without a shape may never have been looked at, so it gets no element.
    """
    if len({track.get("task_id") for track in root.iterfind("track")}) > 1:
        raise InputError(f"{path}: holds the tracks of several videos: export each task, or as 'CVAT for images'")
    size = {side: root.findtext(f"meta//original_size/{side}", "0") for side in ("width", "height")}
    frames: dict[str, Element] = {}
    for track in root.iterfind("track"):
        for shape in track:
            if shape.get("outside") != "1":
                name = f"frame_{shape.get('frame', ''):0>6}"
                shape.set("label", track.get("label", ""))
                frames.setdefault(name, Element("image", size, name=name)).append(shape)
    return list(frames.values())
