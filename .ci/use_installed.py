"""What a new user does with an installed orguard. Run it in an empty folder."""

import json
import os
import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import cv2
import httpx
from skimage import data

import orguard
from orguard.detectors.folders import SHIPPED
from orguard.video.demo import portrait, write_demo_clip

ORGUARD = Path(sys.executable).with_name("orguard")
DATA_FOLDERS = ("web/static", "review/static/labels", "measure/report/templates", "record/report/templates")


def run(*arguments):
    return subprocess.check_output([ORGUARD, *arguments], text=True)


def labels(detector):
    found = json.loads(run("detect", "bare.png", "--json", "--detector", detector))["detections"]
    return [each["label"] for each in found]


package = Path(orguard.__file__).parent
assert "site-packages" in package.parts and not os.access(package, os.W_OK), package
assert find_spec("torch") is None
assert all((package / part).is_dir() for part in DATA_FOLDERS)

events = [json.loads(line)["event"] for line in run("demo", "--json").splitlines()]
assert events == ["alarm", "cleared", "summary"], events

cv2.imwrite("bare.png", portrait(masked=False))
for name in SHIPPED:
    assert "no_mask" in labels(name), name

write_demo_clip(Path("clip.mp4"))
run("harvest", "clip.mp4", "--out", "site")
with subprocess.Popen([ORGUARD, "review", "site"], stderr=subprocess.PIPE, text=True) as review:
    address = next(found[1] for line in review.stderr if (found := re.search(r"page is at (\S+)", line)))
    url, token = address.split("#token=")
    with httpx.Client(base_url=url, headers={"Authorization": f"Bearer {token}"}, trust_env=False) as page:
        assert page.get("static/labels.js").is_success
        site = page.get("api/set").json()
        changes = [
            {"kind": kind, "id": item["id"], "before": item["state"], "after": item["state"] | {"checked": True}}
            for kind in ("head", "picture")
            for item in site[f"{kind}s"]
        ]
        page.post("api/changes", json={"set": site["set"], "changes": changes}).raise_for_status()
    review.terminate()
assert "Verdict:" in run("adapt", "site", "--out", "adapted")
assert "no_mask" in labels("adapted")

for name in ("mask", "no_mask", "background"):
    Path("set", name).mkdir(parents=True)
for index in range(14):
    face = slice(62 + index // 2, 176), slice(175 + index % 2 * 4, 272)
    cv2.imwrite(f"set/mask/{index}.png", portrait(masked=True)[face])
    cv2.imwrite(f"set/no_mask/{index}.png", portrait(masked=False)[face])
for index, photo in enumerate([data.coffee(), data.chelsea(), data.rocket(), data.astronaut()[200:]]):
    cv2.imwrite(f"set/background/{index}.png", photo[::3, ::3, ::-1])
tables = "".join(f"[{name}]\npositives = 200\nnegatives = 200\n" for name in ("face", "mask"))
Path("tiny.toml").write_text(f"held_out = 0\n{tables}")  # the portraits are all near-duplicates
run("train", "cascade", "set", "--out", "model", "--stages", "6", "--recipe", "tiny.toml")
assert "no_mask" in labels("model")
print(f"Works with Python {sys.version.split()[0]} and OpenCV {cv2.__version__}")
