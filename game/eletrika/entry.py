"""Eletrika in the catalog. It is not in `__init__`, so that importing one part does not import all."""

from game.base import Game
from game.eletrika.bots.easy import EasyBot
from game.eletrika.bots.hard import HardBot
from game.eletrika.bots.medium import MediumBot
from game.eletrika.coaching import COACHING
from game.eletrika.components import Components
from game.eletrika.maps import MAPS
from game.eletrika.places import places
from game.eletrika.start import shuffle, start

GAME = Game(
    Components,
    shuffle,
    start,
    bots={"easy": EasyBot, "medium": MediumBot, "hard": HardBot},
    coaching=COACHING,
    maps=MAPS,
    places=places,
    short_game=lambda components: {"rules": {"short_game": True}},
)
