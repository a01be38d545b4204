"""Picture files in and out, always as 8-bit BGR."""

import warnings
from io import BytesIO
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from orguard.errors import InputError

PICTURE_SUFFIXES = frozenset({".bmp", ".jpeg", ".jpg", ".pgm", ".png", ".ppm", ".tif", ".tiff", ".webp"})
MAX_PIXELS = 64_000_000

_FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "BMP", "PPM")
_UNKNOWN = "not a JPEG, PNG, WebP, TIFF, BMP or PNM picture, or a damaged one"
_PNG_DEPTH_OFFSET = 24
_SENSOR_DEPTHS = (8, 10, 12, 14, 16)

# Odd metadata is not worth a warning, and a picture that cannot be read gets one line of ours.
warnings.filterwarnings("ignore", module=r"PIL\.")
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)


def read_picture(path: Path) -> np.ndarray:
    """Upright as its EXIF tag says, without alpha, and with deeper samples scaled to 8 bits."""
    too_large = f"larger than the limit of {MAX_PIXELS // 10**6} megapixels"
    try:
        file = path.open("rb")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    try:
        with file, Image.open(file, formats=_FORMATS) as picture:
            if picture.width * picture.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            file.seek(0)
            pixels = _decode(file.read(), picture.format)
    except Image.DecompressionBombError as error:
        raise InputError(f"{path}: {too_large}") from error
    except UnidentifiedImageError as error:
        problem = _UNKNOWN if path.stat().st_size else "the file is empty"
        raise InputError(f"{path}: {problem}") from error
    except (OSError, SyntaxError, ValueError, cv2.error) as error:
        raise InputError(f"{path}: the picture is truncated or damaged") from error
    if pixels.dtype == np.uint16:
        return _to_8_bits(pixels)
    if pixels.dtype != np.uint8:
        raise InputError(f"{path}: its samples are {pixels.dtype}, not 8- or 16-bit unsigned")
    return pixels


def write_picture(path: Path, bgr: np.ndarray) -> None:
    suffix = path.suffix.lower()
    if suffix not in PICTURE_SUFFIXES:
        raise InputError(f"{path}: a picture's name must end in one of {', '.join(sorted(PICTURE_SUFFIXES))}")
    encoded, content = cv2.imencode(suffix, cv2.cvtColor(bgr, cv2.COLOR_BGR2GRAY) if suffix == ".pgm" else bgr)
    if not encoded:
        raise InputError(f"{path}: this format cannot hold {bgr.shape[1]}x{bgr.shape[0]} pixels")
    path.write_bytes(content.tobytes())


def _decode(content: bytes, file_format: str | None) -> np.ndarray:
    """Under OpenCV, libjpeg and libpng print their complaints, so Pillow reads those; but it has no 16-bit colour."""
    if file_format in ("JPEG", "MPO", "PNG"):
        picture = Image.open(BytesIO(content))
        picture.load()
        if not (file_format == "PNG" and content[_PNG_DEPTH_OFFSET] == 16):
            return cv2.cvtColor(np.asarray(ImageOps.exif_transpose(picture).convert("RGB")), cv2.COLOR_RGB2BGR)
    pixels = cv2.imdecode(np.frombuffer(content, np.uint8), cv2.IMREAD_COLOR | cv2.IMREAD_ANYDEPTH)
    if pixels is None:
        raise ValueError("OpenCV cannot decode it")
    return pixels


def _to_8_bits(pixels: np.ndarray) -> np.ndarray:
    """Cameras store 10 or 12 bits in 16, which would come out black if the low byte were just dropped."""
    used = int(pixels.max()).bit_length()
    depth = next(depth for depth in _SENSOR_DEPTHS if depth >= used)
    return (pixels >> (depth - 8)).astype(np.uint8)
