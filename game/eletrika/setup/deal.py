"""The order of the tiles, and of the bonus row."""

from collections.abc import Mapping
from typing import Any

from game.core.chance import Chance, stream
from game.core.setup import Setup
from game.eletrika.components import KINDS
from game.eletrika.setup.position import BonusRow
from game.files.documents import Model
from game.files.ids import Id


class Deal(Model):
    tiles: tuple[Id, ...]  # the open tiles, the reserve, then the pile from its top
    bonus: BonusRow


def shuffle(setup: Setup, chance: Chance | None = None) -> Mapping[str, Any]:
    chance = chance or Chance(stream(setup.seed, "eletrika deal"))
    return {"tiles": chance.shuffled(setup.components.tiles), "bonus": chance.shuffled(KINDS)}
