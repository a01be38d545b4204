"""Fit and measure the pose estimate of `doctor --placement`: python -m benchmarks.pose DATA [--fit]

The truth comes from the data's five keypoints, which are model-labelled.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

import cv2
import numpy as np
from sklearn.neural_network import MLPClassifier

from orguard.doctor.pose import POSES, WEIGHTS_FILE, estimate_pose, head_features

TRAINING = ("train", "poses", "theatre/train")
HELD_OUT = ("val", "theatre/val")
SMALLEST_FACE = 24
# A turn is the nose's distance from midway between the eyes, as a share of the eyes' distance. A tilt is in degrees.
TURNED, TILTED = 0.4, 20.0


def true_pose(turn, tilt):
    return "turned" if abs(turn) > TURNED else "tilted" if abs(tilt) > TILTED else "facing"


def heads(folder):
    """Each face's picture, box, turn and tilt."""
    coco = json.loads((folder / "annotations.json").read_text())
    faces = {}
    for face in coco["annotations"]:
        if any(face.get("keypoints") or ()) and not face.get("iscrowd") and face["bbox"][2] >= SMALLEST_FACE:
            faces.setdefault(face["image_id"], []).append(face)
    for image in (image for image in coco["images"] if image["id"] in faces):
        bgr = cv2.imread(str(folder / "images" / Path(image["file_name"]).name))
        for face in faces[image["id"]]:
            left, right, nose = np.reshape(face["keypoints"], (5, -1))[:3, :2].astype(float)
            eyes, (x, y, width, height) = right - left, face["bbox"]
            turn = (nose - left) @ eyes / max(eyes @ eyes, 1e-6) - 0.5
            yield bgr, np.array([x, y, x + width, y + height], float), turn, np.degrees(np.arctan2(eyes[1], eyes[0]))


def fit(data):
    random, features, classes = np.random.default_rng(0), [], []
    for name in TRAINING:
        for bgr, box, turn, tilt in heads(data / name):
            # Few photographs show a tilted head.
            for degrees in (0, random.normal(0, 18)):
                # A detector's box is not a labeller's.
                moved = box + random.normal(0, 0.05, 4) * (box[2] - box[0])
                features.extend(head_features(bgr, moved, degrees))
                classes += 2 * [POSES.index(true_pose(turn, tilt - degrees))]
    model = MLPClassifier(hidden_layer_sizes=(32,), alpha=0.1, max_iter=15, random_state=0).fit(features, classes)
    # The share of turned heads is what is reported, so they should be called turned as often as they are.
    scores, share = model.predict_log_proba(features), np.mean(np.equal(classes, 1))
    bias = model.intercepts_[1] + [0, np.quantile(scores[:, [0, 2]].max(1) - scores[:, 1], share), 0]
    arrays = {"hidden": model.coefs_[0], "hidden_bias": model.intercepts_[0], "output": model.coefs_[1]}
    np.savez(WEIGHTS_FILE, **{name: each.astype(np.float16) for name, each in (arrays | {"output_bias": bias}).items()})


def measure(folder):
    counts = Counter((true_pose(turn, tilt), estimate_pose(bgr, box)) for bgr, box, turn, tilt in heads(folder))
    print(f"\n| {folder} | {' | '.join(f'Estimated {pose}' for pose in POSES)} |\n|---|---|---|---|")
    for truth in POSES:
        print(f"| {truth} | {' | '.join(str(counts[truth, pose]) for pose in POSES)} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--fit", action="store_true", help="replace the shipped weights")
    options = parser.parse_args()
    if options.fit:
        fit(options.data)
    for name in HELD_OUT:
        measure(options.data / name)
