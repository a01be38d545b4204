"""Picture files in and out, always as 8-bit BGR."""

import logging
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, PngImagePlugin, UnidentifiedImageError
from PIL.ExifTags import Base as Tag
from PIL.ImageFile import ImageFile
from PIL.TiffImagePlugin import TiffImageFile

from orguard.errors import InputError

WRITABLE_SUFFIXES = frozenset(
    {".bmp", ".jfif", ".jpeg", ".jpg", ".pgm", ".png", ".pnm", ".ppm", ".tif", ".tiff", ".webp"}
)
PICTURE_SUFFIXES = WRITABLE_SUFFIXES | {".heic", ".heif"}
MAX_PIXELS = 64 * 2**20  # a "64-megapixel" camera has a little over 64 million
TOO_MANY_PIXELS = f"larger than the limit of {MAX_PIXELS >> 20} megapixels"

_UNKNOWN = "not a JPEG, PNG, WebP, HEIC, TIFF, BMP or PNM picture, or a damaged one"
_DAMAGE = (OSError, SyntaxError, ValueError, TypeError, OverflowError, EOFError, RuntimeError, struct.error, cv2.error)
_SENSOR_DEPTHS = (8, 10, 12, 14, 16)
# By EXIF orientation. `ImageOps.exif_transpose` also writes every other tag again, and fails on a camera's odd ones.
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_SIDEWAYS = (5, 6, 7, 8)

# Odd metadata is not worth a warning, and a picture that cannot be read gets one line of ours.
warnings.filterwarnings("ignore", module=r"PIL\.")
logging.getLogger("PIL").setLevel(logging.CRITICAL)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
# Photo editors leave megabytes of history in a PNG.
PngImagePlugin.MAX_TEXT_CHUNK = 16 * 2**20


def read_picture(path: Path) -> np.ndarray:
    """Upright as its EXIF tag says, without alpha, and with deeper samples scaled to 8 bits."""
    with _opened(path) as picture:
        turn = _TURNS.get(_orientation(picture))
        rgb = _read_deep(path, picture) if _is_deep(picture) else picture.convert("RGB")
        return cv2.cvtColor(np.asarray(rgb if turn is None else rgb.transpose(turn)), cv2.COLOR_RGB2BGR)


def upright_size(path: Path) -> tuple[int, int]:
    """The width and height that `read_picture` gives, without decoding a pixel."""
    with _opened(path) as picture:
        return (picture.height, picture.width) if _orientation(picture) in _SIDEWAYS else picture.size


def write_picture(path: Path, bgr: np.ndarray) -> None:
    suffix = path.suffix.lower()
    if suffix not in WRITABLE_SUFFIXES:
        raise InputError(f"{path}: a picture's name must end in one of {', '.join(sorted(WRITABLE_SUFFIXES))}")
    pixels = cv2.cvtColor(bgr, cv2.COLOR_BGR2GRAY) if suffix == ".pgm" else bgr
    encoded, content = cv2.imencode(".jpg" if suffix == ".jfif" else suffix, pixels)
    if not encoded:
        raise InputError(f"{path}: this format cannot hold {bgr.shape[1]}x{bgr.shape[0]} pixels")
    path.write_bytes(content.tobytes())


@cache
def _formats() -> tuple[str, ...]:
    # Imported here, so that a command which reads no picture does not load the HEIC decoder.
    from pi_heif import register_heif_opener  # type: ignore[import-untyped]

    register_heif_opener()
    return "JPEG", "PNG", "WEBP", "HEIF", "TIFF", "BMP", "PPM"


@contextmanager
def _opened(path: Path) -> Iterator[ImageFile]:
    """Whatever the decoders raise in the block becomes an `InputError`."""
    try:
        file = path.open("rb")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    try:
        with file, Image.open(file, formats=_formats()) as picture:
            if picture.width * picture.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            yield picture
    except InputError:
        raise
    except Image.DecompressionBombError as error:
        raise InputError(f"{path}: {TOO_MANY_PIXELS}") from error
    except UnidentifiedImageError as error:
        raise InputError(f"{path}: {_UNKNOWN if path.stat().st_size else 'the file is empty'}") from error
    except _DAMAGE as error:
        raise InputError(f"{path}: the picture is truncated or damaged") from error


def _orientation(picture: ImageFile) -> int:
    """The EXIF orientation, or 1 (upright) if it cannot be read. Pillow and OpenCV turn a TIFF themselves."""
    with suppress(*_DAMAGE):
        if picture.format == "PNG" and "exif" not in picture.info:
            _find_late_exif(picture)
        if picture.format != "TIFF":
            return int(Image.Image.getexif(picture).get(Tag.Orientation, 1))
    return 1


def _find_late_exif(png: ImageFile) -> None:
    """Find EXIF that comes after the pixels, as ImageMagick's does. Pillow's `getexif` would decode them first."""
    assert png.fp
    png.fp.seek(8)
    while (chunk := PngImagePlugin.ChunkStream(png.fp).read())[0] != b"IEND":
        name, start, length = chunk
        if name == b"eXIf":
            png.info["exif"] = png.fp.read(length)
        png.fp.seek(start + length + 4)


def _is_deep(picture: ImageFile) -> bool:
    """Whether a sample has more than 8 bits. Pillow's `mode` hides that for colour."""
    if isinstance(picture, TiffImageFile):
        return max(picture.tag_v2.get(Tag.BitsPerSample, [1])) > 8
    match picture.format, picture.tile and picture.tile[0][3]:
        case "PNG" | "PPM", str(raw_mode):
            return ";16" in raw_mode
        case "PPM", (_, int(white)):
            return white > 255
    return picture.mode == "F"


def _read_deep(path: Path, picture: ImageFile) -> Image.Image:
    """Cameras store 10 or 12 bits in 16, which would come out black from Pillow, as it drops the low byte."""
    if picture.mode == "F" or (isinstance(picture, TiffImageFile) and not _is_plain(picture)):
        raise InputError(f"{path}: beyond 8 bits, only plain grey and RGB of up to 16 are read: save it as PNG")
    # Not IMREAD_COLOR_RGB, which OpenCV 4 ignores for a deep TIFF.
    flags = cv2.IMREAD_COLOR | cv2.IMREAD_ANYDEPTH | cv2.IMREAD_IGNORE_ORIENTATION
    pixels = cv2.imdecode(np.fromfile(path, np.uint8), flags)
    if pixels is None:
        raise ValueError("OpenCV cannot decode it")
    if pixels.dtype != np.uint16:
        raise InputError(f"{path}: its samples are {pixels.dtype}, not 8- or 16-bit unsigned")
    used = int(pixels.max()).bit_length()
    depth = next(depth for depth in _SENSOR_DEPTHS if depth >= used)
    return Image.fromarray(np.right_shift(pixels[..., ::-1], depth - 8).astype(np.uint8))


def _is_plain(tiff: TiffImageFile) -> bool:
    """OpenCV takes any deep TIFF for grey with black at 0, or for RGB with each pixel's samples together."""
    in_planes = tiff.tag_v2.get(Tag.PlanarConfiguration) == 2 and len(tiff.getbands()) > 1
    return tiff.tag_v2.get(Tag.PhotometricInterpretation) in (1, 2) and not in_planes
