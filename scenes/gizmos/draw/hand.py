"""What lies over the table: lit targets, the ghost of a move, and the thing in the hand."""

from collections import Counter
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from game.core.words import Phrase
from game.gizmos.actions import Build, File, Pick
from game.gizmos.cards import Cannot
from scenes.gizmos.draw import receipt
from scenes.gizmos.draw.cards import LIT, draw_halo, draw_round_halo
from scenes.gizmos.draw.keycaps import draw_keycaps
from scenes.gizmos.draw.reading import draw_watched
from scenes.gizmos.model.choices import HeldCard, HeldSphere
from scenes.table.announcements import draw_tag
from scenes.table.timeline import Pose
from scenes.ui.boxes import around, part
from scenes.ui.bubbles import draw_bubble
from sprites.gizmos.cards.faces import CARD_SIZE, card_face
from sprites.gizmos.cards.marks import chosen_mark
from sprites.gizmos.icons import icon
from sprites.gizmos.palette import SPARK, SPARK_GLOW
from sprites.gizmos.pieces.spheres import SPHERE_RADIUS, sphere
from sprites.gizmos.table.sparks import spark
from sprites.render.canvas import Canvas
from sprites.render.picture import Picture
from sprites.ui import panels, theme
from sprites.ui.panels import draw_outline, draw_panel
from sprites.ui.text import Style, measure, write

if TYPE_CHECKING:
    from scenes.gizmos.model.model import GizmosTable

HELD_CARD_SCALE, HELD_SPHERE_SCALE = 0.85, 1.2
GHOST_WIDTH = 360
ZONE_SIGNS = {"lab": "build", "archive": "file"}

RING_REASONS = {"ring_full", "missing", "missing_any"}


def held(table: "GizmosTable") -> tuple[Picture, Pose] | None:
    match table.hand.thing:
        case HeldSphere(index):
            return sphere(table.row[index]), Pose(table.hand.at.copy(), HELD_SPHERE_SCALE)
        case HeldCard(card):
            return card_face(table.view.cards[card]), Pose(table.hand.at.copy(), HELD_CARD_SCALE)
    return None


def draw_hand(canvas: Canvas, table: "GizmosTable") -> None:
    intent = table.gestures.intent
    if intent and table.may(intent):
        _draw_consequences(canvas, table, intent)
    elif table.plan and isinstance(table.plan[0], Pick | File | Build):
        _draw_consequences(canvas, table, table.plan[0])
    _draw_targets(canvas, table)
    if table.hand.by_keyboard and table.can_act and not table.timeline.is_busy:
        canvas.layer("keycaps", table.render_key, lambda _: draw_keycaps(canvas, table))
    if holding := held(table):
        picture, pose = holding
        size = Vector2(CARD_SIZE if isinstance(table.hand.thing, HeldCard) else (56, 56)) * pose.scale
        canvas.show(panels.hover_shadow(round(size.x), round(size.y)), pose.at + Vector2(10, 16))
        canvas.show(picture, *pose)
        if isinstance(intent, Build | File):
            _draw_ghost(canvas, table, intent, around(pose.at, size))
    elif not table.app.notice:
        draw_watched(canvas, table)


def draw_cause(canvas: Canvas, table: "GizmosTable", reason: Phrase) -> None:
    lab, key = table.places.lab, reason.key.removeprefix("gizmos.reason.")
    if key in RING_REASONS:
        draw_round_halo(canvas, lab.ring.center, lab.ring.width, theme.REFUSAL)
    elif key == "archive_full":
        draw_outline(canvas, lab.drawer, theme.REFUSAL)
    for slot in lab.gizmos:
        closes = {f"cannot_{effect.action}" for effect in slot.card.effects if isinstance(effect, Cannot)}
        if key in closes or (key.startswith("waiting") and slot.card.id == table.choices.turn.in_use):
            draw_outline(canvas, slot.rect, theme.REFUSAL)


