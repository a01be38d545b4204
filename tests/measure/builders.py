"""Scenes without pixels, and a detector for painted squares, so that every expected figure is known."""

import json
import zlib
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from orguard.datasets import Picture
from orguard.detection import Detections, Detector, Label, OperatingPoint
from orguard.files.pictures import write_picture
from orguard.measure.inference import scene_of

MASK, NO_MASK, INCORRECT = Label


def box(slot, side=40):
    return [100 * slot, 0, 100 * slot + side, side]


def noise(seed):
    """Levels that make a picture a near-duplicate of no other."""
    return np.random.default_rng(zlib.crc32(str(seed).encode())).integers(256, size=(12, 12), dtype=np.uint8)


def detections(candidates):
    return Detections(*([candidate[part] for candidate in candidates] for part in (0, 2, 1)))


def scene(faces=(), candidates=(), ignored=(), name="a.png", folder_label=None, views=()):
    """`faces` are (box, label); `candidates`, and each of the `views`, are lists of (box, label, score)."""
    boxes = np.array([face[0] for face in faces], float).reshape(-1, 4)
    labels = np.array([face[1] for face in faces], int)
    picture = Picture(Path(name), boxes, labels, np.array(ignored, float).reshape(-1, 4), folder_label=folder_label)
    plain = scene_of(picture, name, np.full((8, 8, 3), (60, 128, 200), np.uint8), detections(candidates))
    return replace(plain, fingerprint=plain.fingerprint._replace(tile=noise(name)), views=tuple(map(detections, views)))


def crowded_scenes(seed, count=12, decimals=1, views=0):
    """Rivals, duplicates, small faces, ignore regions and (with few decimals) tied scores."""
    random = np.random.default_rng(seed)

    def anywhere():
        corner = random.uniform(0, 150, 2)
        return np.r_[corner, corner + random.uniform(18, 60)]

    scenes = []
    for index in range(count):
        faces = [(anywhere(), random.integers(3)) for _ in range(random.integers(5))]
        candidates = [(anywhere(), random.integers(3), random.beta(1, 3)) for _ in range(random.integers(6))]
        for face, label in faces:
            candidates.append((face + random.normal(0, 2, 4), label, random.beta(3, 2)))
            candidates.append((face + random.normal(0, 6, 1), random.integers(3), random.beta(2, 3)))
        candidates = [(place, label, round(score, decimals)) for place, label, score in candidates]
        ignored = [anywhere() for _ in range(random.integers(2))]
        others = [
            [
                (place + 1, label, round(random.uniform(score / 2, 1), decimals))
                for place, label, score in candidates[1:]
            ]
            for _ in range(views)
        ]
        scenes.append(scene(faces, candidates, ignored, f"{index}.png", views=others))
    return scenes


class SquareDetector(Detector):
    """A square's one lit channel is its label, and its brightness, to the nearest tenth, is its score."""

    operating_point = OperatingPoint()

    def candidates(self, bgr, regions=None, use_hue=None):
        found = []
        for label in Label:
            lit = bgr[..., label] > np.delete(bgr, label, 2).max(2).astype(int) + 20
            for x, y, width, height, area in cv2.connectedComponentsWithStats(lit.view(np.uint8))[2][1:]:
                score = round(np.median(bgr[y : y + height, x : x + width, label]) / 250, 1)
                found += [([x, y, x + width, y + height], label, score)] if area > 200 else []
        return detections(found)


def paint(candidates, backdrop=None):
    """A `backdrop` seeds a grey pattern below the squares."""
    bgr = np.zeros((48, 400, 3), np.uint8)
    for (x0, y0, x1, y1), label, score in candidates:
        bgr[y0:y1, x0:x1, label] = round(250 * score)
    if backdrop is None:
        return bgr
    return np.vstack([bgr, cv2.cvtColor(cv2.resize(noise(backdrop), (400, 48)), cv2.COLOR_GRAY2BGR)])


def write_coco(folder, pictures):
    """`pictures` maps each file name to its pixels and its faces."""
    folder.mkdir(parents=True, exist_ok=True)
    images, annotations = [], []
    for number, (name, (bgr, faces)) in enumerate(pictures.items()):
        write_picture(folder / name, bgr)
        images.append({"id": number, "file_name": name, "width": bgr.shape[1], "height": bgr.shape[0]})
        for (x0, y0, x1, y1), label in faces:
            face = {"image_id": number, "category_id": int(label), "bbox": [x0, y0, x1 - x0, y1 - y0]}
            annotations.append({"id": len(annotations) + 1, **face})
    categories = [{"id": int(label), "name": str(label)} for label in Label]
    coco = {"images": images, "annotations": annotations, "categories": categories}
    (folder / "annotations.json").write_text(json.dumps(coco))
    return folder


def write_squares(folder, name="{}.png"):
    """20 pictures. Masks score 0.8; bare faces 0.3 in 8 and 0.7 in 12; a false flag 0.2 in 18 and 0.9 in 2."""
    faces = [(box(0), MASK), (box(1), NO_MASK)]
    pictures = {}
    for index in range(20):
        scores = 0.8, 0.3 if index < 8 else 0.7, 0.2 if index < 18 else 0.9
        pictures[name.format(index)] = (
            paint(zip(map(box, range(3)), (MASK, NO_MASK, NO_MASK), scores, strict=True), backdrop=index),
            faces,
        )
    return write_coco(folder, pictures)


def write_video(path, *spans):
    """Each span is a number of seconds and the squares that they show."""
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"FFV1"), 10, (400, 48))
    for seconds, squares in spans:
        for _ in range(round(10 * seconds)):
            writer.write(paint(squares))
    writer.release()
    return path
