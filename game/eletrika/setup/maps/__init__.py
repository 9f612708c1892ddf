"""Boards drawn in Tiled. `docs/maps.md` is the guide for whoever draws one."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from game.core.game import Maps
from game.core.setup import Setup
from game.eletrika.grid import SOURCE, cell_name
from game.eletrika.setup.maps.palette import CUSTOM_NAME, SHIPPED, SHIPPED_NAME
from game.eletrika.setup.start import start


def read_map(path: Path, setup: Setup) -> Mapping[str, Any]:
    # pytmx imports pygame, which prints a greeting, and which the rules and the bots must do without.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.eletrika.setup.maps.reading import playable_position

    return playable_position(path, setup)


def write_landscape(path: Path, setup: Setup, tilesets: Path | None) -> None:
    from game.eletrika.setup.maps.writing import write_map

    position = setup.position or {}
    laid = {cell_name(cell): [*edges] for cell, edges in start(setup).terrain.tiles.items() if cell != SOURCE}
    terrain = {
        "tiles": laid | position.get("tiles", {}),
        "source_rotation": position.get("source_rotation", 0),
        "round": 0,
    }
    palette = tilesets / CUSTOM_NAME if tilesets else SHIPPED / SHIPPED_NAME
    write_map(path, terrain, setup.components, tilesets=palette)


MAPS = Maps(suffix=".tmx", read=read_map, write=write_landscape, landscapes=SHIPPED / "landscapes")
