import os

import cv2
import numpy as np
import pytest
from PIL import Image

from orguard import pictures
from orguard.errors import InputError
from orguard.pictures import PICTURE_SUFFIXES, read_picture, write_picture

BGR = np.random.default_rng(0).integers(0, 256, (40, 64, 3), np.uint8)


def save(path, pixels):
    path.write_bytes(cv2.imencode(path.suffix, pixels)[1].tobytes())
    return path


@pytest.mark.parametrize("name", ["手術室 é.png", "UPPER.BMP", "a.tiff", "a.ppm", "a.webp", os.fsdecode(b"\xff.png")])
def test_round_trip(tmp_path, name):
    write_picture(tmp_path / name, BGR)
    assert np.array_equal(read_picture(tmp_path / name), BGR)


@pytest.mark.parametrize("size", [(1, 1), (2160, 3840)])
def test_tiny_and_4k(tmp_path, size):
    bgr = read_picture(save(tmp_path / "a.jpg", np.full((*size, 3), (200, 100, 50), np.uint8)))
    assert bgr.shape == (*size, 3)
    assert bgr[0, 0] == pytest.approx([200, 100, 50], abs=2)


@pytest.mark.parametrize("suffix", [".png", ".tif", ".pgm"])
def test_grey(tmp_path, suffix):
    assert np.array_equal(read_picture(save(tmp_path / f"a{suffix}", BGR[..., 0])), BGR[..., [0, 0, 0]])


def test_alpha_is_dropped(tmp_path):
    assert np.array_equal(read_picture(save(tmp_path / "a.png", np.dstack([BGR, BGR[..., 0]]))), BGR)


@pytest.mark.parametrize("suffix", [".png", ".tif"])
@pytest.mark.parametrize("depth", [8, 10, 12, 16])
@pytest.mark.parametrize("channels", [[0], [0, 1, 2], [0, 1, 2, 0]])
def test_deep_samples_keep_their_brightness(tmp_path, suffix, depth, channels):
    path = save(tmp_path / f"a{suffix}", BGR[..., channels].astype(np.uint16) << (depth - 8))
    assert np.array_equal(read_picture(path), BGR[..., (channels * 3)[:3]])


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".webp", ".tif"])
def test_exif_rotation(tmp_path, suffix):
    left_is_white = np.zeros((32, 64, 3), np.uint8)
    left_is_white[:, :32] = 255
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.fromarray(left_is_white).save(tmp_path / f"a{suffix}", exif=exif)
    upright = read_picture(tmp_path / f"a{suffix}")
    assert upright.shape == (64, 32, 3)
    assert upright[:24].min() > 200 > 50 > upright[40:].max()


@pytest.mark.filterwarnings("ignore:Corrupt EXIF")
@pytest.mark.parametrize("suffix", sorted(PICTURE_SUFFIXES))
def test_a_truncated_file_is_refused_without_codec_noise(tmp_path, capfd, suffix):
    path = tmp_path / f"a{suffix}"
    write_picture(path, BGR)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    with pytest.raises(InputError, match="damaged"):
        read_picture(path)
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(("content", "cause"), [(None, "No such file"), (b"", "empty"), (b"hello", "not a JPEG")])
def test_the_cause_is_named(tmp_path, content, cause):
    if content is not None:
        (tmp_path / "a.jpg").write_bytes(content)
    with pytest.raises(InputError, match=f"a.jpg: .*{cause}"):
        read_picture(tmp_path / "a.jpg")


def test_size_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(pictures, "MAX_PIXELS", 40 * 64 - 1)
    with pytest.raises(InputError, match="limit"):
        read_picture(save(tmp_path / "a.png", BGR))


def test_an_unknown_format_is_not_written(tmp_path):
    with pytest.raises(InputError, match="must end in"):
        write_picture(tmp_path / "a.doc", BGR)
