"""What each game's reference card has: columns of illustrated rules, and the keys at its foot."""

from collections.abc import Callable, Mapping
from typing import ClassVar, NamedTuple

from pygame import FRect

from scenes.app.app import App
from scenes.app.scene import Sheet
from scenes.ui.boxes import columns, part, rows
from scenes.ui.widgets import Widget
from sprites.render.canvas import Canvas
from sprites.render.picture import Picture
from sprites.ui import panels, theme
from sprites.ui.panels import draw_heading, draw_panel
from sprites.ui.text import Stress, Style, all_alike, write

FOOT = 96
ENTRY = Style(22, weight=theme.SEMIBOLD)

Section = Callable[[Canvas, FRect], None]


class Figure(NamedTuple):
    picture: Picture
    scale: float = 1
    drop: float = 0  # for a piece whose origin is at its feet


class ReferenceCard(Sheet):
    size = (1800, 1020)
    words_at: ClassVar[str]  # the key that all its words are under

    def __init__(self, app: App, numbers: Mapping[str, object]) -> None:
        """`numbers` are those in force, for its words to quote."""
        super().__init__(app)
        self._numbers = numbers

    def sections(self) -> Mapping[str, Section]:
        """By the key of its heading, what draws each column."""
        raise NotImplementedError

    def say(self, key: str, **values: object) -> str:
        return self.app.words(f"{self.words_at}.{key}", **self._numbers, **values)

    @property
    def title(self) -> str:
        return self.say("title")

    @property
    def footnote(self) -> str:
        return self.say("keys")

    def widgets(self) -> list[Widget]:
        return [self.close_button(), self.book_button(part(self.rect, 40, 26, 240, 52))]

    def draw_under(self, canvas: Canvas) -> None:
        super().draw_under(canvas)
        canvas.layer("reference", None, self._draw_card)

    def draw_entries(self, entries: Mapping[str, Figure], canvas: Canvas, rect: FRect) -> None:
        places = rows(rect, len(entries), 14)
        texts = [(Stress(self.say(f"{key}_name") + " ", theme.TEAL), self.say(key)) for key in entries]
        boxes = [part(row, 108, 0, 0, 0) for row in places]
        style = all_alike(canvas, ENTRY, zip(texts, boxes, strict=True))
        for figure, row, text, box in zip(entries.values(), places, texts, boxes, strict=True):
            canvas.show(figure.picture, (row.left + 46, row.centery + figure.drop), figure.scale)
            write(canvas, text, box, style)

    def _draw_card(self, canvas: Canvas) -> None:
        sections = self.sections()
        places = columns(part(self.body, 0, 0, 0, -FOOT), len(sections), 44)
        for (name, draw), column in zip(sections.items(), places, strict=True):
            draw_heading(canvas, self.say(name), part(column, 0, 0, 0, 28), theme.MUTED)
            draw(canvas, part(column, 0, 38, 0, 0))
        foot = part(self.body, 0, 12 - FOOT, 0, FOOT)
        draw_panel(canvas, foot, panels.INSET, 10)
        write(canvas, self.footnote, foot.inflate(-32, -8), Style(20, align="centre"))
