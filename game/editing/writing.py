"""Writing YAML as a person would, and never over what a person has written."""

import re
from collections.abc import Iterator
from contextlib import suppress
from io import StringIO
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import normalize

import yaml

from game.core.errors import BadInput, writing_to
from game.editing.editing import Data
from game.files.names import is_yaml, yaml_files
from game.files.text import read_text
from game.files.yaml_files import Loader
from game.storage.atomic import move, unique_name, write_atomically, write_new
from game.storage.home import home_folder

LONGEST_LINE, LONGEST_STEM = 110, 40
DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # names that Windows keeps for itself


class _Dumper(yaml.SafeDumper):
    """A list or a small mapping of plain values goes on one line."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_dict(self, data: Any) -> yaml.MappingNode:
        is_flat = not any(isinstance(value, dict) for value in data.values())
        return self.represent_mapping(
            "tag:yaml.org,2002:map", data, is_flat and len(str(data)) < LONGEST_LINE + 20
        )


_Dumper.add_representer(dict, _Dumper.represent_dict)


def text_of(data: Data) -> str:
    """Each key of the top on a line of its own."""
    node = _Dumper(StringIO(), default_flow_style=None, sort_keys=False).represent_data(data)
    assert isinstance(node, yaml.MappingNode)
    node.flow_style = False
    return str(yaml.serialize(node, Dumper=_Dumper, allow_unicode=True, width=2 * LONGEST_LINE))


def own_file(origin: Path | None, folder: Path) -> Path | None:
    """The one file that a draft may be saved over: its own, if that lies in the user's folder."""
    if origin is None or folder not in origin.parents:
        return None
    with suppress(BadInput):
        files = yaml_files(origin) if origin.is_dir() else [origin]
        return files[0] if len(files) == 1 and is_yaml(files[0]) else None
    return None


def has_comments(path: Path) -> bool:
    """The parser passes over comments, so they are the signs that no value accounts for."""
    try:
        text = read_text(path)
        values = (token.value for token in yaml.scan(text, Loader) if isinstance(token, yaml.ScalarToken))
        return text.count("#") > sum(value.count("#") for value in values)
    except (BadInput, yaml.YAMLError):
        return path.exists()


def write_over(path: Path, data: Data) -> Path:
    with writing_to(path.parent):
        write_atomically(path, text_of(data))
    return path


def write_beside(folder: Path, name: str, text: str) -> Path:
    """Under a name that is not yet taken."""
    with writing_to(folder):
        folder.mkdir(parents=True, exist_ok=True)
        for path in free_paths(folder, name, ".yaml"):
            with suppress(FileExistsError):
                write_new(path, text)
                break
    return path


def free_paths(folder: Path, name: str, suffix: str) -> Iterator[Path]:
    """Whatever the name holds, they lie in the folder itself."""
    stem = "-".join(re.findall(r"\w+", normalize("NFC", name).lower()))[:LONGEST_STEM]
    stem = stem if stem and not DEVICES.fullmatch(stem) else f"my-{stem}".strip("-")
    paths = (folder / f"{stem}{f'-{number}' if number > 1 else ''}{suffix}" for number in count(1))
    return (path for path in paths if not path.exists())


class Deleted(NamedTuple):
    """A file or a folder that has been moved to the home's `deleted`."""

    was_at: Path
    now_at: Path

    def bring_back(self) -> None:
        """Beside whatever has taken its name meanwhile."""
        old = self.was_at
        with writing_to(old):
            move(self.now_at, next(free_paths(old.parent, old.stem, old.suffix)) if old.exists() else old)


def delete(path: Path) -> Deleted:
    folder = home_folder() / "deleted"
    with writing_to(path):
        folder.mkdir(exist_ok=True)
        return Deleted(path, move(path, folder / f"{unique_name()}-{path.name}"))
