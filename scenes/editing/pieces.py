"""A piece in the position editor's stock."""

from dataclasses import dataclass

from scenes.ui.widgets import Grip, Look
from sprites.render.canvas import Canvas
from sprites.render.picture import Picture
from sprites.ui import panels, theme
from sprites.ui.panels import draw_outline, draw_panel


@dataclass(kw_only=True)
class Stocked(Grip):
    picture: Picture
    scale: float = 1
    is_used: bool = False  # it is on the table already, and taking it moves it

    def draw(self, canvas: Canvas, look: Look) -> None:
        if look.hovered:
            draw_outline(canvas, self.rect, theme.MINT)
        draw_panel(canvas, self.rect, panels.INSET, 10)
        canvas.show(self.picture, self.rect.center, self.scale, 0.3 if self.is_used else 1)
