"""Checks that bytes are a whole, well-formed PNG."""

import struct
import zlib

SIGNATURE = b"\x89PNG\r\n\x1a\n"
PALETTE = 3
# For each colour type: samples in a pixel, and the bit depths allowed.
COLOURS = {
    0: (1, (1, 2, 4, 8, 16)), 2: (3, (8, 16)), PALETTE: (1, (1, 2, 4, 8)),
    4: (2, (8, 16)), 6: (4, (8, 16)),
}


def measure(data):
    """Width and height, or ValueError with the reason. Interlaced pictures are not read."""
    chunks = list(_chunks(data))
    kinds = [kind for kind, _ in chunks]
    if kinds[:1] != [b"IHDR"] or kinds[-1] != b"IEND" or b"IDAT" not in kinds:
        raise ValueError("IHDR, IDAT or IEND is missing or misplaced")
    if len(chunks[0][1]) != 13:
        raise ValueError("IHDR has the wrong size")
    width, height, depth, colour, *methods = struct.unpack(">IIBBBBB", chunks[0][1])
    samples, depths = COLOURS.get(colour, (0, ()))
    if not width or not height or depth not in depths or any(methods):
        raise ValueError("IHDR is invalid, or the picture is interlaced")
    if colour == PALETTE:
        size = len(dict(chunks[:kinds.index(b"IDAT")]).get(b"PLTE", b""))
        if not 0 < size <= 3 << depth or size % 3:
            raise ValueError("PLTE is missing or has the wrong size")
    stream = b"".join(body for kind, body in chunks if kind == b"IDAT")
    _check_rows(stream, height, 1 + (width * samples * depth + 7) // 8)
    return width, height


def _chunks(data):
    if not data.startswith(SIGNATURE):
        raise ValueError("no PNG signature")
    start = len(SIGNATURE)
    while start < len(data):
        end = start + 8 + int.from_bytes(data[start:start + 4], "big")
        if end + 4 > len(data):
            raise ValueError("a chunk is cut short")
        if zlib.crc32(data[start + 4:end]) != int.from_bytes(data[end:end + 4], "big"):
            raise ValueError("a chunk has a wrong CRC")
        yield data[start + 4:start + 8], data[start + 8:end]
        start = end + 4


def _check_rows(stream, height, stride):
    try:
        rows = zlib.decompress(stream)
    except zlib.error as error:
        raise ValueError(f"IDAT does not inflate: {error}") from None
    if len(rows) != height * stride:
        raise ValueError("the pixels do not match the size in IHDR")
    if max(rows[::stride]) > 4:
        raise ValueError("a row has an unknown filter")
