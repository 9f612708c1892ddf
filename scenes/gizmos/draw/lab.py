"""Drawing a lab in full: dashboard, ring, limits, gizmos and archive."""

from game.gizmos.cards import KINDS
from scenes.gizmos.draw.cards import draw_cards
from scenes.gizmos.draw.seats import draw_face, draw_score, draw_tokens, seat_skin
from scenes.gizmos.model.model import GizmosModel
from scenes.gizmos.model.places import LabPlaces
from scenes.ui.boxes import around, part
from sprites.gizmos.icons import icon
from sprites.gizmos.pieces.spheres import sphere
from sprites.gizmos.table.furniture import dashboard, drawer, lab_mat
from sprites.gizmos.table.ring import ring, ring_layout
from sprites.paint.colour import fade
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.panels import draw_outline, draw_panel
from sprites.ui.text import Style, all_alike, measure, write

HOLLOW = panels.Skin((4, 20, 22, 90), (4, 20, 22, 60), (143, 189, 180, 60), "#a5cdc5")
HEADING = Style(theme.BODY, weight=theme.HEAVY, wraps=False)
PURPOSE = Style(17, align="centre")
TINT = 130  # out of 255


def draw_lab(canvas: Canvas, model: GizmosModel, lab: LabPlaces) -> None:
    _draw_mat(canvas, model, lab)
    canvas.show(drawer(*lab.drawer.inflate(0, 12).size), lab.drawer.move(0, -4).center)
    _draw_dashboard(canvas, model, lab)
    _draw_plate(canvas, model, lab)
    _draw_ring(canvas, model, lab)
    _draw_limits(canvas, model, lab)
    _draw_empty_columns(canvas, model, lab)
    draw_cards(canvas, model, [*lab.archive, *lab.gizmos])


def _draw_mat(canvas: Canvas, model: GizmosModel, lab: LabPlaces) -> None:
    """Friends and rivals are all shown at one place, so it takes the colour of each."""
    seat, is_shared = model.seats[lab.seat], len(model.client.people) > 1 or lab.seat != model.viewpoint
    if is_shared:
        draw_panel(canvas, lab.rect.inflate(14, 14), seat_skin(seat), 26)
    canvas.show(lab_mat(*lab.rect.size), lab.rect.center)
    if is_shared:
        tint = fade(theme.SEATS[seat.colour].on_paper, TINT)
        draw_panel(canvas, lab.rect.inflate(-2, -2), panels.Skin(tint, tint, tint, theme.CREAM), 20)


def _draw_dashboard(canvas: Canvas, model: GizmosModel, lab: LabPlaces) -> None:
    dash, player = lab.dashboard, lab.player
    dividers = tuple(round(lane.left - dash.left) for lane in lab.headings.values())[1:]
    if model.is_moving(lab.seat):
        draw_outline(canvas, dash, theme.GOLD)
    canvas.show(dashboard(*dash.size, dividers), dash.center)
    filed = {"count": len(player.archive), "limit": player.limits.archive}
    titles = {name: model.say(f"column.{name}", **filed) for name in lab.headings}
    rooms = {name: part(lane, 52, 13, -8, 32) for name, lane in lab.headings.items()}
    style = all_alike(canvas, HEADING, zip(titles.values(), rooms.values(), strict=True))
    for name, lane in lab.headings.items():
        title, room = titles[name], rooms[name]
        indent = (room.width - measure(canvas, title, style, *room.size).width) / 2
        sign = lane.left + 30 + indent, lane.centery
        canvas.show(icon(name), sign)
        if name in player.closed:
            canvas.show(icon("cannot", 26), (sign[0] + 8, sign[1] + 8))
        write(canvas, title, room.move(indent, 0), style)


def _draw_plate(canvas: Canvas, model: GizmosModel, lab: LabPlaces) -> None:
    seat = model.seats[lab.seat]
    skin = seat_skin(seat)
    draw_panel(canvas, lab.plate, skin, 10)
    draw_face(canvas, model, lab.seat, (lab.plate.left + 26, lab.plate.centery), 58)
    write(canvas, seat.name, part(lab.plate, 62, 2, -112, -2), Style(23, skin.ink, theme.HEAVY))
    draw_tokens(canvas, model, lab, part(lab.plate, -112, 10, 54, -10), skin.ink)
    draw_score(canvas, model, lab)


def _draw_ring(canvas: Canvas, model: GizmosModel, lab: LabPlaces) -> None:
    capacity, shown = lab.player.limits.storage, 0
    canvas.show(ring(capacity), lab.ring.center)
    for energy, poses in lab.spheres(lab.player.spheres).items():
        for pose in poses[: model.spheres_shown(lab.seat, energy)]:
            canvas.show(sphere(energy), *pose)
            shown += 1
    hub = ring_layout(capacity).hub_radius
    dial = around(lab.ring.center, (hub * 1.75, min(44, hub)))
    write(canvas, f"{shown}/{capacity}", dial, Style(32, weight=theme.HEAVY, align="centre"))


def _draw_limits(canvas: Canvas, model: GizmosModel, lab: LabPlaces) -> None:
    draw_panel(canvas, lab.limits, panels.PAPER, 12)
    for (name, cell), limit in zip(lab.limit_cells.items(), lab.player.limits, strict=True):
        sign = cell.centerx - 17, cell.top + 17
        canvas.show(icon(name, 28), sign)
        if ("file" if name == "archive" else name) in lab.player.closed:
            canvas.show(icon("cannot", 22), (sign[0] + 5, sign[1] + 4))
        write(canvas, str(limit), part(cell, cell.width / 2 + 3, 1, 0, 32), Style(25, weight=theme.HEAVY))
        write(
            canvas,
            model.say(f"limit.{name}"),
            part(cell, 4, -21, -4, -2),
            Style(16, theme.MUTED, align="centre"),
        )


def _draw_empty_columns(canvas: Canvas, model: GizmosModel, lab: LabPlaces) -> None:
    """An empty column says what will go there."""
    filled = {slot.card.kind for slot in lab.gizmos if not model.timeline.withheld(("card", slot.card.id))}
    empty: list[str] = [kind for kind in KINDS if kind not in filled]
    texts = {name: model.say(f"empty.{name}") for name in (empty if lab.archive else [*empty, "archive"])}
    boxes = {name: part(lab.columns[name], 7, 2, -7, 168) for name in texts}
    rooms = {name: part(box, 12, 80, -12, -8) for name, box in boxes.items()}
    style = all_alike(canvas, PURPOSE, zip(texts.values(), rooms.values(), strict=True))
    for name, box in boxes.items():
        if name != "archive":
            draw_panel(canvas, box, HOLLOW)
        canvas.show(icon(name, 52), (box.centerx, box.top + 46), opacity=0.45)
        ink = panels.SMOKE.ink if name == "archive" else HOLLOW.ink
        write(canvas, texts[name], rooms[name], style._replace(colour=ink))
