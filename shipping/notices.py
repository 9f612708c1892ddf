"""The credits, and the licences of all that an app bundles. A library with none stops the build."""

import json
import platform
import re
import shutil
import sys
import sysconfig
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from importlib.metadata import Distribution
from pathlib import Path

from game import catalog
from game.core.words import LANGUAGES, Words
from game.version import VERSION
from shipping import HERE, ROOT

TEXTS = HERE / "licences"
LICENCE_FILE = re.compile(r"(\.dist-info/(licenses/|licen[cs]e|copying|notice)|/LGPL\.txt$)", re.IGNORECASE)
NATIVE_CODE = (".so", ".pyd")
LINKED_IN = "Inside cryptography, OpenSSL: libraries/openssl.txt"

# Native libraries that come with no licence, in pygame-ce or from the system: how a file's name begins,
# after any "lib", and the text in `TEXTS`.
LIBRARIES = {
    **{name: name for name in ("brotli", "expat", "ffi", "flac", "freetype", "harfbuzz", "jpeg", "lzma")},
    **{name: name for name in ("opus", "opusfile", "png", "portmidi", "tiff", "wavpack", "webp", "xmp")},
    **{name: name for name in ("sdl2", "sdl2_image", "sdl2_mixer", "sdl2_ttf", "zlib")},
    **dict.fromkeys(("asound", "fluidsynth", "mpg123", "sndfile"), "lgpl-2.1"),
    **dict.fromkeys(("ogg", "vorbis"), "ogg-vorbis"),
    **dict.fromkeys(("ssl", "crypto"), "openssl"),
    **dict.fromkeys(("vcruntime", "msvcp"), "visual-c"),
    **dict.fromkeys(("python", "mpdec"), "python-parts"),
    "sqlite3": "sqlite",
    "sharpyuv": "webp",
    "bz2": "bzip2",
    "z.": "zlib",
}


def credits() -> str:
    """In every language."""
    paragraphs = [f"Megawatt {VERSION}"]
    for words in map(Words, LANGUAGES):
        for game in catalog.GAMES:
            who = (words(f"{game}_table.{key}") for key in ("designer", "publisher"))
            paragraphs.append(" · ".join([game.capitalize(), *who]))
        paragraphs.append(words("desktop.credits.unofficial"))
    return "\n\n".join(textwrap.fill(paragraph, 100) for paragraph in paragraphs) + "\n"


def write(folder: Path, distributions: Sequence[Distribution], libraries: Iterable[Path]) -> None:
    """`libraries` are the native ones that were collected, less Python's extension modules."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(TEXTS, folder / "libraries")  # all, since some are linked into others
    shutil.copyfile(_pythons_licence(), folder / "Python.txt")
    shutil.copyfile(ROOT / "sprites" / "fonts" / "OFL.txt", folder / "Nunito.txt")
    index = [f"Python {platform.python_version()}: Python.txt", "The font Nunito: Nunito.txt"]
    index += [_copy_licences(each, folder) for each in distributions]

    # Every wheel but pygame-ce's accounts for the libraries inside it.
    wheels = (each for each in distributions if each.name != "pygame-ce")
    covered = {file.name for each in wheels for file in each.files or ()}
    others = sorted({library.name for library in libraries} - covered, key=str.lower)
    index += ["", LINKED_IN, *(f"{name}: libraries/{text_for(name)}.txt" for name in others)]
    heading = "What this app bundles, and where each licence is."
    (folder / "README.txt").write_text("\n".join([credits(), heading, "", *index, ""]), "utf-8")


def text_for(library: str) -> str:
    name = library.lower().removeprefix("lib")
    if not (matches := [start for start in LIBRARIES if name.startswith(start)]):
        sys.exit(f"No licence is known for {library}: add it to {TEXTS}, and to LIBRARIES in {__file__}.")
    return LIBRARIES[max(matches, key=len)]


def _copy_licences(distribution: Distribution, folder: Path) -> str:
    """Returns its line of the index."""
    name, about = distribution.name, distribution.metadata
    if not (files := [file for file in distribution.files or () if LICENCE_FILE.search(file.as_posix())]):
        sys.exit(f"The package {name} comes with no licence file.")
    texts = [
        f"==== {file.as_posix()}\n\n{Path(file.locate()).read_text('utf-8', 'replace')}\n" for file in files
    ]
    if parts := sorted(set(_compiled_parts(distribution))):
        texts += ["==== Compiled into it, each under its own licence\n", *parts, ""]
    (folder / f"{name}.txt").write_text("\n".join(texts), "utf-8")
    links = [*about.get_all("Project-URL", []), *about.get_all("Home-page", [])]
    links = [link for link in links if "http" in link]
    source = max(links, key=lambda link: bool(re.match("source|repo|github|code", link, re.I)), default="")
    return f"{name} {distribution.version}: {name}.txt  {source.rpartition(' ')[2]}".strip()


def _compiled_parts(distribution: Distribution) -> Iterator[str]:
    """From a native wheel's bill of materials. One written in Rust has dozens, and none of their texts."""
    files = distribution.files or []
    if not any(file.suffix in NATIVE_CODE for file in files):
        return
    for bill in (file for file in files if file.parent.name == "sboms"):
        for part in json.loads(bill.read_text("utf-8")).get("components", ()):
            licences = (each.get("expression", "") for each in part.get("licenses", ()))
            yield " ".join([part["name"], part.get("version", ""), *licences, part.get("author", "")]).strip()


def _pythons_licence() -> Path:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    found = [file for folder in folders for file in folder.glob("LICENSE*.txt")]
    return found[0] if found else sys.exit(f"This Python has no licence file in {folders[1]}.")
