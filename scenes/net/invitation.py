"""The button that copies a table's invitation, and the words by which the table is known."""

import pygame as pg
from pygame import FRect

from scenes.net.stay import Stay
from scenes.ui.widgets import Button
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.panels import draw_panel
from sprites.ui.text import Style, write


def copy_button(stay: Stay, rect: FRect) -> Button:
    app, invitation = stay.app, stay.link.invitation

    def copy() -> None:
        pg.scrap.put_text(str(invitation))
        app.tell(app.words("online.invitation.copied"), rect)

    return Button(
        "copy",
        rect,
        copy,
        label=app.words("online.invitation.copy"),
        sign="copy",
        size=theme.LARGE,
        why_not=None if invitation and invitation.secret else app.words("online.invitation.none"),
    )


def draw_table_words(canvas: Canvas, words: str, rect: FRect) -> None:
    """The few words by which two screens can be seen to mean the same host."""
    draw_panel(canvas, rect, panels.WELL, 10)
    write(canvas, words, rect.inflate(-24, -4), Style(30, theme.GOLD, theme.HEAVY, "centre", wraps=False))
