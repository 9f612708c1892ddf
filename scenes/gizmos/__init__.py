"""The table of Gizmos."""

from scenes.catalog import Screens
from scenes.gizmos.book import rule_book
from scenes.gizmos.table import GizmosTable
from sprites.gizmos.emblem import cover, logo

SCREENS = Screens(GizmosTable, cover(), logo(), rule_book)
