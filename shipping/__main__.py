"""python -m shipping app | app-windows | test-windows [PYTEST'S ARGUMENTS]"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from game.version import VERSION
from shipping import DIST, HERE, ICONS, ROOT, WORK, contents, wine
from shipping.tools import require


def app() -> list[Path]:
    """For the system that this runs on."""
    require(*{"linux": ["objdump"], "win32": ["makensis"]}.get(sys.platform, []))
    _draw()
    subprocess.run([sys.executable, *_freezing(sys.platform, DIST)], cwd=ROOT, check=True)
    program = DIST / "Megawatt" / ("megawatt-cli.exe" if sys.platform == "win32" else "Megawatt")
    subprocess.run([program, "--imports", *contents.library_imports()], check=True)
    return {"win32": _pack_windows, "darwin": _pack_macos}.get(sys.platform, _pack_linux)(DIST / "Megawatt")


def app_windows() -> list[Path]:
    require(*wine.PROGRAMS, "makensis")
    _draw()
    if wine.python(*_freezing("wine", DIST / "windows")):
        sys.exit("PyInstaller failed under Wine.")
    if wine.run(DIST / "windows" / "Megawatt" / "megawatt-cli.exe", "--imports", *contents.library_imports()):
        sys.exit("The app lacks a library.")
    return _pack_windows(DIST / "windows" / "Megawatt")


def _draw() -> None:
    from shipping import icons, pictures

    icons.draw(ICONS)
    pictures.paint_all()


def _freezing(system: str, out: Path) -> list[str]:
    """Python's arguments. The paths are relative, so that they mean the same under Wine."""
    spec, work, out = (
        path.relative_to(ROOT) for path in (HERE / "megawatt.spec", WORK / "frozen" / system, out)
    )
    options = ["--noconfirm", "--clean", "--log-level=WARN", f"--workpath={work}", f"--distpath={out}"]
    return ["-m", "PyInstaller", *options, str(spec)]


def _pack_linux(folder: Path) -> list[Path]:
    for file in (ICONS / "megawatt.png", HERE / "megawatt.desktop", HERE / "add-to-menu.sh"):
        shutil.copy(file, folder)
    return [_archive(folder, "Megawatt-linux", "xztar")]


def _pack_windows(folder: Path) -> list[Path]:
    installer = DIST / "Megawatt-setup.exe"
    values = {"VERSION": VERSION, "APP": folder, "ICONS": ICONS, "OUT": installer}
    options = [
        "-V2",
        "-WX",
        "-INPUTCHARSET",
        "UTF8",
        *(f"-D{name}={value}" for name, value in values.items()),
    ]
    variables = os.environ | {"LC_ALL": "C.UTF-8"}  # makensis reads paths by it
    subprocess.run(["makensis", *options, HERE / "installer.nsi"], env=variables, check=True)
    return [installer, _archive(folder, "Megawatt-windows", "zip")]


def _pack_macos(folder: Path) -> list[Path]:
    """With ditto, which keeps the links and the signature inside an app."""
    archive = DIST / "Megawatt-macos.zip"
    subprocess.run(["ditto", "-c", "-k", "--keepParent", folder.with_suffix(".app"), archive], check=True)
    return [archive]


def _archive(folder: Path, name: str, kind: str) -> Path:
    return Path(shutil.make_archive(str(DIST / name), kind, folder.parent, folder.name))


def main(arguments: list[str]) -> int | str | None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    match arguments:
        case ["app"]:
            downloads = app()
        case ["app-windows"]:
            downloads = app_windows()
        case ["test-windows", *options]:
            require(*wine.PROGRAMS)
            return wine.python("-m", "pytest", "-q", "-rfEs", "-o", "cache_dir=build/apps/pytest", *options)
        case _:
            return __doc__
    for path in downloads:
        print(f"{path.relative_to(ROOT)}: {path.stat().st_size / 1e6:.1f} MB")
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except subprocess.CalledProcessError as error:
        sys.exit(str(error))
