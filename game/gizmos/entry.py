"""Gizmos in the catalog. It is not in `__init__`, so that importing one part does not import all."""

from game.core.game import Game
from game.gizmos.bots.easy import EasyBot
from game.gizmos.bots.hard import HardBot
from game.gizmos.bots.medium import MediumBot
from game.gizmos.components import Components
from game.gizmos.plain import PLAIN
from game.gizmos.setup.changes import changes
from game.gizmos.setup.deal import shuffle
from game.gizmos.setup.short_game import short_game
from game.gizmos.setup.start import start
from game.gizmos.teaching.coaching import COACHING
from game.gizmos.teaching.places import places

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
    places=places,
    short_game=short_game,
)
