"""The sets that can be scored, as buttons and as lights on the map."""

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import pygame as pg
from pygame import FRect, Vector2

from game.core.words import Words
from game.eletrika.actions import Score
from game.eletrika.view import SetValue
from scenes.eletrika.model.layout import OFFERS_SHOWN
from scenes.table.announcements import draw_tag
from scenes.ui.boxes import part
from scenes.ui.widgets import Button, Widget, round_button
from sprites.eletrika.hexagon import centre_of
from sprites.eletrika.pieces.structures import structure_icon
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.text import Style, write

if TYPE_CHECKING:
    from scenes.eletrika.table import EletrikaTable


@dataclass(kw_only=True)
class OfferButton(Button):
    kinds: list[str]

    def draw_face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        step = min(44, 116 / len(self.kinds))
        for place, kind in enumerate(self.kinds):
            canvas.show(
                structure_icon(kind), (rect.left + 8 + (place + 0.5) * step, rect.centery), step / 100
            )
        write(
            canvas, self.note, part(rect, 120, 4, -12, 22), Style(theme.SMALL, ink, theme.EXTRABOLD, "right")
        )
        write(canvas, self.label, part(rect, 120, 24, -12, -2), Style(theme.LARGE, ink, theme.HEAVY, "right"))


class Offers:
    def __init__(self, table: "EletrikaTable") -> None:
        self._table = table
        self._all = table.choices.offers if table.can_act else []
        self.chosen = 0  # the number of the set that is lit, and that S scores
        self._attended: str | None = None
        self._was_stepped_to = False

    def update(self) -> None:
        """Looking at a set's button chooses it."""
        if self._table.attention != self._attended:
            self._attended = self._table.attention
            self.chosen = self._shown().get(self._attended or "", self.chosen)

    def widgets(self) -> list[Widget]:
        table, words = self._table, self._table.app.words
        widgets: list[Widget] = []
        for (key, number), rect in zip(self._shown().items(), table.layout.offers, strict=False):
            action, value = self._all[number]
            widgets.append(
                OfferButton(
                    key,
                    rect,
                    partial(table.attempt, action, rect),
                    kinds=sorted(table.view.structures[cell].kind for cell in action.cells),
                    label=f"+{value.total} MW",
                    note=words("eletrika_table.score"),
                    skin=panels.GOLD if number == self.chosen else panels.PAPER,
                    tip=sum_in_words(value, words),
                    shortcut=pg.K_s if number == self.chosen else None,
                    sound=None,
                )
            )
        if len(self._all) > (1 if table.hand.by_keyboard else OFFERS_SHOWN):
            tip = words("eletrika_table.more_sets", count=len(self._all))
            widgets.append(
                round_button("more sets", table.layout.more_offers, self._move_on, "next", tip, pg.K_d)
            )
        return widgets

    @property
    def lit(self) -> tuple[Score, SetValue] | None:
        table = self._table
        if (
            not self._all
            or table.hand.thing is not None
            or table.gestures.ghost
            or table.timeline.awaited("power")
        ):
            return None
        return self._all[self.chosen]

    @property
    def is_examined(self) -> bool:
        table = self._table
        return table.attention in self._shown() or (self._was_stepped_to and table.hand.by_keyboard)

    def draw_under_pieces(self, canvas: Canvas) -> None:
        if lit := self.lit:
            self._table.landscape.draw_rings(canvas, lit[0].cells, theme.GOLD)
            self._table.landscape.draw_edges(canvas, lit[1].forest_edges)

    def draw_over_pieces(self, canvas: Canvas) -> None:
        table = self._table
        if not (lit := self.lit) or not self.is_examined or table.timeline.is_busy:
            return
        for cell in lit[0].cells:
            if forest := table.view.forest_at(cell)[0]:
                # Corners are always grass, so there it hides neither the trees that it counts nor the pieces.
                at = table.camera.on_screen(centre_of(cell) + Vector2(0, 70))
                draw_tag(canvas, f"+{forest}", at, panels.PAPER, theme.SMALL)

    @property
    def _first_shown(self) -> int:
        return self.chosen - self.chosen % OFFERS_SHOWN

    def _shown(self) -> dict[str, int]:
        return {
            f"set:{number}": number for number in range(len(self._all))[self._first_shown :][:OFFERS_SHOWN]
        }

    def _move_on(self) -> None:
        """A key goes to the next set; the pointer can reach all that show, so it turns the page."""
        self._was_stepped_to = self._table.hand.by_keyboard
        following = self.chosen + 1 if self._was_stepped_to else self._first_shown + OFFERS_SHOWN
        self.chosen = following if following < len(self._all) else 0


def set_name(size: int, identical: bool, words: Words) -> str:
    return words("eletrika.set.identical" if identical else "eletrika.set.different", count=size)


def sum_in_words(value: SetValue, words: Words) -> str:
    parts = {
        set_name(value.size, value.identical, words): value.base,
        words("eletrika.part.forests"): value.forest,
        words("eletrika.part.demand"): value.demand,
    }
    return "\n".join(f"{name}: +{points} MW" for name, points in parts.items() if points)
