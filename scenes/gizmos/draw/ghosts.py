"""A plan on the table: what it would take, numbered, and the ghost of each thing where it would land."""

from collections.abc import Hashable

from pygame import FRect, Vector2

from game.gizmos.actions import Build, File, Pick, Research, Use
from scenes.gizmos.draw.seats import draw_portrait
from scenes.gizmos.model.landings import landings
from scenes.gizmos.model.model import GizmosModel
from scenes.table.ghosts import colour_of, draw_replier
from sprites.gizmos.cards.faces import card_face
from sprites.gizmos.pieces.spheres import sphere
from sprites.render.canvas import Canvas
from sprites.ui.ghosts import EXPECTED, dashed_box, ghostly, step_badge


def draw_ghosts(canvas: Canvas, model: GizmosModel) -> None:
    guidance = model.guidance
    if model.is_covered or model.hand.thing is not None or not guidance.plan:
        return
    colour, picked = colour_of(guidance), list[int]()
    steps = [rect for action in guidance.plan if (rect := _source(model, action, picked))]
    marked = list(steps)
    for seat, plan in guidance.replies:
        for rect in [rect for action in plan if (rect := _source(model, action, picked))][:1]:
            if rect not in marked and rect.collidelist(model.layout.rivals) < 0:
                marked.append(rect)
                _draw_box(canvas, rect, EXPECTED)
                draw_replier(canvas, draw_portrait, model.seats[seat], _corner(rect))
    for action, pose in landings(model):
        piece = (
            sphere(action.energy) if isinstance(action, Pick) else card_face(model.view.cards[action.card])
        )
        canvas.show(ghostly(piece, colour), *pose)
    for rect in steps:
        _draw_box(canvas, rect, colour)
    for number, rect in enumerate(steps if len(steps) > 1 else (), 1):
        canvas.show(step_badge(number, colour), _corner(rect))


def _draw_box(canvas: Canvas, rect: FRect, colour: str) -> None:
    canvas.show(dashed_box(round(rect.width) + 6, round(rect.height) + 6, colour), rect.center)


def _corner(rect: FRect) -> Vector2:
    """Where a badge covers neither a rule nor a sphere."""
    is_sphere = rect.width < 70
    return rect.midtop - Vector2(0, 22) if is_sphere else rect.topleft + Vector2(-8, min(76, rect.height / 2))


def _source(model: GizmosModel, action: Hashable, picked: list[int]) -> FRect | None:
    """What the action takes or uses, if that is in sight. `picked` grows by a sphere's place."""
    match action:
        case Pick(energy):
            left = [at for at, each in enumerate(model.row) if each == energy and at not in picked]
            picked += left[:1]
            return model.places.in_row(left[0]) if left else None
        case File(card) | Build(card) | Use(card):
            return model.places.rect_of(card)
        case Research(level):
            return model.places.deck(level)
    return None
