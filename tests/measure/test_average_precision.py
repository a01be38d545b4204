import numpy as np
import pytest
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from orguard.detection import Label
from orguard.measure.average_precision import average_precisions, resample
from tests.measure.builders import MASK, NO_MASK, box, crowded_scenes, scene


def ranked(scenes):
    return [each.candidates[np.argsort(-each.candidates.scores, kind="stable")] for each in scenes]


def by_pycocotools(scenes):
    """Precision as (IoU, recall, label)."""

    def record(picture, corners, label, **more):
        x0, y0, x1, y1 = corners
        return {"image_id": picture, "category_id": int(label), "bbox": [x0, y0, x1 - x0, y1 - y0], **more}

    faces, found = [], []
    for picture, (each, detections) in enumerate(zip(scenes, ranked(scenes), strict=True)):
        faces += [record(picture, *face, iscrowd=0) for face in zip(each.boxes, each.labels, strict=True)]
        faces += [record(picture, region, label, iscrowd=1) for region in each.picture.ignored for label in Label]
        for corners, label, score in zip(detections.boxes, detections.labels, detections.scores, strict=True):
            found.append(record(picture, corners, label, score=score))
    truth = COCO()
    truth.dataset = {
        "info": {},
        "images": [{"id": picture} for picture in range(len(scenes))],
        "categories": [{"id": int(label)} for label in Label],
        "annotations": [{"id": number, "area": 1, **face} for number, face in enumerate(faces, 1)],
    }
    truth.createIndex()
    evaluation = COCOeval(truth, truth.loadRes(found), "bbox")
    evaluation.evaluate()
    evaluation.accumulate()
    return evaluation.eval["precision"][..., 0, -1]


@pytest.mark.parametrize(("seed", "decimals"), [(0, 1), (1, 6), (2, 2)])
def test_ap_agrees_with_pycocotools(seed, decimals):
    past_the_limit = scene([(box(0), MASK)], [*((box(n), MASK, 0.3) for n in range(1, 101)), (box(0), MASK, 0.2)])
    scenes = [*crowded_scenes(seed, 40, decimals), past_the_limit]
    ours, theirs = average_precisions(scenes, ranked(scenes), resample(len(scenes))), by_pycocotools(scenes)
    for name, expected in {"all": theirs, **{str(label): theirs[..., label] for label in Label}}.items():
        assert ours[name].at_50.value == pytest.approx(expected[0].mean(), abs=1e-6)
        assert ours[name].at_50_to_95.value == pytest.approx(expected.mean(), abs=1e-6)
        assert 0 < ours[name].at_50.low < ours[name].at_50.value < ours[name].at_50.high


def test_a_resample_scores_as_its_pictures_would():
    scenes = crowded_scenes(3, 20, decimals=6)
    resamples = resample(len(scenes))[:1]
    drawn = [each for each, times in zip(scenes, resamples[0], strict=True) for _ in range(int(times))]
    ours = average_precisions(scenes, ranked(scenes), resamples)["all"].at_50
    assert ours.low + ours.high - ours.value == pytest.approx(by_pycocotools(drawn)[0].mean(), abs=1e-6)


def test_class_folders_rank_pictures_and_have_no_ap_over_ious():
    scenes = [
        scene(candidates=[(box(0), MASK, 0.9)], folder_label=NO_MASK),
        scene(candidates=[(box(0), MASK, 0.8), (box(1), MASK, 0.85)], folder_label=MASK),
    ]
    result = average_precisions(scenes, ranked(scenes), resample(2))
    assert {name: each.at_50.value for name, each in result.items()} == {"mask": 0.5, "no_mask": 0, "all": 0.25}
    assert result["mask"].at_50_to_95 is None
