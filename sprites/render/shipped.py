"""The slow pictures that an app brings already painted. A checkout has none.

To fit a download, their colours are JPEG, which loads about as fast as the cache's own files. Alpha is exact.
"""

import struct
import zlib
from io import BytesIO
from pathlib import Path

import pygame as pg

FOLDER = Path(__file__).parents[2] / "painted"  # holds a folder named for their edition
HEADER = struct.Struct("<ffI")  # left, top, and the length of the JPEG; zipped alpha follows, unless opaque


def unpacked(packed: bytes | memoryview) -> tuple[pg.Surface, float, float]:
    left, top, length = HEADER.unpack_from(packed)
    colours = pg.image.load(BytesIO(packed[HEADER.size : HEADER.size + length]), ".jpg")
    if not (alpha := packed[HEADER.size + length :]):
        return colours.convert(), left, top
    pixels = bytearray(pg.image.tobytes(colours, "BGRA"))
    pixels[3::4] = zlib.decompress(alpha)
    return pg.image.frombuffer(pixels, colours.size, "BGRA").convert_alpha(), left, top
