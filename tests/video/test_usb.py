"""What the back ends of other systems are asked for. A file stands in for the device; test_webcam.py has a driver."""

from types import SimpleNamespace

import av
import pytest

from orguard.errors import InputError
from orguard.video import usb
from orguard.video.settings import SourceSettings
from tests.stand_ins import scene, write_video
from tests.video.cameras import first_frame

TWO_CAMERAS = [("video", "FaceTime HD"), ("audio", "Microphone"), ("video", "C920")]


@pytest.fixture
def plug_in(tmp_path, monkeypatch):
    """Gives the requests that a camera got, if it `accepts` some."""
    clip = write_video(tmp_path / "a.avi", [scene()] * 3)

    def plug_in(platform, accepts=lambda _: True, listed=TWO_CAMERAS, **settings):
        requests = []

        def open_container(name, format, options):
            requests.append((format, name, {key: options[key] for key in options.keys() - usb.QUICK_START.keys()}))
            return av.open(clip if accepts(options) else tmp_path / "absent")

        devices = [
            SimpleNamespace(name=str(index), description=description, media_types=[kind])
            for index, (kind, description) in enumerate(listed)
        ]
        monkeypatch.setattr(usb, "sys", SimpleNamespace(platform=platform))
        monkeypatch.setattr(usb, "os", SimpleNamespace(access=lambda *_: True, R_OK=4, W_OK=2))
        monkeypatch.setattr(usb, "enumerate_input_devices", lambda _: devices)
        monkeypatch.setattr(usb, "open_container", open_container)
        assert len(list(usb.read_usb(1, SourceSettings(source="1", **settings)))) == 3
        return requests

    return plug_in


def test_each_system_has_its_own_back_end_and_the_default_is_720p(plug_in):
    mode = {"video_size": "1280x720", "framerate": "15"}
    assert plug_in("linux") == [("v4l2", "/dev/video1", mode | {"input_format": "mjpeg"})]
    assert plug_in("win32") == [("dshow", "video=2", mode)]
    assert plug_in("darwin") == [("avfoundation", "2:none", mode)]


def test_a_macs_screen_is_no_camera(plug_in):
    with pytest.raises(InputError, match="camera 1 is absent"):
        plug_in("darwin", listed=[("video", "FaceTime HD"), ("video", "Capture screen 0")])


def test_the_settings_are_asked_for(plug_in):
    ((*_, mode),) = plug_in("linux", size=(1920, 1080), fps=7.5, pixel_format="yuyv422")
    assert mode == {"video_size": "1920x1080", "framerate": "7.5", "input_format": "yuyv422"}


def test_a_camera_without_the_wanted_mode_gives_the_nearest(plug_in):
    assert plug_in("linux", lambda mode: "input_format" not in mode)[-1][2]["video_size"] == "1280x720"
    assert plug_in("win32", lambda mode: "video_size" not in mode)[-1][2] == {"framerate": "30"}
    with pytest.raises(InputError, match="camera 1 is in use, or is not a camera"):
        plug_in("linux", lambda _: False)


@pytest.mark.parametrize(("source", "cause"), [("/dev/null", "not a camera"), ("999", "camera 999 is absent")])
def test_what_is_no_camera_is_refused(source, cause):
    with pytest.raises(InputError, match=cause):
        first_frame(source)
