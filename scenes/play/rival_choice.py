"""Choosing a level of the ladder: each rival's button, and what is said of it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.bots import OPPONENTS
from game.bots.ratings import rating_of
from game.core.words import Words
from scenes.ui.boxes import around, columns, part
from scenes.ui.widgets import Option
from sprites.render.canvas import Canvas
from sprites.rivals.portraits import PORTRAIT_SIDE, portrait
from sprites.ui import panels, theme
from sprites.ui.panels import draw_outline, draw_panel
from sprites.ui.text import Style, write

RANK_BADGE = panels.NIGHT._replace(rim=theme.CREAM)


def rank_of(level: str) -> int:
    return OPPONENTS.index(level) + 1


def level_word(words: Words, level: str) -> str:
    return words(f"rivals.{level}.level").capitalize()


def heading(words: Words, level: str) -> str:
    return words("rivals.heading", name=words(f"rivals.{level}.name"), animal=words(f"rivals.{level}.animal"))


def rating_line(words: Words, game: str, level: str) -> str:
    """Empty until the level has been measured."""
    found = rating_of(game, level)
    return words("rivals.rating", rating=found.rating) if found else ""


def description(words: Words, game: str, level: str) -> str:
    """All but its name, on a few lines."""
    word = words(f"rivals.{level}.level")
    lines = [words("rivals.rank", rank=rank_of(level), ranks=len(OPPONENTS), level=word)]
    lines.append(words(f"rivals.{level}.about"))
    if found := rating_of(game, level):
        lines.append(words("rivals.measured", rating=found.rating, count=found.games))
    return "\n".join(lines)


@dataclass(kw_only=True)
class RivalOption(Option):
    """A rival's portrait with its rank, over its label if it has one."""

    level: str

    def draw_face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        if self.label:
            style = Style(theme.SMALL, ink, theme.HEAVY, "centre", wraps=False)
            write(canvas, self.label, part(rect, 4, -36, -4, 30), style)
        face = part(rect, 0, 4, 0, -38) if self.label else rect
        side = min(face.size) - 8
        if self.chosen:
            draw_outline(canvas, rect, theme.BRIGHT_TEAL, 1, self.radius)
        with canvas.faded(0.5 if self.why_not else 1):
            draw_ranked(canvas, self.level, around(face.center, (side, side)))


def rival_options(
    key: str, places: list[FRect], chosen: str | None, choose: Callable[[str], object]
) -> list[RivalOption]:
    return [
        RivalOption(f"{key}:{level}", place, partial(choose, level), level=level, chosen=level == chosen)
        for level, place in zip(OPPONENTS, places, strict=True)
    ]


def draw_ranked(canvas: Canvas, level: str, square: FRect) -> None:
    canvas.show(portrait(level), square.center, square.width / PORTRAIT_SIDE)
    badge = around((square.left + 10, square.bottom - 10), (26, 26))
    draw_panel(canvas, badge, RANK_BADGE, 13)
    figure = Style(theme.SMALL, RANK_BADGE.ink, theme.HEAVY, "centre", wraps=False, is_scaled=False)
    write(canvas, str(rank_of(level)), badge, figure)


def draw_rungs(canvas: Canvas, rect: FRect, level: str, ink: str) -> None:
    """Rising bars, filled as far as its rank."""
    for rung, bar in enumerate(columns(rect, len(OPPONENTS), 4), 1):
        height = round(rect.height * (rung + 2) / (len(OPPONENTS) + 2))
        centre, alpha = (bar.centerx, bar.bottom - height / 2), 1 if rung <= rank_of(level) else 0.25
        canvas.show(panels.block(round(bar.width), height, ink), centre, 1, alpha)
