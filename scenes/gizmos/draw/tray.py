"""Drawing a research: the viewer's own in its tray, and another's as backs."""

from pygame import Vector2

from scenes.gizmos.draw.cards import draw_cards, draw_number
from scenes.gizmos.draw.seats import draw_portrait
from scenes.gizmos.model.model import GizmosModel
from scenes.table.announcements import draw_tag
from scenes.table.log import shortened
from scenes.ui.boxes import part
from sprites.gizmos.cards.faces import card_back
from sprites.gizmos.icons import icon
from sprites.gizmos.table.furniture import lab_mat
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.text import Style, write

MOST_FANNED = 8


def draw_tray(canvas: Canvas, model: GizmosModel) -> None:
    tray, is_returning = model.layout.desk, model.choices.turn.stage == "return"
    canvas.show(lab_mat(*tray.size), tray.center)
    canvas.show(icon("research", 40), (tray.left + 44, tray.top + 39))
    key = "covered" if model.is_covered else "return" if is_returning else "choose" if model.can_act else "of"
    title = model.say(f"tray.{key}", name=shortened(model.seat.name))
    write(canvas, title, part(tray, 74, 12, -20, 54), Style(theme.BODY, theme.CREAM, theme.HEAVY))
    slots = model.places.tray
    arrived = [place for place in range(len(slots)) if not model.timeline.withheld(("tray", place))]
    if model.is_covered:
        backs = model.places.backs
        for place in arrived:
            canvas.show(card_back(slots[place].card.level), *backs[place])
        return
    dealt = [slots[place] for place in arrived]
    draw_cards(canvas, model, dealt)
    for place, slot in enumerate(dealt if is_returning else (), 1):
        draw_number(canvas, slot, place)


def draw_backs(canvas: Canvas, model: GizmosModel) -> None:
    """Another player's research is a fan of card backs over its deck."""
    if (research := model.choices.turn.research) is None:
        return
    middle, shown = model.layout.decks[research.level].at, min(research.size, MOST_FANNED)
    for place in range(shown):
        spread = (place - (shown - 1) / 2) * min(36, 110 / shown)
        canvas.show(card_back(research.level), middle + Vector2(spread, abs(spread) / 5 - 30), 0.6)
    draw_portrait(canvas, model.seat, middle - Vector2(0, 30), 54)
    draw_tag(canvas, model.say("tray.unseen", count=research.size), middle + Vector2(0, 30), panels.GOLD, 16)
