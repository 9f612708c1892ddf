"""What lies over the table: lit targets, the ghost of a move, and the thing in the hand."""

from collections import Counter
from collections.abc import Hashable
from typing import get_args

from pygame import FRect, Vector2

from game.core.words import Phrase
from game.gizmos.actions import Build, File, Pick, Return
from game.gizmos.board.stages import Stage
from game.gizmos.cards import Cannot
from game.gizmos.rules.reasons import reason
from scenes.gizmos.draw import receipt
from scenes.gizmos.draw.cards import LIT, draw_halo, draw_round_halo
from scenes.gizmos.draw.ghosts import draw_ghosts
from scenes.gizmos.draw.keycaps import draw_keycaps
from scenes.gizmos.draw.reading import draw_watched
from scenes.gizmos.model import aim
from scenes.gizmos.model.model import GizmosModel
from scenes.gizmos.model.things import RowSphere, TableCard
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

HELD_CARD_SCALE, HELD_SPHERE_SCALE = 0.85, 1.2
GHOST_WIDTH = 360
ZONE_SIGNS = {"lab": "build", "archive": "file"}

# The keys of the refusals that each part of the lab can be the cause of.
RING_REASONS = {reason(name).key for name in ("ring_full", "missing", "missing_any")}
WAITING_REASONS = {reason(f"waiting.{stage}").key for stage in get_args(Stage)}


def held(model: GizmosModel) -> tuple[Picture, Pose] | None:
    match model.hand.thing:
        case RowSphere(index):
            return sphere(model.row[index]), Pose(model.hand.at.copy(), HELD_SPHERE_SCALE)
        case TableCard(card):
            return card_face(model.view.cards[card]), Pose(model.hand.at.copy(), HELD_CARD_SCALE)
    return None


def draw_hand(canvas: Canvas, model: GizmosModel) -> None:
    if model.guidance.plan:
        canvas.overlay("ghosts", (model.render_key, model.guidance), lambda _: draw_ghosts(canvas, model))
    aimed = aim.aimed_action(model)
    if aimed and model.may(aimed):
        _draw_consequences(canvas, model, aimed)
    elif model.guidance.plan and isinstance(model.guidance.plan[0], Pick | File | Build):
        _draw_consequences(canvas, model, model.guidance.plan[0])
    _draw_targets(canvas, model)
    if model.hand.by_keyboard and model.can_act and not (model.timeline.is_busy or model.peek):
        canvas.overlay("keycaps", model.render_key, lambda _: draw_keycaps(canvas, model))
    if holding := held(model):
        picture, pose = holding
        size = Vector2(CARD_SIZE if isinstance(model.hand.thing, TableCard) else (56, 56)) * pose.scale
        canvas.show(panels.hover_shadow(round(size.x), round(size.y)), pose.at + Vector2(10, 16))
        canvas.show(picture, *pose)
        if isinstance(aimed, Build | File):
            _draw_ghost(canvas, model, aimed, around(pose.at, size))
    elif not model.ui.notice:
        draw_watched(canvas, model)


def draw_cause(canvas: Canvas, model: GizmosModel, refusal: Phrase) -> None:
    lab, key = model.places.lab, refusal.key
    if key in RING_REASONS:
        draw_round_halo(canvas, lab.ring.center, lab.ring.width, theme.REFUSAL)
    elif key == reason("archive_full").key:
        draw_outline(canvas, lab.drawer, theme.REFUSAL)
    for slot in lab.gizmos:
        closes = {
            reason(f"cannot_{each.action}").key for each in slot.card.effects if isinstance(each, Cannot)
        }
        if key in closes or (key in WAITING_REASONS and slot.card.id == model.choices.turn.in_use):
            draw_outline(canvas, slot.rect, theme.REFUSAL)


def draw_carried(canvas: Canvas, model: GizmosModel, action: Hashable, at: Vector2) -> None:
    """A plan has ghosts of its own, so then the hand goes empty."""
    match None if model.guidance.plan else action:
        case Pick(energy):
            canvas.show(sphere(energy), at)
        case File(card) | Build(card) | Return(card) if card:
            canvas.show(card_face(model.view.cards[card]), at, HELD_CARD_SCALE)


