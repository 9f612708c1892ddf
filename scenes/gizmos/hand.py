"""The hand at this table, where the arrows exchange a held card for its neighbour."""

from typing import TYPE_CHECKING

import pygame as pg

from scenes.table.hand import Hand
from scenes.ui.controls import ARROWS

if TYPE_CHECKING:
    from scenes.gizmos.table import GizmosTable


class BrowsingHand(Hand):
    def __init__(self, table: "GizmosTable") -> None:
        super().__init__(table.targets, table.drop, table.put_back)
        self._gestures = table.gestures

    def _key(self, event: pg.Event) -> bool:
        if event.key in ARROWS and self._gestures.browse(ARROWS[event.key]):
            self.by_keyboard = True
            return True
        return super()._key(event)
