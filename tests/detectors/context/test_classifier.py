import json
import shutil
from dataclasses import replace

import cv2
import numpy as np
import pytest
from click.testing import CliRunner
from skimage import data

import orguard
from benchmarks.context import CHANGES, flagged
from orguard import InputError, Label
from orguard.cli import main
from orguard.datasets import read_dataset
from orguard.detection import Role, ScoredFaces
from orguard.detectors.confirm.detector import ConfirmedDetector, with_close_ups
from orguard.detectors.context.classifier import ContextClassifier, role_of
from orguard.detectors.context.crops import SIZE, crop_of
from orguard.detectors.deep.views import PADDING
from orguard.detectors.folders import CONFIRMER, CONTEXT, locate, shipped_confirmer
from orguard.detectors.last_layer import LastLayer
from orguard.files.pictures import write_picture
from orguard.learn.augment.paste import paste_as_poster, paste_on_body
from orguard.video.demo import portrait
from tests.detectors.test_contract import FACE, LIGHTS, load


def roles(bgr, boxes):
    return [role_of(each) for each in ContextClassifier.shipped().chances(bgr, np.array(boxes, float))]


def always(role):
    shipped = ContextClassifier.shipped()
    return replace(shipped, layer=LastLayer(0 * shipped.layer.weights, 9 * np.eye(len(Role), dtype=np.float32)[role]))


@pytest.fixture
def model(tmp_path):
    """A folder as 0.3.0 wrote them: with a confirmer, and no context classifier."""
    folder = shutil.copytree(locate("iyolo-nl")[0], tmp_path / "model")
    shipped_confirmer().save(folder / CONFIRMER)
    return folder


@pytest.mark.parametrize(
    ("chances", "role"),
    [((0.5, 0.5, 0), Role.STAFF), ((0.1, 0.5, 0.4), Role.PATIENT), ((0.1, 0.4, 0.5), Role.NO_PERSON)],
)
def test_doubt_goes_to_staff(chances, role):
    assert role_of(np.array(chances)) is role


@pytest.mark.parametrize("light", LIGHTS)
@pytest.mark.parametrize("scale", [1, 0.24])
def test_someone_upright_is_staff_in_any_light_and_at_24_px(light, scale):
    bgr = cv2.resize(portrait(masked=False), None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    assert roles(cv2.transform(bgr, LIGHTS[light]), FACE * scale) == [Role.STAFF]


def test_a_face_that_fills_its_picture_is_staff():
    assert roles(portrait(masked=False)[66:176, 178:272], [[0, 0, 94, 110]]) == [Role.STAFF]


@pytest.mark.parametrize("paste", [paste_on_body, paste_as_poster])
@pytest.mark.parametrize("seed", range(4))
def test_a_head_pasted_into_a_room_is_staff(paste, seed):
    head = crop_of(portrait(masked=False), np.array([225, 121, 101]), None)
    room = cv2.resize(data.stereo_motorcycle()[0][..., ::-1], (SIZE, SIZE))
    assert roles(paste(head, 40, room, np.random.default_rng(seed)), [[50, 50, 90, 90]]) == [Role.STAFF]


def test_things_are_no_person():
    assert roles(data.coffee()[..., ::-1], [[220, 80, 360, 220], [330, 240, 400, 320]]) == [Role.NO_PERSON] * 2


def test_an_answer_does_not_depend_on_the_other_faces():
    bgr, classifier = portrait(masked=False), ContextClassifier.shipped()
    together = classifier.features(bgr, np.vstack([FACE, FACE + 200]))
    np.testing.assert_array_equal(together[:1], classifier.features(bgr, FACE))


@pytest.mark.parametrize("square", [(0, 0, 40), (-500, 20, 10), (20, 20, 4000), (20, 20, 0), (39.5, 39.5, 1)])
def test_any_square_has_a_crop_whose_padding_is_not_relit(square):
    crop = crop_of(np.full((40, 40, 3), 10, np.uint8), np.array(square, float), np.full(3, 2.0))
    assert crop.shape == (SIZE, SIZE, 3)
    assert crop.min() >= 20 and crop.max() <= PADDING[0]


@pytest.mark.parametrize(
    ("role", "labels", "patients"), [(Role.STAFF, ["no_mask"], 0), (Role.PATIENT, [], 1), (Role.NO_PERSON, [], 0)]
)
def test_detect_lists_staff_and_patients_apart(model, role, labels, patients):
    always(role).save(model / CONTEXT)
    write_picture(picture := model / "picture.png", portrait(masked=False)[:260])

    def detect(*options):
        line = json.loads(
            CliRunner().invoke(main, ["detect", str(picture), "--json", "--detector", str(model), *options]).stdout
        )
        return [face["label"] for face in line["detections"]], len(line["patients"])

    assert (detect(), detect("--no-confirm")) == ((labels, patients), (["no_mask"], 0))


def test_masked_faces_are_not_asked_about():
    detector = ConfirmedDetector(load().finder, load().confirmer, always(Role.NO_PERSON))
    assert detector.detect(portrait(masked=True)).labels.tolist() == [Label.MASK]


@pytest.mark.parametrize("label", [Label.MASK, Label.NO_MASK])
def test_a_close_up_settles_a_face_of_which_the_confirmer_is_unsure(label):
    scores = np.array([[0.45, 0.25, 0.25], [0.4, 0.25, 0.25], [0.001, 0.995, 0]])
    faces = ScoredFaces(np.vstack([FACE, FACE + 5, FACE + 200]), scores)
    logits = load().close_ups(portrait(masked=label is Label.MASK), faces)
    settled = with_close_ups(faces, logits).scores
    assert (settled[:2, label] > 0.85).all()
    assert (logits[0].tolist(), logits[2].any(), settled[2].tolist()) == (logits[1].tolist(), False, scores[2].tolist())


def test_a_folder_without_its_own_gets_the_shipped_one(model):
    assert orguard.load_detector(model).context is ContextClassifier.shipped()


@pytest.mark.parametrize(
    ("file", "content", "cause"),
    [
        ("context.json", b'{"format": 2}', "a later one may have written"),
        ("context.onnx", b"", "context.onnx: not a usable network"),
        ("last-layer.npz", b"PK\3\4", "last-layer.npz: not a usable last layer"),
    ],
)
def test_a_damaged_one_is_refused_at_once(model, file, content, cause):
    ContextClassifier.shipped().save(model / CONTEXT)
    (model / CONTEXT / file).write_bytes(content)
    with pytest.raises(InputError, match=cause):
        orguard.load_detector(model)


def test_a_masked_surgeon_from_behind_is_not_flagged(shared_data):
    found = load().detect(shared_data / "theatre/train/images/00003.webp")
    assert not len(found[found.labels != Label.MASK])


def test_patients_go_unflagged_and_the_people_beside_them_do_not(shared_data):
    wards, unchanged = read_dataset(shared_data / "patients/val").pictures, CHANGES["As they are"]
    patients = flagged(load(), [(each, each.patients) for each in wards], unchanged)
    upright = flagged(load(), [(each, each.boxes[each.labels != Label.MASK]) for each in wards], unchanged)
    assert np.mean(patients) < 0.08
    assert np.mean(upright) > 0.85
