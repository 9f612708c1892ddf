"""The reference card, drawn with the real icons and the numbers in force."""

from pygame import FRect

from game.gizmos.components import Components
from scenes.app import App
from scenes.boxes import columns, part, rows
from scenes.scene import Sheet
from scenes.widgets import Widget
from sprites import panels, theme
from sprites.canvas import Canvas
from sprites.gizmos.icons import icon
from sprites.panels import draw_heading, draw_panel
from sprites.text import Stress, Style, write

# Each section's entries, with their icons.
SECTIONS = {
    "turn": {"pick": "pick", "build": "build", "file": "file", "research": "research"},
    "gizmos": {"chain": "arrow", "draw": "draw", "convert": "converter", "upgrade": "upgrade"},
    "winning": {"end": "end", "score": "points", "tokens": "token", "ties": "level 3"},
}


class ReferenceSheet(Sheet):
    size = (1760, 980)

    def __init__(self, app: App, components: Components) -> None:
        super().__init__(app)
        self._numbers = components.limits.model_dump() | components.ending.model_dump()

    @property
    def title(self) -> str:
        return self._say("title")

    def widgets(self) -> list[Widget]:
        return [self.close_button(), self.book_button(part(self.rect, 40, 26, 240, 52))]

    def draw_under(self, canvas: Canvas) -> None:
        super().draw_under(canvas)
        for name, column in zip(
            SECTIONS, columns(part(self.body, 0, 0, 0, -150), len(SECTIONS), 44), strict=True
        ):
            draw_heading(canvas, self._say(name), part(column, 0, 0, 0, 28), theme.MUTED)
            self._draw_entries(canvas, SECTIONS[name], part(column, 0, 38, 0, 0))
        foot = part(self.body, 0, -130, 0, 0)
        draw_panel(canvas, foot, panels.INSET, 10)
        write(canvas, self._say("keys"), foot.inflate(-32, -12), Style(align="centre"))

    def _say(self, key: str) -> str:
        return self.app.words(f"gizmos_table.card.{key}", **self._numbers)

    def _draw_entries(self, canvas: Canvas, entries: dict[str, str], rect: FRect) -> None:
        for (key, sign), row in zip(entries.items(), rows(rect, len(entries)), strict=True):
            canvas.show(icon(sign, 76), (row.left + 44, row.centery))
            text = Stress(self._say(f"{key}_name") + " ", theme.TEAL), self._say(key)
            write(canvas, text, part(row, 104, 0, 0, 0), Style(23, weight=theme.SEMIBOLD))
