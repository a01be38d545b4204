"""How often each thing that can happen to a camera gives its due fault, over many rooms and sizes, and at what cost.

python -m benchmarks.views ../shared/data [ROOMS]
"""

import sys
import time
from collections import Counter
from pathlib import Path

import cv2
import numpy as np

from orguard.video import Frame, VideoFile
from orguard.video.health import Health
from tests.video.scenarios import SCENARIOS, Watched, sensor_noise

SIZES = [(320, 240), (640, 480), (640, 360), (1280, 720)]


def scenarios(data: Path, count: int) -> None:
    paths = sorted([*(data / "theatre/backgrounds").rglob("*.webp"), *(data / "backgrounds/rooms").rglob("*.webp")])
    met, rooms = Counter[str](), 0
    for index, path in enumerate(np.random.default_rng(2).permutation(np.array(paths))):
        room = cv2.resize(cv2.imread(str(path)), SIZES[index % len(SIZES)], interpolation=cv2.INTER_AREA)
        if any(Watched().show(room, 12).faults):
            continue
        for name, scenario in SCENARIOS.items():
            if missed := scenario(room, np.random.default_rng(index)):
                print(f"{name}: {path.name}: {missed}")
            met[name] += not missed
        if (rooms := rooms + 1) == count:
            break
    print(*(f"{met[name]:3} of {rooms}  {name}" for name in SCENARIOS), sep="\n")


def clips(data: Path) -> None:
    for path in sorted([*data.glob("clips/*.mp4"), *data.glob("theatre/clips/*.mp4")]):
        health = Health()
        faults = {health.update(frame) or health.fault for frame in VideoFile(path)} - {None}
        print(f"{path.name}: {', '.join(map(str, faults)) or 'no fault'}")


def cost(data: Path) -> None:
    pictures = [frame.bgr for frame in VideoFile(data / "clips/room-backs.mp4").sample(1 / 6)][:300]
    for zoned in (False, True):
        health, cpu_s = Health(), 0.0
        for index, bgr in enumerate(pictures):
            frame = Frame(sensor_noise(cv2.resize(bgr, (1920, 1080)), index), index / 6, index)
            began = time.thread_time()
            health.update(frame, zoned)
            cpu_s += time.thread_time() - began
        print(f"1080p at 6 fps, {'with' if zoned else 'without'} zones: {6000 * cpu_s / len(pictures):.1f} ms a second")


if __name__ == "__main__":
    cv2.setNumThreads(1)
    scenarios(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 40)
    clips(Path(sys.argv[1]))
    cost(Path(sys.argv[1]))
