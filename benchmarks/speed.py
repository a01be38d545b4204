"""Time `orguard run` as users call it. Use an idle machine.

python benchmarks/speed.py DATA run|memory ...
"""

import json
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import click
import cv2
import numpy as np

from orguard.speed.races import race
from orguard.video import VideoFile, VideoWriter

ORGUARD = Path(sys.executable).with_name("orguard")
ROUNDS = 3


@click.group(chain=True, help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.pass_context
def main(context: click.Context, data: Path) -> None:
    context.obj = data


def summary(*arguments: object) -> dict[str, float]:
    lines = subprocess.check_output([ORGUARD, "run", "--json", "--no-preview", *map(str, arguments)], text=True)
    return json.loads(lines.splitlines()[-1])


@main.command()
@click.pass_obj
def run(data: Path) -> None:
    clip = data / "clips/room-backs.mp4"
    with tempfile.TemporaryDirectory() as folder:
        with closing(VideoWriter(Path(folder) / "one.mp4", 10)) as writer:
            writer.write(next(iter(VideoFile(data / "clips/bare-one.mp4"))).bgr, 0)
        (start,) = race([lambda _: summary("--camera", Path(folder) / "one.mp4")], [np.empty((0, 0))])
    print(f"`orguard run` on a one-frame video, from start to exit: {start / 1000:.2f} s")
    rates = [[summary("--camera", clip, *flag)["fps"] for flag in ([], ["--no-motion"])] for _ in range(ROUNDS)]
    moving, whole = np.median(rates, 0)
    print(f"room-backs: {moving:.0f} fps with MOG2, {whole:.0f} fps without: {moving / whole:.1f}x")


@main.command()
@click.option("--frames", default=100_000, show_default=True)
@click.pass_obj
def memory(data: Path, frames: int) -> None:
    """Resident memory of `orguard run` (Linux) on the empty room with a bare face coming and going, looped."""
    clips = [data.resolve() / f"clips/{name}.mp4" for name in ("room-backs", "empty-bare-empty")]
    laps = -(-frames // sum(int(cv2.VideoCapture(str(clip)).get(cv2.CAP_PROP_FRAME_COUNT)) for clip in clips))
    with tempfile.TemporaryDirectory() as folder:
        listing, video = Path(folder) / "list.txt", Path(folder) / "long.mp4"
        listing.write_text("".join(f"file '{clip}'\n" for clip in clips) * laps)
        subprocess.check_call(
            ["ffmpeg", "-v", "error", "-f", "concat", "-safe", "0", "-i", listing, "-c", "copy", video]
        )
        with subprocess.Popen([ORGUARD, "run", "--json", "--no-preview", "--camera", video], stdout=-1) as process:
            sizes = []
            for line in process.stdout or ():
                if (event := json.loads(line))["event"] == "alarm":
                    sizes.append(int(Path(f"/proc/{process.pid}/statm").read_text().split()[1]) * 4096 / 1e6)
    tenths = " ".join(f"{np.median(part):.0f}" for part in np.array_split(sizes, min(10, len(sizes))))
    print(f"{event['frames']} frames, {event['alarms']} alarms in {laps} laps")
    print(f"MB in each tenth of the run: {tenths}; the most: {max(sizes):.0f}")


if __name__ == "__main__":
    main()
