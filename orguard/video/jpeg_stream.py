"""The pictures in a Motion JPEG stream, found by JPEG's own markers.

Small cameras get the multipart boundaries, types and lengths wrong in many ways, so none of those is read.
"""

import re
from collections.abc import Iterable, Iterator

from orguard.errors import InputError

LARGEST_JPEG_BYTES = 32_000_000
_START = b"\xff\xd8\xff"
_START_OF_SCAN = 0xDA
# Neither can occur in compressed pixels. A start means that the picture before it was cut short.
_END_OR_START = re.compile(rb"\xff[\xd8\xd9]")


def split_jpegs(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """Each picture, as soon as its last byte has come."""
    buffer, searched, pictureless = bytearray(), 0, 0
    for chunk in chunks:
        buffer += chunk
        if (pictureless := pictureless + len(chunk)) > LARGEST_JPEG_BYTES:
            raise InputError(f"the stream has no JPEG picture within {LARGEST_JPEG_BYTES // 10**6} MB")
        while (start := buffer.find(_START)) >= 0:
            del buffer[:start]
            if (scan := _scan_offset(buffer)) is None:
                del buffer[: len(_START)]
            elif marker := _END_OR_START.search(buffer, max(scan, searched)):
                end = marker.end() if marker[0] == b"\xff\xd9" else marker.start()
                yield bytes(buffer[:end])
                del buffer[:end]
                searched = pictureless = 0
            else:
                searched = len(buffer) - 1 if scan < len(buffer) else 0
                break
        else:
            # Only these last bytes can be the beginning of a picture.
            del buffer[: -len(_START)]


def _scan_offset(jpeg: bytearray) -> int | None:
    """Where the pixels begin: the length, if that is yet to come, and None if the headers are broken.

    The headers are stepped over by their lengths, since they may hold a thumbnail with markers of its own.
    """
    offset = 2
    while offset + 4 <= len(jpeg):
        if jpeg[offset] != 0xFF:
            return None
        if jpeg[offset + 1] == _START_OF_SCAN:
            return offset
        # Any marker may be padded with more bytes of 0xFF.
        offset += 1 if jpeg[offset + 1] == 0xFF else 2 + int.from_bytes(jpeg[offset + 2 : offset + 4])
    return len(jpeg)
