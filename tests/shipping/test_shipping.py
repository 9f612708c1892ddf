"""What can be checked without building: `make test` never builds an app."""

import json
import os
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import pytest
from PIL import Image

from game import catalog
from scenes import catalog as screens
from scenes.app.preload import SCREENS
from shipping import HERE, ROOT, contents, icons, notices, tools


def test_modules_that_only_a_string_or_an_outside_bot_names_are_bundled():
    by_string = {*SCREENS, *screens.GAMES.values(), *(f"game{entry}" for entry in catalog.GAMES.values())}
    bundled, excluded = set(contents.modules()), set(contents.excluded_modules())
    assert by_string | {"numpy", "yaml", "statistics", "concurrent.futures.thread"} <= bundled
    assert {"pytest", "PIL", "tkinter", "readline"} <= excluded
    assert not {module.partition(".")[0] for module in bundled} & excluded


def test_a_compiled_library_is_bundled_whole_and_a_late_import_is_checked():
    bundled, files = contents.modules(), metadata.files("openskill")
    shared = {file.name.partition(".")[0] for file in files if "__mypyc" in file.name}
    assert shared <= {*bundled} and (not shared or "openskill.models.weng_lin.common" in bundled)
    assert any(module.startswith("openskill") for module in contents.library_imports())


def test_an_app_takes_every_file_of_data_and_the_painters_sources():
    files = {path.relative_to(ROOT).as_posix() for path in contents.our_files()}
    assert {"sounds/win.ogg", "sprites/decor/emblem.py", "data/maps/template.tmx"} <= files
    assert not [file for file in files if file.endswith(".pyc")]


def test_an_app_leaves_out_the_systems_libraries_and_second_copies_of_pygames():
    kept = {"pygame/SDL2.dll", "libpng16-16.dll", "pygame_ce.libs/libSDL2.so", "libSDL2.so"}
    assert contents.wanted({*kept, "SDL2.dll", "ucrtbase.dll", "pygame/freesansbold.ttf"}) == kept


def test_every_required_package_and_what_it_needs_has_its_licence_in_the_app(tmp_path):
    distributions = contents.distributions()
    notices.write(tmp_path / "out", distributions, [Path("pygame_ce.libs/libSDL2_ttf-2-284e37d6.0.so.0")])
    index = (tmp_path / "out" / "README.txt").read_text("utf-8")
    assert {"pygame-ce", "pydantic_core"} <= {each.name for each in distributions}
    for name in ("Python", "Nunito", *(each.name for each in distributions)):
        assert f"{name}.txt" in index
        assert (tmp_path / "out" / f"{name}.txt").stat().st_size > 200
    for words in ("libraries/sdl2_ttf.txt", "unofficial", "não é oficial", "Phil Walker-Harding"):
        assert words in index


@pytest.mark.parametrize(
    ("library", "text"),
    [
        ("libz.so.1", "zlib"),
        ("SDL2.dll", "sdl2"),
        ("libopusfile.0.dylib", "opusfile"),
        ("Python", "python-parts"),
    ],
)
def test_a_library_is_known_by_its_name_on_any_system(library, text):
    assert notices.text_for(library) == text


def test_every_licence_that_is_named_is_there():
    assert {*notices.LIBRARIES.values()} <= {file.stem for file in notices.TEXTS.iterdir()}


def test_a_library_or_a_package_with_no_licence_stops_the_build(tmp_path):
    with pytest.raises(SystemExit, match="libzstd"):
        notices.write(tmp_path / "out", [], [Path("libzstd.so.1")])
    (about := tmp_path / "bare-1.dist-info").mkdir()
    (about / "METADATA").write_text("Name: bare\nVersion: 1\n")
    with pytest.raises(SystemExit, match="bare"):
        notices.write(tmp_path / "out", [metadata.PathDistribution(about)], [])


def test_what_is_compiled_into_a_wheel_is_named_after_its_licence(tmp_path):
    (bills := tmp_path / "fast-1.dist-info" / "sboms").mkdir(parents=True)
    part = {"name": "pyo3", "version": "0.30", "licenses": [{"expression": "MIT"}]}
    files = {"METADATA": "Name: fast\nVersion: 1\n", "LICENSE": "Ours", "_fast.so": ""}
    for name, text in (files | {"sboms/rust.json": json.dumps({"components": [part]})}).items():
        (bills.parent / name).write_text(text)
        with (bills.parent / "RECORD").open("a") as record:
            print(f"fast-1.dist-info/{name},,", file=record)
    notices.write(tmp_path / "out", [metadata.PathDistribution(bills.parent)], [])
    text = (tmp_path / "out" / "fast.txt").read_text("utf-8")
    assert text.index("Ours") < text.index("pyo3 0.30 MIT")


def test_all_missing_programs_are_named_with_their_packages(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SystemExit, match=r"(?s)wine64.*nsis"):
        tools.require("wine", "makensis")


def test_the_icons_have_the_sizes_that_each_system_asks_for(tmp_path):
    icons.draw(tmp_path)
    with Image.open(tmp_path / "megawatt.ico") as windows, Image.open(tmp_path / "megawatt.icns") as mac:
        assert {(16, 16), (32, 32), (48, 48), (256, 256)} <= windows.info["sizes"]
        assert mac.size == (1024, 1024)


@pytest.mark.skipif(sys.platform != "linux", reason="the launcher entry is Linux's")
def test_the_launcher_entry_names_the_folder_as_its_specification_asks(tmp_path):
    (folder := tmp_path / 'meus jogos é 100% "$5"').mkdir()
    for name in ("add-to-menu.sh", "megawatt.desktop"):
        shutil.copy(HERE / name, folder)
    variables = os.environ | {"XDG_DATA_HOME": str(tmp_path)}
    subprocess.run([folder / "add-to-menu.sh"], env=variables, check=True)
    entry = tmp_path / "applications" / "megawatt.desktop"
    assert [line for line in entry.read_text("utf-8").splitlines() if line.startswith(("Icon", "Exec"))] == [
        f"Icon={folder}/megawatt.png",
        rf'Exec="{tmp_path}/meus jogos é 100%% \\"\\$5\\"/Megawatt" %f',
    ]
    subprocess.run([folder / "add-to-menu.sh", "--remove"], env=variables, check=True)
    assert not entry.exists()
