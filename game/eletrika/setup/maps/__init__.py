"""Boards drawn in Tiled. `docs/maps.md` is the guide for whoever draws one."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from game.core.game import Maps
from game.core.setup import Setup
from game.eletrika.setup.maps.palette import SHIPPED


def read_map(path: Path, setup: Setup) -> Mapping[str, Any]:
    # pytmx imports pygame, which prints a greeting, and which the rules and the bots must do without.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.eletrika.setup.maps.reading import playable_position

    return playable_position(path, setup)


MAPS = Maps(suffix=".tmx", read=read_map, landscapes=SHIPPED / "landscapes")
