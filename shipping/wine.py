"""Python for Windows, under Wine, in a prefix of our own. It is set up once, in the work folder."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from shipping import ROOT, WORK

PROGRAMS = ("wine", "x86_64-w64-mingw32-ld", "micromamba")
VERSION = "3.11"  # later ones call functions that Wine 8 lacks
FOLDER = WORK / "wine"
PYTHON, PREFIX = FOLDER / "python", FOLDER / "prefix"


def python(*arguments: str | Path) -> int:
    """Runs it in the checkout, and returns its exit code."""
    _fetch_python()
    _install_packages()
    _make_prefix()
    return run(PYTHON / "python.exe", *arguments)


def path_of(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def run(*command: str | Path) -> int:
    variables = os.environ | {
        "WINEPREFIX": str(PREFIX),
        "WINEDEBUG": "-all",
        # No offer to download .NET or a browser, and no debugger waiting after a crash.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe,winemenubuilder.exe=;ucrtbase=n,b",
        "WINEPATH": path_of(PYTHON / "Library" / "bin"),
        "LC_ALL": "C.UTF-8",  # Wine reads file names by it
        "PYTHONUNBUFFERED": "1",
        "PYTHONDONTWRITEBYTECODE": "",  # uv compiles nothing, so each new process would compile NumPy again
    }
    # Through a pipe, because Python cannot start there if it is handed a Unix file to write to.
    with subprocess.Popen(
        ["wine", *command],
        cwd=ROOT,
        env=variables,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        assert process.stdout
        while output := os.read(process.stdout.fileno(), 4096):
            sys.stdout.buffer.write(output)
            sys.stdout.flush()
    return process.returncode


def _fetch_python() -> None:
    if (done := PYTHON / "fetched").exists():
        return
    shutil.rmtree(PYTHON, ignore_errors=True)
    source = ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
    subprocess.run(
        ["micromamba", "create", "--yes", "--quiet", "--prefix", PYTHON, *source, f"python={VERSION}"],
        env=os.environ | {"CONDA_OVERRIDE_WIN": "10"},
        check=True,
    )
    done.touch()


def _install_packages() -> None:
    """With uv, since pip would choose the dependencies that are meant for this system."""
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["optional-dependencies"]
    wanted = "\n".join(
        [(ROOT / "requirements.txt").read_text("utf-8"), *extras["dev"], *extras["app"], "pip"]
    )
    if (done := PYTHON / "installed.txt").exists() and done.read_text("utf-8") == wanted:
        return
    target = ["--python-platform", "windows", "--python-version", VERSION, "--only-binary", ":all:"]
    target += ["--target", str(PYTHON / "Lib" / "site-packages")]
    command = [sys.executable, "-m", "uv", "pip", "install", "--quiet", *target, "--requirements", "-"]
    subprocess.run(command, input=wanted.encode(), check=True)
    done.write_text(wanted, "utf-8")


def _make_prefix() -> None:
    """Windows 10, with two of its libraries that Wine 8 lacks or gets wrong. Neither goes into the app."""
    if (done := PREFIX / "made").exists():
        return
    if run("winecfg", "-v", "win10"):
        sys.exit(f"Wine could not make its prefix in {PREFIX}.")
    system = PREFIX / "drive_c" / "windows" / "system32"
    (system / "ucrtbase.dll").unlink()
    shutil.copy(PYTHON / "ucrtbase.dll", system)  # NumPy crashes on Wine's own
    if not (library := system / "bcryptprimitives.dll").exists():
        # Extensions written in Rust take random bytes from it. An older function does the same job.
        exports = PREFIX / "bcryptprimitives.def"
        exports.write_text("EXPORTS ProcessPrng = advapi32.SystemFunction036\n", "ascii")
        subprocess.run(["x86_64-w64-mingw32-ld", "--dll", "--entry=0", exports, "-o", library], check=True)
    done.touch()
