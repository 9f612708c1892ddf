"""Opening the pile's display and turning its pages."""

import math
from functools import partial

import pygame as pg

from scenes.eletrika.draw.unseen import UnseenTiles, display_rect
from scenes.eletrika.model.model import EletrikaModel
from scenes.eletrika.model.places import PILE_KEY
from scenes.eletrika.model.unseen import Pile, pages_of
from scenes.eletrika.text.unseen import heading_of, whereabouts
from scenes.table.intents import Intents
from scenes.ui.boxes import part
from scenes.ui.widgets import Widget, round_button, stepper
from sprites.ui import theme


def pile_widget(model: EletrikaModel) -> Widget:
    rect, press = model.layout.stack, partial(toggle, model)
    if model.view.setup_tile:  # it lies on the pile, and is there to be picked up
        rect = part(rect, 0, model.layout.slot_rect(None).bottom - rect.top, 0, 0)
    return Widget("unseen", rect, press, subject=Pile(), shortcut=PILE_KEY, is_tab_stop=False)


def display_widgets(model: EletrikaModel) -> list[Widget]:
    """A piece in the hand needs the whole map, so the display waits until it is put down."""
    display, words, sees_all = model.pile_display, model.ui.words, model.client.sees_all
    if not is_showing(model):
        return []
    pages = pages_of(model.view, sees_all)
    page = pages[number := min(display.page, len(pages) - 1)]
    rect, close = display_rect(model.layout.map, page), partial(toggle, model)
    widgets: list[Widget] = [
        UnseenTiles(
            "unseen:tiles",
            rect,
            close,
            title=words(f"eletrika_table.unseen.{'true_order' if sees_all else 'title'}"),
            page=page,
            headings=[heading_of(group, words) for group in page],
            note=whereabouts(model),
            is_tab_stop=False,
        )
    ]
    if len(pages) > 1:
        where = words("app.page", page=number + 1, pages=len(pages))
        turn = partial(_turn_page, model, number, len(pages))
        previous, caption, following = stepper(
            "unseen", part(rect, -340, 12, 270, 40), where, turn, theme.CREAM
        )
        previous.shortcut, caption.key, following.shortcut = pg.K_COMMA, "unseen:page", pg.K_PERIOD
        previous.tip, following.tip = (words(f"eletrika_table.unseen.{way}") for way in ("previous", "next"))
        widgets += previous, caption, following
    if display.is_pinned:
        corner = rect.right - 34, rect.top + 32
        widgets.append(round_button("unseen:close", corner, close, "close", words("app.close"), PILE_KEY))
    return widgets


def is_showing(model: EletrikaModel) -> bool:
    return model.pile_display.is_open and model.hand.thing is None


def toggle(model: EletrikaModel) -> None:
    display = model.pile_display
    display.is_pinned, display.page = not display.is_pinned, 0
    display.hovered_for = -math.inf  # or it would stay open under the pointer that has just closed it


def close_on_escape(model: EletrikaModel, event: pg.Event) -> Intents | None:
    if (
        event.type == pg.KEYDOWN
        and event.key == pg.K_ESCAPE
        and model.pile_display.is_pinned
        and is_showing(model)
    ):
        toggle(model)
        return []
    return None


def follow_hover(model: EletrikaModel, seconds: float) -> None:
    is_hovered = model.hover == Pile() and model.ui.is_pointing
    display = model.pile_display
    display.hovered_for = display.hovered_for + seconds if is_hovered else 0


def _turn_page(model: EletrikaModel, page: int, pages: int, by: int) -> None:
    model.pile_display.page = (page + by) % pages
