"""Tiny data sets on disk. Every picture is 100x80, and the usual face lies at `FACE`."""

import io
import json

from PIL import Image

FACE = [10, 20, 50, 60]
FACE_AS_YOLO = "0.3 0.5 0.4 0.5"


def picture(kind="JPEG", orientation=None):
    options = {}
    if orientation:
        options["exif"] = Image.Exif()
        options["exif"][0x0112] = orientation
    encoded = io.BytesIO()
    Image.new("RGB", (100, 80)).save(encoded, kind, **options)
    return encoded.getvalue()


def write(root, *pictures, files=None):
    """Pictures by relative path; other files as `files={path: text or bytes}`."""
    for name, content in {**dict.fromkeys(pictures, picture()), **(files or {})}.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return root


def voc(name="mask", box=FACE, size=(100, 80), filename="", extra=""):
    edges = "".join(f"<{tag}>{at}</{tag}>" for tag, at in zip(("xmin", "ymin", "xmax", "ymax"), box, strict=True))
    return (
        f"<annotation>\n<filename>{filename}</filename>\n"
        f"<size><width>{size[0]}</width><height>{size[1]}</height></size>\n"
        f"<object><name>{name}</name>{extra}<bndbox>{edges}</bndbox></object>\n</annotation>\n"
    )


def coco(*file_names, name="mask", **changes):
    """One face a picture. Category 0 is the unused parent that Roboflow adds."""
    face = {"category_id": 1, "bbox": [10, 20, 40, 40], **changes}
    return json.dumps(
        {
            "images": [{"id": n, "file_name": file, "width": 100, "height": 80} for n, file in enumerate(file_names)],
            "annotations": [{"image_id": n, **face} for n in range(len(file_names))],
            "categories": [{"id": 0, "name": "people"}, {"id": 1, "name": name}],
        },
        indent=1,
    )


def faces(dataset, root):
    """{relative path: [(label, box), ...]}"""
    return {
        each.path.relative_to(root).as_posix(): list(
            zip(each.labels.tolist(), each.boxes.round(3).tolist(), strict=True)
        )
        for each in dataset.pictures
    }
