"""What a live camera costs before any analysis, in CPU time, by how often its frames are asked for (Linux).

python -m benchmarks.decoding VIDEO

The video is made into 1080p H.264 at 10 fps and 3 Mbit/s, with a key frame every 2 s.
"""

import os
import subprocess
import sys
import threading
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from orguard.video import Frame, open_source
from orguard.video.frame import Demand

FFMPEG = ["ffmpeg", "-v", "quiet", "-nostdin", "-y"]
ENCODING = "-t 8 -an -vf fps=10,scale=1920:1080,setsar=1,noise=alls=3:allf=t -preset veryfast -bf 0 -g 20 -b:v 3M"
SETTLING_S, MEASURED_S = 3, 16


class Disarmed(Demand):
    def wants(self, keyframe: bool, gap_s: float) -> bool:
        return keyframe


CASES = {"6 times a second": (1 / 6, Demand()), "every 3 s": (3, Demand()), "key frames only": (1 / 6, Disarmed())}


def measure(clip: Path, interval_s: float, demand: Demand) -> str:
    os.mkfifo(pipe := clip.with_name(f"{interval_s}-{type(demand).__name__}"))
    camera = subprocess.Popen([*FFMPEG, "-re", "-stream_loop", "-1", "-i", clip, "-c", "copy", "-f", "nut", pipe])
    source, samples, due = open_source(str(pipe)), [], time.monotonic()
    with camera, closing(source.play(threading.Event(), demand)) as playing:
        for frame in playing:
            if isinstance(frame, Frame) and frame.time > SETTLING_S:
                samples.append((time.monotonic(), time.process_time()))
            if frame.time > SETTLING_S + MEASURED_S:
                camera.kill()
                break
            due = max(due + interval_s, time.monotonic())
            time.sleep(max(0.0, due - time.monotonic()))
    wall_s, cpu_s = (last - first for first, last in zip(samples[0], samples[-1], strict=True))
    return f"{(len(samples) - 1) / wall_s:.1f} fps for {cpu_s / wall_s:.1%} of a core"


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        subprocess.run([*FFMPEG, "-i", sys.argv[1], *ENCODING.split(), clip := Path(folder, "clip.mp4")], check=True)
        for name, case in CASES.items():
            print(f"{name}: {measure(clip, *case)}")
