"""Gizmos in the catalog. It is not in `__init__`, so that importing one part does not import all."""

from functools import partial

from game.bots import OPPONENTS
from game.core.game import Game
from game.gizmos import bots
from game.gizmos.components import Components
from game.gizmos.plain import PLAIN
from game.gizmos.setup.changes import changes
from game.gizmos.setup.deal import shuffle
from game.gizmos.setup.describe import position_of
from game.gizmos.setup.editing import EDITING
from game.gizmos.setup.short_game import short_game
from game.gizmos.setup.start import start
from game.gizmos.teaching.coaching import COACHING
from game.gizmos.teaching.places import PARTS, places
from game.gizmos.teaching.puzzling import PUZZLING

GAME = Game(
    Components,
    shuffle,
    start,
    position_of,
    PLAIN,
    bots={level: partial(bots.create, level) for level in OPPONENTS},
    bot_versions=dict.fromkeys(OPPONENTS, 3) | {"expert": 5},
    coaching=COACHING,
    puzzling=PUZZLING,
    editing=EDITING,
    changes=changes,
    places=places,
    parts=PARTS,
    short_game=short_game,
    analyse=bots.analyse,
    outlook=bots.outlook,
)
