"""Effects that belong to the map."""

from collections.abc import Hashable, Mapping

from scenes.eletrika.model.model import EletrikaModel
from scenes.table.timeline import Animation
from sprites.render.canvas import Canvas


def on_the_map(
    model: EletrikaModel,
    seconds: float,
    draw: Animation,
    withholds: Mapping[Hashable, int] | None = None,
    then: float = 0,
) -> None:
    """Add an effect that stays within the rails, and that the next need not wait for."""

    def clipped(canvas: Canvas, share: float) -> None:
        with canvas.clipped(model.layout.vault):
            draw(canvas, share)

    model.timeline.add(seconds, clipped, withholds=withholds, then=then)
