"""Drawing the chain meter, which swells and heats up as a chain grows."""

from pygame import FRect, Vector2

from scenes.gizmos.draw.chain import draw_lightning, straight
from scenes.gizmos.model.model import GizmosModel
from sprites.decor.sparkle import glint, glow
from sprites.gizmos.table import meter
from sprites.gizmos.table.meter import GEAR_TURNS, HEATS, LAMPS, Heat
from sprites.render.canvas import Canvas
from sprites.ui import theme
from sprites.ui.text import Style, write

SMALLEST_GEAR, GROWTH = 0.58, 0.028
TURNS_A_SECOND = 12  # of the gear's pictures, for each step of heat
SHORTEST_CHAIN = 2


def heat_step(length: int) -> int:
    """It rises at 4, 6 and 8."""
    return max(0, min(length // 2 - 1, len(HEATS) - 1))


def heat_of(length: int) -> Heat:
    return HEATS[heat_step(length)]


def dial(model: GizmosModel) -> Vector2:
    return Vector2(model.layout.meter.center) + meter.DIAL


def reading(model: GizmosModel) -> tuple[int, int]:
    """How many gizmos are ready, and how many used."""
    turn = model.choices.turn
    waiting = () if model.view.is_chain_spent else turn.fired
    return sum(not model.timeline.withheld(("fired", gizmo)) for gizmo in waiting), len(turn.used)


def draw_meter(canvas: Canvas, model: GizmosModel) -> None:
    ready, used = reading(model)
    canvas.layer(
        "meter", (ready, used, model.longest_chain), lambda _: _draw_cabinet(canvas, model, ready, used)
    )
    if ready + used and model.ui.liveliness:
        with canvas.faded(model.ui.liveliness):
            _draw_discharge(canvas, model, ready + used)
    draw_gear(canvas, model)


def draw_gear(canvas: Canvas, model: GizmosModel, swell: float = 0) -> None:
    """It counts the gizmos used, as the record does; the lamps count those that are ready too."""
    (ready, used), ui = reading(model), model.ui
    length = ready + used
    scale = round(min(1, SMALLEST_GEAR + GROWTH * min(length, len(LAMPS)) + swell), 2)
    speed = TURNS_A_SECOND * (1 + heat_step(length)) if length and ui.liveliness else 0
    canvas.show(meter.meter_gear(heat_of(length), int(ui.time * speed) % GEAR_TURNS), dial(model), scale)
    canvas.show(meter.gear_face(used), dial(model), scale)


def _draw_cabinet(canvas: Canvas, model: GizmosModel, ready: int, used: int) -> None:
    centre, length = Vector2(model.layout.meter.center), ready + used
    if length:
        canvas.show(glow(heat_of(length).glow), centre + meter.CROWN, 2 + 0.2 * heat_step(length))
    canvas.show(meter.meter(), centre)
    for place, at in enumerate(LAMPS[:length], 1):
        canvas.show(meter.lamp(heat_of(place)), centre + at, opacity=1 if place <= used else 0.4)
    name = FRect(meter.NAME_AREA).move(centre).inflate(-12, 0)
    write(canvas, model.say("chain.title").upper(), name, Style(20, theme.CREAM, theme.HEAVY, "centre"))
    if length:
        counts = {"ready": ready, "used": used}
        words = " · ".join(model.say(f"chain.{key}", count=count) for key, count in counts.items() if count)
    elif model.longest_chain >= SHORTEST_CHAIN:
        words = model.say("chain.longest", count=model.longest_chain)
    else:
        words = model.say("chain.none")
    ink = theme.INK if length else theme.MUTED
    write(canvas, words, model.layout.meter_plate.inflate(-14, -6), Style(19, ink, theme.EXTRABOLD, "centre"))


def _draw_discharge(canvas: Canvas, model: GizmosModel, length: int) -> None:
    """Arcs from the coil, and embers from the dial: more of both as the chain grows."""
    centre, time = Vector2(model.layout.meter.center), model.ui.time
    for terminal in meter.TERMINALS[: length - 1]:
        rim = Vector2(terminal[0] * 0.4, meter.CROWN[1])
        draw_lightning(canvas, straight(centre + rim, centre + terminal), time)
    for ember in range(3 * heat_step(length)):
        risen = (time * 0.8 + ember * 0.37) % 1
        at = dial(model) + Vector2(ember * 67 % 190 - 95, -30 - 160 * risen)
        canvas.show(glint(heat_of(length).glow), at, 0.6, 1 - risen**2)
