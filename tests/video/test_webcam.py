"""`orguard run --camera 0` through the real FFmpeg, on a simulated Video4Linux driver."""

import signal
import struct
import subprocess
import sys
from fractions import Fraction

import av
import pytest

from orguard.detection import Label
from tests.conftest import SHARED
from tests.servers import program
from tests.stand_ins import scene, with_noise

# Two reads in three find no frame waiting, as on macOS.
IMPATIENT_DRIVER = """
#define ioctl patient_ioctl
#include "webcam.c"
#undef ioctl
int ioctl(int fd, unsigned long request, void* argument) {
  static int reads;
  if (fd == cam && (unsigned)request == VIDIOC_DQBUF && env("CAM_EAGAIN", 0) && ++reads % 3) return errno = EAGAIN, -1;
  return patient_ioctl(fd, request, argument);
}
"""
# Freed memory is overwritten at once, so that any use of it crashes.
STRICT_MEMORY = {"MALLOC_PERTURB_": 165, "GLIBC_TUNABLES": "glibc.malloc.tcache_count=0"}
ENCODERS = {"mjpeg": ("mjpeg", "yuvj422p"), "yuyv": ("rawvideo", "yuyv422"), "h264": ("libx264", "yuv420p")}
# Prints the size of each frame, or "outage", until there have been so many frames.
READER = """
import sys, threading
from orguard.video import Frame, open_source
frames = 0
for latest in open_source("0").play(threading.Event()):
    frames += isinstance(latest, Frame)
    print("{1}x{0}".format(*latest.bgr.shape) if isinstance(latest, Frame) else "" if latest.pending else "outage")
    if frames == int(sys.argv[1]) or latest.time > 40:
        break
"""


def write_frames(path, pictures, form):
    encoder = av.CodecContext.create(ENCODERS[form][0], "w")
    (encoder.height, encoder.width), encoder.pix_fmt = pictures[0].shape[:2], ENCODERS[form][1]
    encoder.time_base, encoder.thread_count = Fraction(1, 15), 1
    encoder.options = {"qmax": "8"} | ({"preset": "ultrafast", "tune": "zerolatency"} if form == "h264" else {})
    frames = [av.VideoFrame.from_ndarray(bgr, "bgr24") for bgr in pictures]
    packets = [packet for frame in [*frames, None] for packet in encoder.encode(frame)]
    path.write_bytes(b"".join(struct.pack("I", packet.size) + bytes(packet) for packet in packets))


@pytest.fixture(scope="module")
def plug_in(tmp_path_factory):
    """Gives the start of a command that runs with a webcam which shows a bare face."""
    if not (SHARED / "tools/webcam.c").is_file():
        pytest.skip("needs the simulated driver in ../shared/tools")
    folder = tmp_path_factory.mktemp("webcam")
    build = [program("gcc"), "-shared", "-fPIC", "-I", SHARED / "tools", "-o", folder / "cam.so", "-xc", "-", "-ldl"]
    subprocess.run(build, input=IMPATIENT_DRIVER, text=True, check=True)

    def plug_in(form, width=640, height=480, **settings):
        if not (frames := folder / f"{form}-{width}").exists():
            room = scene((Label.NO_MASK, 100, 100), size=(width, height))
            write_frames(frames, [with_noise(room) for _ in range(7)], form)
        settings |= {"CAM_FMT": form, "CAM_W": width, "CAM_H": height, "CAM_FRAMES": frames}
        return ["env", f"LD_PRELOAD={folder}/cam.so", *(f"{name}={value}" for name, value in settings.items())]

    return plug_in


def read(webcam, frames):
    done = subprocess.run([*webcam, sys.executable, "-c", READER, str(frames)], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.split()


@pytest.mark.parametrize(
    ("form", "width", "height"),
    [("yuyv", 640, 480), ("yuyv", 1280, 720), ("mjpeg", 640, 480), ("mjpeg", 800, 600), ("h264", 640, 480)],
)
def test_a_webcam_gives_its_own_size_despite_damaged_buffers(plug_in, form, width, height):
    assert read(plug_in(form, width, height, CAM_BAD=5, CAM_FPS=30), 15) == [f"{width}x{height}"] * 15


@pytest.mark.parametrize("form", ENCODERS)
def test_an_unplugged_webcam_comes_back_and_no_freed_memory_is_used(plug_in, form):
    seen = read(plug_in(form, CAM_UNPLUG=12, CAM_FPS=30, **STRICT_MEMORY), 13)
    assert "outage" in seen and seen[-1] == "640x480"


@pytest.mark.parametrize("form", ENCODERS)
def test_a_stop_just_after_the_start_uses_no_freed_memory(plug_in, form):
    assert read(plug_in(form, **STRICT_MEMORY), 1) == ["640x480"]


def test_a_driver_that_has_no_frame_waiting_is_not_a_lost_camera(plug_in):
    assert read(plug_in("yuyv", CAM_EAGAIN=1, CAM_FPS=30), 15) == ["640x480"] * 15


@pytest.mark.parametrize("form", ENCODERS)
def test_the_first_command_raises_its_alarm(plug_in, start, form):
    run = start("--camera", 0, under=plug_in(form))
    run.await_event("alarm")
    assert run.finish(signal.SIGTERM)[0] == 0
