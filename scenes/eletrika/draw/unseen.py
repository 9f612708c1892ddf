"""The pile's display: the tiles that are still unseen or, for a client that sees all, their true order."""

from dataclasses import dataclass

from pygame import FRect

from scenes.eletrika.model.unseen import COLUMNS, TILE_SCALE, Entry, Page
from scenes.ui.boxes import around, part
from scenes.ui.widgets import Look, Widget
from sprites.eletrika.terrain.tiles import tile
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.panels import draw_heading, draw_panel
from sprites.ui.text import Style, write

CELL_WIDTH, ROW_HEIGHT = 84, 78
PADDING, TOP, HEADING, FOOT = 18, 56, 34, 58
FRAME = panels.DARK._replace(rim=theme.BRASS)
NUMBER = Style(19, theme.CREAM, theme.HEAVY, "centre", is_scaled=False)


def display_rect(area: FRect, page: Page) -> FRect:
    """In the area's corner that is nearest the pile, and as tall as the page needs."""
    width = COLUMNS * CELL_WIDTH + 2 * PADDING
    height = TOP + FOOT + sum(HEADING + len(group.rows) * ROW_HEIGHT for group in page)
    return part(area, -width - 6, 2, width, height)


@dataclass(kw_only=True)
class UnseenTiles(Widget):
    """A page of the display, with a heading for each of its groups."""

    title: str
    page: Page
    headings: list[str]
    note: str

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.keep_clear.append(self.rect)
        canvas.layer(self.key, self, self._draw)

    def _draw(self, canvas: Canvas) -> None:
        inside = self.rect.inflate(-2 * PADDING, 0)
        draw_panel(canvas, self.rect, FRAME)
        write(canvas, self.title, part(inside, 0, 10, 480, 42), Style(theme.LARGE, theme.CREAM, theme.HEAVY))
        top = inside.top + TOP
        for group, heading in zip(self.page, self.headings, strict=True):
            draw_heading(canvas, heading, FRect(inside.left, top + 2, inside.width, 26), theme.MIST)
            top += HEADING
            well = FRect(inside.left - 6, top - 4, inside.width + 12, len(group.rows) * ROW_HEIGHT + 4)
            draw_panel(canvas, well, panels.WELL, 10)
            for row in group.rows:
                for column, entry in enumerate(row):
                    _draw_entry(
                        canvas, entry, FRect(inside.left + column * CELL_WIDTH, top, CELL_WIDTH, ROW_HEIGHT)
                    )
                top += ROW_HEIGHT
        write(canvas, self.note, part(inside, 0, 4 - FOOT, 0, -6), Style(theme.SMALL, theme.MIST))


def _draw_entry(canvas: Canvas, entry: Entry, cell: FRect) -> None:
    canvas.show(tile(entry.edges, False), (cell.centerx, cell.centery - 5), TILE_SCALE)
    if entry.place or entry.alike > 1:
        words, skin = (str(entry.place), panels.NIGHT) if entry.place else (f"×{entry.alike}", panels.PAPER)
        badge = around((0, cell.bottom - 18), (16 + 11 * len(words), 25))
        badge.right = cell.right
        draw_panel(canvas, badge, skin._replace(edge=None), 12)
        write(canvas, words, badge, NUMBER._replace(colour=skin.ink))