def _draw_targets(canvas: Canvas, model: GizmosModel) -> None:
    aimed, is_card = aim.aimed_zone(model), isinstance(model.hand.thing, TableCard)
    if model.is_reordering and (place := aim.place_in_tray(model)) is not None:
        draw_halo(canvas, model.places.tray[place], theme.MINT)
    for zone, rect in model.zones().items():
        is_aimed = aimed == zone or (not is_card and aimed is not None)
        radius = round(rect.width / 2) if zone == "ring" else theme.RADIUS
        draw_outline(canvas, rect, theme.GOLD if is_aimed else theme.MINT, radius=radius)
        label, skin = model.say(f"target.{zone if is_card else 'pick'}"), panels.GOLD if is_aimed else LIT
        if zone == "ring":
            size = theme.BODY / max(1, canvas.text_scale / 1.2)  # any larger, and it would touch the bench
            draw_tag(canvas, label, Vector2(rect.centerx, rect.bottom - 16), skin, size)
        else:
            _draw_banner(canvas, part(rect, 4, -58, -4, 54), ZONE_SIGNS[zone], label, skin)
    if is_card and model.hand.by_keyboard and not model.is_reordering:
        draw_outline(canvas, model.hand.home, theme.GOLD)  # where the arrows start from


def _draw_banner(canvas: Canvas, rect: FRect, sign: str, label: str, skin: panels.Skin) -> None:
    """As wide as its target, to show that all of it does one thing."""
    style, room = Style(28, skin.ink, theme.HEAVY, wraps=False), part(rect, 52, 4, -10, -4)
    indent = (room.width - measure(canvas, label, style, *room.size).width) / 2
    draw_panel(canvas, rect, skin)
    canvas.show(icon(sign, 40), (rect.left + 28 + indent, rect.centery))
    write(canvas, label, room.move(indent, 0), style)


def _draw_consequences(canvas: Canvas, model: GizmosModel, action: Pick | File | Build) -> None:
    """In the lab: what would be spent, and what would fire."""
    lab, slots = model.places.lab, model.places.slots
    if isinstance(action, Build):
        spent = Counter(action.spheres)
        for energy, poses in lab.spheres(lab.player.spheres).items():
            for at, scale in poses[: spent[energy]]:
                draw_round_halo(canvas, at, 2 * SPHERE_RADIUS * scale, theme.GOLD)
                canvas.show(chosen_mark(), at + Vector2(20, -20) * scale, max(0.6, scale * 0.9))
        for converter in action.converters:
            draw_halo(canvas, slots[converter], theme.GOLD)
            canvas.show(chosen_mark(), slots[converter].rect.topright)
    for gizmo in model.choices.would_fire(action) if model.ui.settings.aids else ():
        rect = slots[gizmo].rect
        draw_halo(canvas, slots[gizmo], SPARK_GLOW, 0.75)
        canvas.show(spark(), (rect.left, min(rect.centery, rect.top + 28)), 0.55)


def _draw_ghost(canvas: Canvas, model: GizmosModel, action: File | Build, card: FRect) -> None:
    """What letting go would cost and set off, over the dispenser, where it hides no card; or why not."""
    choices = model.choices
    if why_not := choices.why_not(action):
        is_passing = model.places.lab.dashboard.collidepoint(card.center)  # on its way into the lab
        if not (is_passing or model.hand.home.collidepoint(card.center)):
            draw_bubble(canvas, model.ui.words.say(why_not), card, panels.RED)
        return
    spheres, steps = (action.spheres, choices.steps(action)) if isinstance(action, Build) else ((), ())
    fired = len(choices.would_fire(action)) if model.ui.settings.aids else 0
    is_last = isinstance(action, Build) and choices.calls_last_round(action.card)
    heights = [44, 52 * bool(spheres), 46 * min(len(steps), 6), 36 * bool(fired), 56 * is_last]
    rect = around(model.layout.dispenser, (GHOST_WIDTH, sum(heights) + 14))
    rect.bottom = model.places.in_row(0).top - 12
    title, paid, through, fires, warning = (
        FRect(rect.left + 10, rect.top + 6 + sum(heights[:n]), rect.width - 20, height)
        for n, height in enumerate(heights)
    )
    draw_panel(canvas, rect, panels.NIGHT)
    key = "file" if isinstance(action, File) else "pay" if spheres else "free"
    if aim.aimed_zone(model) == "ring" and choices.has_other_payments(action.card):
        key = "propose"
    write(canvas, model.say(f"ghost.{key}"), title, Style(theme.BODY, theme.CREAM, theme.HEAVY, "centre"))
    receipt.draw_spheres(canvas, spheres, paid)
    receipt.draw_steps(canvas, steps, model.view.cards, through, theme.MIST)
    if fired:
        write(canvas, model.say("ghost.fires", count=fired), fires, Style(theme.BODY, SPARK, align="centre"))
    if is_last:
        receipt.draw_warning(canvas, model.say("ghost.last_round"), warning)
