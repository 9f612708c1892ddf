"""YAML files as documents."""

from pathlib import Path
from typing import Any

import yaml

from game.errors import BadInput
from game.files.documents import Document, Trail

Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_yaml(path: Path) -> Document:
    places: dict[Trail, str] = {}

    def note(node: Any, trail: Trail, line: int) -> None:
        places[trail] = f"{path}, line {line + 1}"
        if isinstance(node, yaml.MappingNode):
            for key, value in node.value:
                note(value, (*trail, str(key.value)), key.start_mark.line)
        elif isinstance(node, yaml.SequenceNode):
            for index, value in enumerate(node.value):
                note(value, (*trail, index), value.start_mark.line)

    try:
        loader = Loader(path.read_text(encoding="utf-8-sig"))
        root = loader.get_single_node()
        note(root, (), 0)
        return Document(root and loader.construct_document(root), str(path), places)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise BadInput(f"{path}, line {line}: this is not valid YAML ({error.problem})") from None
    except (OSError, ValueError, yaml.YAMLError) as error:
        raise BadInput(f"{path}: cannot be read ({str(error).splitlines()[0]})") from None
