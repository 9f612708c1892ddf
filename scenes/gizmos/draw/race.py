"""Drawing the round, and how near each player is to each ending."""

from pygame import FRect

from scenes.gizmos.draw.seats import draw_portrait
from scenes.gizmos.model.model import GizmosModel
from scenes.ui.boxes import part, rows
from sprites.gizmos.palette import LEVEL
from sprites.gizmos.pieces.tokens import last_round_token
from sprites.gizmos.table.furniture import track
from sprites.paint.colour import mix
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.text import Style, write

PIP_WIDTH = 9  # at the least; a longer race has several gizmos to a pip
LEGEND = Style(16, theme.MUTED)


def draw_race(canvas: Canvas, model: GizmosModel) -> None:
    rect, ending = model.layout.race, model.view.components.ending
    panels.draw_panel(canvas, rect, panels.PAPER)
    _draw_title(canvas, model, part(rect, 16, 7, -16, 32))
    write(canvas, model.say("race.gizmos", count=ending.gizmos), part(rect, 16, 38, -156, 22), LEGEND)
    level3 = model.say("race.level3", count=ending.level3)
    write(canvas, level3, part(rect, -152, 38, -16, 22), LEGEND._replace(align="right"))
    for number, lane in enumerate(rows(part(rect, 14, 63, -16, -9), model.view.players, 0)):
        seat, player = model.seats[number], model.places.seats[number].player
        colours = theme.SEATS[seat.colour]
        draw_portrait(canvas, seat, (lane.left + 12, lane.centery), 23)
        fill = mix(colours.banner[0], colours.on_paper, 0.45)  # plain white would look empty
        own, deepest = (fill, colours.on_paper), (LEVEL[3].tint(0.3), LEVEL[3].dark)
        _draw_track(canvas, part(lane, 30, 0, -104, 0), len(player.gizmos), ending.gizmos, own)
        _draw_track(canvas, part(lane, -96, 0, 0, 0), player.level3, ending.level3, deepest)


def _draw_title(canvas: Canvas, model: GizmosModel, box: FRect) -> None:
    round_name = model.ui.words("table.round", round=model.view.round)
    write(canvas, round_name, part(box, 0, 0, box.width / 2 - 24, 0), Style(24, weight=theme.HEAVY))
    if model.view.last_round is not None:
        canvas.show(last_round_token(), (box.right - 14, box.centery), 0.7)
        words = model.say("race.over" if model.client.is_over else "race.last")
        alarm = Style(theme.BODY, theme.ALARM, theme.HEAVY, "right")
        write(canvas, words, part(box, box.width / 2 - 20, 0, -36, 0), alarm)


def _draw_track(canvas: Canvas, rect: FRect, reached: int, goal: int, colours: tuple[str, str]) -> None:
    box = part(rect, 0, 4, -26, -4)
    pips = min(goal, int(box.width // PIP_WIDTH))
    canvas.show(track(*box.size, pips, reached * pips // goal, *colours), box.center)
    ink = theme.ALARM if reached >= goal - 1 else theme.INK
    write(canvas, str(reached), part(rect, -24, 0, 0, 0), Style(17, ink, theme.HEAVY, "centre"))
