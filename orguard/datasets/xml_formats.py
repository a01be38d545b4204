"""Pascal VOC XML, one file a picture, and "CVAT for images" XML, one file a set."""

from pathlib import Path
from xml.etree.ElementTree import Element

from orguard.datasets.annotation import Annotation, Box, noting
from orguard.datasets.pairing import PicturesByPath, PicturesByStem
from orguard.errors import InputError
from orguard.files.documents import parse_xml

MAX_XML_MIB = 64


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
    if root.find("track") is not None:
        raise InputError(f"{path}: CVAT's video format is not read: export as 'CVAT for images' or COCO")
    images = root.findall("image")
    pictures = PicturesByPath(path, (image.get("name", "") for image in images))
    annotations = []
    for image in images:
        with noting(skipped):
            name = image.get("name", "")
            boxes = []
            for shape in image:
                # A tag describes the whole picture. Alone, it may stand for a face that has no box.
                if shape.tag == "tag" and image.find("box") is not None:
                    continue
                if shape.tag != "box":
                    raise InputError(f"{path}: {name} has a {shape.tag}, and only boxes are read: export as COCO")
                x0, y0, x1, y1 = (_number(shape.get(edge), edge, path) for edge in ("xtl", "ytl", "xbr", "ybr"))
                boxes.append(Box(shape.get("label", ""), (x0, y0, x1, y1)))
            width, height = (_number(image.get(side, "0"), side, path) for side in ("width", "height"))
            annotations.append(Annotation("CVAT", path, pictures.find(name), boxes, (width, height)))
    return annotations
