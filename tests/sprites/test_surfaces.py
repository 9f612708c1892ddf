import subprocess
import sys
from pathlib import Path

import pytest

# The pixels end where an unreadable page begins, so reading past them is certain to crash.
AT_THE_EDGE_OF_MEMORY = """
import ctypes, mmap, pygame
from sprites.paint.surfaces import scaled

page = mmap.PAGESIZE
memory = mmap.mmap(-1, 2 * page)
address = ctypes.addressof(ctypes.c_char.from_buffer(memory))
assert ctypes.CDLL(None).mprotect(ctypes.c_void_p(address + page), page, 0) == 0
for size, larger in (((8, 1), (8, 40)), ((1, 8), (40, 40))):
    strip = pygame.image.frombuffer(memoryview(memory)[page - 32 : page], size, "BGRA")
    assert scaled(strip, larger).size == larger
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs mprotect")
def test_enlarging_a_single_row_or_column_reads_nothing_beyond_it():
    assert (
        subprocess.run(
            [sys.executable, "-c", AT_THE_EDGE_OF_MEMORY], cwd=Path(__file__).parents[2]
        ).returncode
        == 0
    )
