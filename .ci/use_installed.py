"""What a new user does with an installed orguard. Run it in an empty folder."""

import json
import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import cv2
from skimage import data

import orguard
from orguard.detectors import SHIPPED
from orguard.video.demo import portrait


def run(*arguments):
    return subprocess.check_output([Path(sys.executable).with_name("orguard"), *arguments], text=True)


def labels(detector):
    found = json.loads(run("detect", "bare.png", "--json", "--detector", detector))["detections"]
    return [each["label"] for each in found]


package = Path(orguard.__file__).parent
assert "site-packages" in package.parts and not os.access(package, os.W_OK), package
assert find_spec("torch") is None
assert all((package / part).is_dir() for part in ("web/static", "measure/templates", "report/templates"))

events = [json.loads(line)["event"] for line in run("demo", "--json").splitlines()]
assert events == ["alarm", "cleared", "summary"], events

cv2.imwrite("bare.png", portrait(masked=False))
for name in SHIPPED:
    assert "no_mask" in labels(name), name

for name in ("mask", "no_mask", "background"):
    Path("set", name).mkdir(parents=True)
for index in range(14):
    face = slice(62 + index // 2, 176), slice(175 + index % 2 * 4, 272)
    cv2.imwrite(f"set/mask/{index}.png", portrait(masked=True)[face])
    cv2.imwrite(f"set/no_mask/{index}.png", portrait(masked=False)[face])
for index, photo in enumerate([data.coffee(), data.chelsea(), data.rocket(), data.astronaut()[200:]]):
    cv2.imwrite(f"set/background/{index}.png", photo[::3, ::3, ::-1])
Path("tiny.toml").write_text("".join(f"[{name}]\npositives = 200\nnegatives = 200\n" for name in ("face", "mask")))
run("train", "cascade", "set", "--out", "model", "--stages", "6", "--recipe", "tiny.toml")
assert "no_mask" in labels("model")
print(f"Works with Python {sys.version.split()[0]} and OpenCV {cv2.__version__}")
