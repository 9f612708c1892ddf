"""The programs that a build needs from the system."""

import shutil
import sys

SOURCES = {
    "objdump": "Debian's binutils",
    "makensis": "Debian's nsis",
    "Xvfb": "Debian's xvfb",
    "wine": "Debian's wine and wine64",
    "x86_64-w64-mingw32-ld": "Debian's binutils-mingw-w64-x86-64",
    "micromamba": "the conda package manager, which fetches Python for Windows",
}


def require(*programs: str) -> None:
    """Before any work is done, name all that are missing."""
    if missing := [f"  {program} ({SOURCES[program]})" for program in programs if not shutil.which(program)]:
        sys.exit("\n".join(["This needs programs that are not on the path:", *missing]))
