import io
import os
import struct
from pathlib import Path

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageOps, PngImagePlugin

from orguard.errors import InputError
from orguard.files import pictures
from orguard.files.pictures import WRITABLE_SUFFIXES, read_picture, upright_size, write_picture
from tests.damage import with_odd_bytes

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


@pytest.mark.parametrize("suffix", [".png", ".tif"])
def test_alpha_is_dropped(tmp_path, suffix):
    Image.fromarray(np.dstack([BGR[..., ::-1], BGR[..., 0]])).save(tmp_path / f"a{suffix}")
    assert np.array_equal(read_picture(tmp_path / f"a{suffix}"), BGR)


@pytest.mark.parametrize(
    ("name", "mode"),
    [("a.jpg", "CMYK"), ("a.tif", "CMYK"), ("a.png", "P"), ("a.bmp", "P"), ("a.tif", "P"), ("a.jfif", "RGB")],
)
def test_colour_spaces_and_palettes(tmp_path, name, mode):
    Image.new("RGB", (9, 7), (204, 102, 51)).convert(mode).save(tmp_path / name)
    assert read_picture(tmp_path / name)[3, 3].tolist() == pytest.approx([51, 102, 204], abs=2)


@pytest.mark.parametrize(("white", "sample"), [(15, b"\x05"), (1023, b"\x01\x55"), (65535, b"\x55\x55")])
@pytest.mark.parametrize(("magic", "channels"), [(b"P5", 1), (b"P6", 3)])
def test_a_pnm_states_its_own_white(tmp_path, magic, channels, white, sample):
    (tmp_path / "a.pnm").write_bytes(b"%s 1 1 %d\n%s" % (magic, white, sample * channels))
    assert read_picture(tmp_path / "a.pnm").tolist() == [[[85, 85, 85]]]


@pytest.mark.parametrize(("dtype", "tags"), [(np.float32, {}), (np.uint16, {262: 0})], ids=["float", "white is 0"])
def test_a_deep_tiff_that_would_be_misread_is_refused(tmp_path, dtype, tags):
    Image.fromarray(BGR[..., 0].astype(dtype)).save(tmp_path / "a.tif", tiffinfo=tags)
    with pytest.raises(InputError, match="save it as PNG"):
        read_picture(tmp_path / "a.tif")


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
@pytest.mark.parametrize("suffix", sorted(WRITABLE_SUFFIXES))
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


def encoded(kind, pixels=BGR[..., ::-1], **options):
    Image.fromarray(pixels).save(content := io.BytesIO(), kind, **options)
    return content.getvalue()


def exif(orientation, *more):
    tags = [struct.pack(">HHIHH", 0x0112, 3, 1, orientation, 0), *more]
    return b"Exif\0\0MM\0*" + struct.pack(">IH", 8, len(tags)) + b"".join(tags) + bytes(4)


@pytest.mark.parametrize("orientation", range(10))
def test_every_orientation_at_8_and_16_bits(tmp_path, orientation):
    grey = BGR[..., 0]
    expected = ImageOps.exif_transpose(Image.open(io.BytesIO(encoded("PNG", grey, exif=exif(orientation)))))
    for kind in ("PNG", "TIFF") if 1 <= orientation <= 8 else ("PNG",):
        for pixels in (grey, grey.astype(np.uint16) << 8):
            (tmp_path / "a").write_bytes(encoded(kind, pixels, exif=exif(orientation)))
            assert np.array_equal(read_picture(tmp_path / "a")[..., 0], expected)
            assert upright_size(tmp_path / "a") == expected.size


def png_with_exif_after_the_pixels():
    PngImagePlugin.putchunk(chunk := io.BytesIO(), b"eXIf", exif(6)[6:])
    return encoded("PNG")[:-12] + chunk.getvalue() + encoded("PNG")[-12:]


def png_with_a_long_history():
    (history := PngImagePlugin.PngInfo()).add_text("history", "x" * 2_000_000, zip=True)
    return encoded("PNG", pnginfo=history)


ODD_METADATA = {
    "a number as text": (encoded("JPEG", exif=exif(6, struct.pack(">HHI4s", 282, 2, 3, b"72"))), (40, 64)),
    "XMP only": (encoded("WEBP", xmp=b'<rdf:Description tiff:Orientation="6"/>'), (40, 64)),
    "late EXIF": (png_with_exif_after_the_pixels(), (40, 64)),
    "broken EXIF": (encoded("PNG", exif=b"Exif\0\0nonsense"), (64, 40)),
    "long history": (png_with_a_long_history(), (64, 40)),
}


@pytest.mark.parametrize("case", ODD_METADATA)
def test_odd_metadata(tmp_path, case):
    content, size = ODD_METADATA[case]
    (tmp_path / "a").write_bytes(content)
    assert upright_size(tmp_path / "a") == read_picture(tmp_path / "a").shape[1::-1] == size


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "BMP", "PPM"])
@given(st.data())
def test_a_spoilt_file_is_read_at_its_stated_size_or_refused(tmp_path_factory, kind, data):
    path = tmp_path_factory.getbasetemp() / "spoilt"
    path.write_bytes(data.draw(with_odd_bytes(encoded(kind, BGR[:8, :12], exif=exif(6)))))
    try:
        bgr = read_picture(path)
    except InputError as error:
        assert str(error).startswith(f"{path}: ")
    else:
        assert (bgr.dtype, bgr.shape) == (np.uint8, (*upright_size(path)[::-1], 3))


@pytest.mark.parametrize(("name", "turns"), [("level.heic", 0), ("turned.heic", -1)])
def test_a_phones_heic_picture_is_read_upright(tmp_path, name, turns):
    """The files hold this drawing, with EXIF orientations 1 and 6. They are stored, as no HEIC encoder is installed."""
    bgr = np.zeros((64, 96, 3), np.uint8)
    bgr[:32, :48] = 255, 128, 0
    (path := tmp_path / "IMG_0001.HEIC").write_bytes(Path(__file__).with_name(name).read_bytes())
    assert np.abs(read_picture(path) - np.rot90(bgr, turns).astype(int)).mean() < 3
    assert upright_size(path) == np.rot90(bgr, turns).shape[1::-1]
    path.write_bytes(path.read_bytes()[:-40])
    with pytest.raises(InputError, match="damaged"):
        read_picture(path)
