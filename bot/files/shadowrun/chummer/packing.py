"""A .chum5lz file, which is a save in LZMA's oldest container."""

import lzma
import re

from rules import Refusal

_MIB = 1 << 20
MOST_UNPACKED = 16 * _MIB
_MOST_MEMORY = 130 * _MIB  # Chummer's strongest setting has a dictionary of 128 MiB
# The container has no signature: just the coder's usual settings, the dictionary's size, and a length or all ones.
_HEADER = re.compile(rb"\x5d\0...(\xff{8}|....\0{4})", re.DOTALL)


def is_packed(data: bytes) -> bool:
    return bool(_HEADER.match(data))


def unpack(data: bytes) -> bytes:
    unpacker = lzma.LZMADecompressor(lzma.FORMAT_ALONE, _MOST_MEMORY)
    damaged = "That compressed file is cut off or damaged. Save it again in Chummer."
    try:
        unpacked = unpacker.decompress(data, MOST_UNPACKED + 1)
    except lzma.LZMAError:
        raise Refusal(damaged) from None
    if len(unpacked) > MOST_UNPACKED:
        raise Refusal(f"That file unpacks to more than {MOST_UNPACKED // _MIB} MiB. Save it again without pictures.")
    if not unpacker.eof:
        raise Refusal(damaged)
    return unpacked
