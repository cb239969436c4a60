"""Keeping the memory of a process that runs for months small, and its collection quick."""

import asyncio
import ctypes
import gc
import platform

_TRIM_EVERY = 20  # seconds. A trim takes about 5 ms.
_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3  # glibc's numbers for these settings
_LARGE = 1 << 20  # bytes, which is more than any move asks for at once


def tune_the_garbage_collector() -> None:
    gc.freeze()  # Otherwise each full collection walks every imported library, and stalls all channels for 35 ms.
    # By default it would look for young cycles every few moves, and find few. Old ones must not pile up meanwhile.
    gc.set_threshold(2500, 3, 3)


def keep_trimming_the_heap() -> None:
    """The C library of most Linuxes keeps the gaps in its heap until asked. They grow by 0.5 MiB in 10,000 moves."""
    if platform.libc_ver()[0] == "glibc":
        glibc = ctypes.CDLL(None)
        # Left alone, both rise to the size of the largest upload, and each thread then keeps that much for good.
        glibc.mallopt(_MMAP_THRESHOLD, _LARGE)
        glibc.mallopt(_TRIM_THRESHOLD, _LARGE)
        _trim(glibc)


def _trim(glibc: ctypes.CDLL) -> None:
    glibc.malloc_trim(0)
    asyncio.get_running_loop().call_later(_TRIM_EVERY, _trim, glibc)
