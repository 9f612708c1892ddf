"""PyInstaller's recipe for all three systems. `python -m shipping` makes its pictures and icons first."""

import sys
from importlib import metadata
from pathlib import Path

sys.path.insert(0, str(Path(SPECPATH).parent))

from game.version import VERSION
from shipping import HERE, ICONS, PAINTED, ROOT, contents, notices
from sprites.render import baker, shipped

analysis = Analysis(
    [HERE / "start.py"],
    pathex=[str(ROOT)],
    hiddenimports=contents.modules(),
    excludes=contents.excluded_modules(),
    module_collection_mode=dict.fromkeys(contents.LOOSE_PACKAGES, "pyc"),
)
# As pip installs it, so that an outside bot can `import megawatt`.
analysis.pure.append(("megawatt", str(ROOT / "game" / "installed" / "__init__.py"), "PYMODULE"))
archive = PYZ(analysis.pure)

found = [*analysis.binaries, *analysis.datas]
wanted = contents.wanted(name for name, _, _ in found)
files = [entry for entry in found if entry[0] in wanted]
licences = Path(workpath) / "licences"
libraries = [Path(name) for name, _, kind in files if kind == "BINARY"]
notices.write(licences, [*contents.distributions(), metadata.distribution("pyinstaller")], libraries)


def add(paths, source, target):
    files.extend((str(target / path.relative_to(source)), str(path), "DATA") for path in paths)


add(contents.our_files(), ROOT, Path())
add(PAINTED.iterdir(), PAINTED, shipped.FOLDER.relative_to(ROOT) / baker.edition())
add(licences.rglob("*.txt"), licences, Path("licences"))


def program(name, **options):
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, upx=False, **options)


def windows_program(name, description, console):
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    fields = {"ProductName": "Megawatt", "FileDescription": description, "OriginalFilename": f"{name}.exe"}
    fields |= dict.fromkeys(("ProductVersion", "FileVersion"), VERSION)
    english = info.StringTable("040904B0", [info.StringStruct(*field) for field in fields.items()])
    translations = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])
    version = info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([english]), translations])
    return program(name, console=console, icon=str(ICONS / "megawatt.ico"), version=version)


if sys.platform == "win32":
    programs = [
        windows_program("Megawatt", "Megawatt", console=False),
        windows_program("megawatt-cli", "Megawatt's commands", console=True),
    ]
else:
    programs = [program("Megawatt", console=sys.platform != "darwin")]

folder = COLLECT(*programs, files, name="Megawatt", upx=False)
(Path(folder.name) / "Credits.txt").write_text(notices.credits(), "utf-8")

if sys.platform == "darwin":
    # SDL turns a record that is opened with the app into a dropped file.
    record = {
        "CFBundleTypeName": "Megawatt record",
        "CFBundleTypeRole": "Viewer",
        "LSHandlerRank": "Alternate",
        "LSItemContentTypes": ["public.json"],
    }
    BUNDLE(
        folder,
        name="Megawatt.app",
        icon=str(ICONS / "megawatt.icns"),
        bundle_identifier="megawatt.Megawatt",
        version=VERSION,
        info_plist={
            "CFBundleVersion": VERSION,
            "CFBundleDocumentTypes": [record],
            "CFBundleLocalizations": ["en", "pt-BR"],
            "LSApplicationCategoryType": "public.app-category.board-games",
            "NSHighResolutionCapable": True,
            "NSLocalNetworkUsageDescription": "To find and host tables on your network.",
        },
    )
