"""Eletrika in the catalog. It is not in `__init__`, so that importing one part does not import all."""

from game.core.game import Game
from game.eletrika.bots.easy import EasyBot
from game.eletrika.bots.hard import HardBot
from game.eletrika.bots.medium import MediumBot
from game.eletrika.components import Components
from game.eletrika.plain import PLAIN
from game.eletrika.setup.changes import changes
from game.eletrika.setup.deal import shuffle
from game.eletrika.setup.maps import MAPS
from game.eletrika.setup.start import start
from game.eletrika.teaching.coaching import COACHING
from game.eletrika.teaching.places import places

BOTS: dict[str, type] = {
    **dict.fromkeys(("novice", "easy", "casual"), EasyBot),
    **dict.fromkeys(("medium", "sharp"), MediumBot),
    **dict.fromkeys(("strong", "hard", "expert"), HardBot),
}

GAME = Game(
    Components,
    shuffle,
    start,
    PLAIN,
    bots=BOTS,
    bot_versions=dict.fromkeys(BOTS, 1),
    coaching=COACHING,
    changes=changes,
    maps=MAPS,
    places=places,
    short_game=lambda components: {"rules": {"short_game": True}},
)
