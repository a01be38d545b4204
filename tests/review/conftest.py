import json
from contextlib import ExitStack

import cv2
import pytest
from playwright.sync_api import expect

from orguard.config import WebSettings
from orguard.detection import Label
from orguard.review import labels
from orguard.review.opening import open_labels
from orguard.web.server import serving
from orguard.web.signing_in import full_token
from tests.processes import PATIENCE_S
from tests.stand_ins import scene

expect.set_options(timeout=1000 * PATIENCE_S)


@pytest.fixture
def harvested(tmp_path):
    """Writes a set of unchecked suggestions. Heads are numbered from 1, and all are suggested as masks."""

    def harvested(pictures, heads_each):
        (folder := tmp_path / "set").mkdir()
        places = [(10 + 60 * (head % 5), 10 + 60 * (head // 5)) for head in range(heads_each)]
        cv2.imwrite(str(folder / "0.png"), scene(*((Label.MASK, x, y) for x, y in places)))
        images, boxes = [], []
        for number in range(1, pictures + 1):
            (folder / f"{number}.png").hardlink_to(folder / "0.png")
            images.append({"id": number, "file_name": f"{number}.png", "video": "<b>OR</b> 1", "checked": False})
            boxes += [{"image_id": number, "category_id": 1, "bbox": [*at, 32, 32], "checked": False} for at in places]
        (folder / "0.png").unlink()
        document = {"images": images, "annotations": boxes, "categories": [{"id": 1, "name": "mask"}]}
        (folder / "annotations.json").write_text(json.dumps(document))
        return folder

    return harvested


@pytest.fixture
def serve():
    """Gives the address that signs in to an app, served in this process."""
    with ExitStack() as stack:
        yield lambda app, web: f"{stack.enter_context(serving(app, web, 'review page'))}#token={full_token(web)}"


@pytest.fixture
def serve_set(serve):
    def serve_set(dataset, out=None, **web):
        settings = WebSettings(port=0, **web)
        return serve(labels.create_app(open_labels(dataset, out)[0], settings), settings)

    return serve_set


@pytest.fixture
def new_page(browser):
    errors = []
    with ExitStack() as stack:

        def new_page(url, width=1280, height=720, **options):
            page = browser.new_page(viewport={"width": width, "height": height}, **options)
            stack.callback(page.close)
            page.on("pageerror", lambda error: errors.append(error))
            page.goto(url)
            return page

        yield new_page
    assert not errors
