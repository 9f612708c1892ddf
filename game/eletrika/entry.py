"""Eletrika in the catalog. It is not in `__init__`, so that importing one part does not import all."""

from functools import partial

from game.bots import OPPONENTS
from game.core.game import Game
from game.eletrika import bots
from game.eletrika.components import Components
from game.eletrika.plain import PLAIN
from game.eletrika.setup.changes import changes
from game.eletrika.setup.deal import shuffle
from game.eletrika.setup.describe import position_of
from game.eletrika.setup.editing import EDITING
from game.eletrika.setup.maps import MAPS
from game.eletrika.setup.start import start
from game.eletrika.teaching.coaching import COACHING
from game.eletrika.teaching.places import PARTS, places
from game.eletrika.teaching.puzzling import PUZZLING

GAME = Game(
    Components,
    shuffle,
    start,
    position_of,
    PLAIN,
    bots={level: partial(bots.create, level) for level in OPPONENTS},
    bot_versions=dict.fromkeys(OPPONENTS, 4) | dict.fromkeys(("sharp", "strong", "hard"), 3),
    coaching=COACHING,
    puzzling=PUZZLING,
    editing=EDITING,
    changes=changes,
    maps=MAPS,
    places=places,
    parts=PARTS,
    short_game=lambda components: {"rules": {"short_game": True}},
    analyse=bots.analyse,
    outlook=bots.outlook,
)
