"""Eletrika's table."""

from scenes.catalog import Screens
from scenes.eletrika.book import rule_book
from scenes.eletrika.table import EletrikaTable
from sprites.eletrika.emblem import cover, logo
from sprites.eletrika.tileset import write_tileset

SCREENS = Screens(
    EletrikaTable,
    cover(),
    logo(),
    rule_book,
    house_rules={
        "short_game": (False, True),
        "substation_required": (False, True),
        "plants_need_water": (False, True),
        "cities_avoid_towers": (False, True),
        "sets_per_turn": (1, 2),
    },
    write_tileset=write_tileset,
)