def _draw_targets(canvas: Canvas, table: "GizmosTable") -> None:
    gestures, is_card = table.gestures, isinstance(table.hand.thing, HeldCard)
    if gestures.is_reordering and (place := gestures.place_in_tray) is not None:
        draw_halo(canvas, table.places.tray[place], theme.MINT)
    for zone, rect in gestures.zones().items():
        is_aimed = gestures.zone == zone or (not is_card and gestures.zone is not None)
        radius = round(rect.width / 2) if zone == "ring" else theme.RADIUS
        draw_outline(canvas, rect, theme.GOLD if is_aimed else theme.MINT, radius=radius)
        label, skin = table.say(f"target.{zone if is_card else 'pick'}"), panels.GOLD if is_aimed else LIT
        if zone == "ring":
            size = theme.BODY / max(1, canvas.text_scale / 1.2)  # any larger, and it would touch the bench
            draw_tag(canvas, label, Vector2(rect.centerx, rect.bottom - 16), skin, size)
        else:
            _draw_banner(canvas, part(rect, 4, -58, -4, 54), ZONE_SIGNS[zone], label, skin)
    if is_card and table.hand.by_keyboard and not gestures.is_reordering:
        draw_outline(canvas, table.hand.home, theme.GOLD)  # where the arrows start from


def _draw_banner(canvas: Canvas, rect: FRect, sign: str, label: str, skin: panels.Skin) -> None:
    """As wide as its target, to show that all of it does one thing."""
    style, room = Style(28, skin.ink, theme.HEAVY, wraps=False), part(rect, 52, 4, -10, -4)
    indent = (room.width - measure(canvas, label, style, *room.size).width) / 2
    draw_panel(canvas, rect, skin)
    canvas.show(icon(sign, 40), (rect.left + 28 + indent, rect.centery))
    write(canvas, label, room.move(indent, 0), style)


def _draw_consequences(canvas: Canvas, table: "GizmosTable", action: Pick | File | Build) -> None:
    """In the lab: what would be spent, and what would fire."""
    lab, slots = table.places.lab, table.places.slots
    if isinstance(action, Build):
        spent = Counter(action.spheres)
        for energy, poses in lab.spheres(lab.player.spheres).items():
            for at, scale in poses[: spent[energy]]:
                draw_round_halo(canvas, at, 2 * SPHERE_RADIUS * scale, theme.GOLD)
                canvas.show(chosen_mark(), at + Vector2(20, -20) * scale, max(0.6, scale * 0.9))
        for converter in action.converters:
            draw_halo(canvas, slots[converter], theme.GOLD)
            canvas.show(chosen_mark(), slots[converter].rect.topright)
    for gizmo in table.choices.would_fire(action) if table.app.settings.aids else ():
        rect = slots[gizmo].rect
        draw_halo(canvas, slots[gizmo], SPARK_GLOW, 0.75)
        canvas.show(spark(), (rect.left, min(rect.centery, rect.top + 28)), 0.55)


def _draw_ghost(canvas: Canvas, table: "GizmosTable", action: File | Build, card: FRect) -> None:
    """What letting go would cost and set off, over the dispenser, where it hides no card; or why not."""
    choices = table.choices
    if reason := choices.why_not(action):
        is_passing = table.places.lab.dashboard.collidepoint(card.center)  # on its way into the lab
        if not (is_passing or table.hand.home.collidepoint(card.center)):
            draw_bubble(canvas, table.app.words.say(reason), card, panels.RED)
        return
    spheres, steps = (action.spheres, choices.steps(action)) if isinstance(action, Build) else ((), ())
    fired = len(choices.would_fire(action)) if table.app.settings.aids else 0
    is_last = isinstance(action, Build) and choices.calls_last_round(action.card)
    heights = [44, 52 * bool(spheres), 46 * min(len(steps), 6), 36 * bool(fired), 56 * is_last]
    rect = around(table.layout.dispenser, (GHOST_WIDTH, sum(heights) + 14))
    rect.bottom = table.places.in_row(0).top - 12
    title, paid, through, fires, warning = (
        FRect(rect.left + 10, rect.top + 6 + sum(heights[:n]), rect.width - 20, height)
        for n, height in enumerate(heights)
    )
    draw_panel(canvas, rect, panels.NIGHT)
    key = "file" if isinstance(action, File) else "pay" if spheres else "free"
    if table.gestures.zone == "ring" and choices.has_other_payments(action.card):
        key = "propose"
    write(canvas, table.say(f"ghost.{key}"), title, Style(theme.BODY, theme.CREAM, theme.HEAVY, "centre"))
    receipt.draw_spheres(canvas, spheres, paid)
    receipt.draw_steps(canvas, steps, table.view.cards, through, theme.MIST)
    if fired:
        write(canvas, table.say("ghost.fires", count=fired), fires, Style(theme.BODY, SPARK, align="centre"))
    if is_last:
        receipt.draw_warning(canvas, table.say("ghost.last_round"), warning)
