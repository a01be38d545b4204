"""How many live H.264 cameras two cores carry, and what one costs beside decoding it for WearMask.

python -m benchmarks.cameras RESEARCH VIDEO [--seconds S]

RESEARCH holds peers/. Use an idle machine.
"""

import logging
import runpy
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from statistics import mean

import av
import click
import numpy as np

import orguard
from orguard.speed.capacity import LEAST_FPS, bare_seconds, measure_capacity
from orguard.speed.simulated_cameras import FPS, simulated_cameras

VGA, FULL_HD = (640, 480), (1920, 1080)
BESIDE_THE_PEER = 10
LOADS = [(FULL_HD, 16), (FULL_HD, 32), (VGA, 40), (VGA, BESIDE_THE_PEER)]


def cores_for(peer: Callable[[np.ndarray], object], addresses: Sequence[str], seconds: float) -> float:
    """The cores that it takes to decode each camera, and show the peer as many frames as orguard must analyse."""
    stop = threading.Event()

    def watch(address: str) -> None:
        with closing(av.open(address, format="h264")) as container:
            container.streams.video[0].codec_context.thread_count = 1
            for index, frame in enumerate(container.decode(video=0)):
                if index % round(FPS / LEAST_FPS) == 0:
                    peer(frame.to_ndarray(format="bgr24"))
                if stop.is_set():
                    return

    with ThreadPoolExecutor(len(addresses)) as pool:
        watching = pool.map(watch, addresses)
        time.sleep(12)  # FFmpeg first reads five seconds to learn the stream, and then catches up
        cpu_s = time.process_time()
        time.sleep(seconds)
        cpu_s = time.process_time() - cpu_s
        stop.set()
        list(watching)
    return cpu_s / seconds


@click.command(help=__doc__)
@click.argument("research", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("video", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--seconds", default=30.0, show_default=True)
def main(research: Path, video: Path, seconds: float) -> None:
    logging.disable(logging.WARNING)
    detector = orguard.load_detector()
    print(
        "| Cameras | Least fps | Mean fps | Faults | Alarms | Latest, s | Cores | Advice |", "|---" * 8 + "|", sep="\n"
    )
    for size, cameras in LOADS:
        with simulated_cameras(cameras, video, size, bare_seconds(detector)) as (addresses, programme):
            got = measure_capacity(addresses, programme, detector, seconds, threading.Event())
            print(
                f"| {cameras} of {got.size[0]}x{got.size[1]} | {min(got.fps):.1f} | {mean(got.fps):.1f} "
                f"| {sum(got.faults.values())} | {len(got.delays_s)} of {got.alarms_due} "
                f"| {max(got.delays_s, default=0):.2f} | {got.cores_used:.2f} | {got.advised_cameras} |",
                flush=True,
            )
            if (size, cameras) == (VGA, BESIDE_THE_PEER):
                peer = runpy.run_path(str(research / "peers/wearmask.py"))["WearMask"](threads=1)
                theirs = cores_for(peer, addresses, seconds)
                print(f"Cores for a VGA camera: {got.cores_used / cameras:.3f}; WearMask, {theirs / cameras:.3f}")


if __name__ == "__main__":
    main()
