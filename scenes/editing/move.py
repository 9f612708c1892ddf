"""A puzzle's right or wrong move: in words on a card, and as ghosts on the table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.coach.coaching import Advice
from game.core.words import Phrase
from game.play.client import Client
from scenes import catalog
from scenes.app.app import App
from scenes.app.scene import Scene, draw_tabletop
from scenes.coach.advice import point_the_way
from scenes.coach.card import draw_pictures
from scenes.coach.moves import TINTS, draw_grade
from scenes.table.log import Line
from scenes.table.model import Guidance
from scenes.table.table import Table
from scenes.ui.boxes import around, part
from scenes.ui.margins import foot_margin
from scenes.ui.widgets import Look, Widget
from sprites.paint.colour import WHITE
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.ghosts import ADVISED, FAULTED
from sprites.ui.panels import draw_panel
from sprites.ui.text import Style, write

CARD_HEIGHT = 250
BACK = 300, 92


@dataclass(kw_only=True)
class MoveCard(Widget):
    """The right move or the wrong one, in the colours that the coach gives them."""

    label: str
    words: str
    pictures: Sequence[Line]
    is_wrong: bool

    def draw(self, canvas: Canvas, look: Look) -> None:
        inside, tint = self.rect.inflate(-48, -36), TINTS[FAULTED if self.is_wrong else ADVISED]
        draw_panel(canvas, self.rect, panels.PAPER._replace(top=WHITE, bottom=tint))
        draw_grade(canvas, "blunder" if self.is_wrong else "best", self.label, part(inside, 0, 0, 0, 52), 32)
        pictures_width = draw_pictures(canvas, self.pictures, part(inside, 0, 88, inside.width / 2, 96))
        write(canvas, self.words, part(inside, pictures_width and pictures_width + 20, 60, 0, 0), Style(32))


class MoveScene(Scene):
    """Where a card's move goes, which its words cannot say."""

    margins = 0, CARD_HEIGHT + 28

    def __init__(self, app: App, client: Client, advice: Advice, card: MoveCard) -> None:
        super().__init__(app)
        self._card = card
        self.table = Table(app, client, catalog.find(client.box.game).table)
        self.table.model.hold = Phrase("table.only_watching")  # so that nothing looks playable
        self.table.guide(Guidance(advice.plan, is_faulted=card.is_wrong))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.table.animate(seconds)

    def interrupt(self) -> None:
        super().interrupt()
        self.table.animate(0)  # a resize under a sheet moves the map

    def widgets(self) -> list[Widget]:
        foot = foot_margin(self.app.canvas)
        strip = around(foot.center, (1500, foot.height))
        back = self.back_button(around((strip.right - BACK[0] / 2, strip.centery), BACK))
        return [
            replace(self._card, rect=part(strip, 0, 0, -BACK[0] - 40, 0)),
            replace(back, size=theme.HEADING, skin=panels.GOLD),
        ]

    def draw_under(self, canvas: Canvas) -> None:
        draw, model = self.table.parts.draw, self.table.model
        draw_tabletop(canvas)
        draw.table(canvas, model)
        draw.hand(canvas, model)
        point_the_way(canvas, self.table)
