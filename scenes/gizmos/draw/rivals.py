"""Drawing a rival's lab in brief."""

from pygame import FRect

from game.gizmos.cards import ENERGIES, Kind
from scenes.gizmos.draw.cards import draw_cards, draw_round_halo
from scenes.gizmos.draw.seats import draw_count, draw_face, draw_score, draw_tokens, seat_skin
from scenes.gizmos.draw.summary import signs
from scenes.gizmos.model.model import GizmosModel
from scenes.gizmos.model.places import RivalPlaces
from scenes.gizmos.model.slots import SHORT_CHIP
from scenes.gizmos.model.things import LabOf
from scenes.ui.boxes import around, part
from sprites.gizmos.icons import icon
from sprites.gizmos.table.furniture import vacancy
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.glyphs import glyph
from sprites.ui.panels import draw_outline, draw_panel
from sprites.ui.text import Style, write

GROUP = panels.Skin("#fffdf5", "#fbf3df", "#c9b283", theme.INK)
GROUP_TAB, SIGN_STEP = 66, 27


def draw_rival(canvas: Canvas, model: GizmosModel, rival: RivalPlaces) -> None:
    is_moving = model.is_moving(rival.seat)
    if is_moving or model.hover == LabOf(rival.seat):
        draw_outline(canvas, rival.rect, theme.GOLD if is_moving else theme.MINT)
    draw_panel(canvas, rival.rect, panels.PAPER._replace(rim=theme.GOLD) if is_moving else panels.PAPER)
    _draw_banner(canvas, model, rival)
    for pose in rival.vacant:
        canvas.show(vacancy(SHORT_CHIP.width, SHORT_CHIP.height - 2), *pose)
    for kind, box in rival.groups.items():
        _draw_group(canvas, model, rival, kind, box)
    if rival.newest:
        label = Style(16, theme.MUTED, theme.HEAVY, "centre")
        write(canvas, model.say("newest"), part(rival.newest, 2, 0, -128, 0), label)
    _draw_foot(canvas, model, rival)
    draw_cards(canvas, model, [*rival.gizmos, *rival.archive])


def _draw_banner(canvas: Canvas, model: GizmosModel, rival: RivalPlaces) -> None:
    seat, banner = model.seats[rival.seat], rival.banner
    skin = seat_skin(seat)
    draw_panel(canvas, banner, skin, 10)
    draw_face(canvas, model, rival.seat, (banner.left + 32, banner.centery), 54)
    write(canvas, seat.name, part(banner, 66, 3, -128, 30), Style(22, skin.ink, theme.HEAVY))
    draw_tokens(canvas, model, rival, part(banner, -122, 4, 54, 28), skin.ink)
    draw_score(canvas, model, rival)
    counts = {energy: model.spheres_shown(rival.seat, energy) for energy in ENERGIES}
    for energy, count in counts.items():
        box = rival.counter(energy)
        with canvas.faded(1 if count else 0.4):
            draw_count(canvas, energy, str(count), box, skin.ink)
        if count and (rival.seat, energy) in model.traces.spheres:
            draw_round_halo(canvas, (box.left + 13, box.centery), 20, theme.GOLD)
    total = f"{sum(counts.values())}/{rival.player.limits.storage}"
    pill = part(rival.ring, -50, 3, 52, -3)
    draw_panel(canvas, pill, panels.SMOKE, 11)
    write(canvas, total, pill.inflate(-8, -2), Style(17, theme.CREAM, theme.EXTRABOLD, "centre"))


def _draw_group(canvas: Canvas, model: GizmosModel, rival: RivalPlaces, kind: Kind, box: FRect) -> None:
    gizmos, size = rival.by_kind[kind], min(26, round(box.height) - 6)
    with canvas.faded(1 if gizmos else 0.45):
        draw_panel(canvas, box, GROUP, 7)
        draw_panel(canvas, part(box, 0, 0, GROUP_TAB, 0), panels.INSET._replace(rim=GROUP.rim), 7)
        draw_count(
            canvas, kind, str(len(gizmos)), around((box.left + 35, box.centery), (58, 28)), theme.INK, size
        )
    for place, sign in enumerate(signs(gizmos)[: int((box.width - GROUP_TAB - 4) // SIGN_STEP)]):
        canvas.show(icon(sign, size), (box.left + GROUP_TAB + 3 + SIGN_STEP * (place + 0.5), box.centery))


def _draw_foot(canvas: Canvas, model: GizmosModel, rival: RivalPlaces) -> None:
    foot, player = rival.foot, rival.player
    filed = f"{len(player.archive)}/{player.limits.archive}"
    draw_count(canvas, "archive", filed, part(foot, 2, 2, 72, -2), theme.INK)
    link = Style(17, theme.TEAL, theme.HEAVY, "right")
    if rival.has_link:
        write(canvas, model.say("see_lab"), part(foot, -128, 3, -22, -3), link)
    if unseen := len(player.archive) - len(rival.archive):
        write(canvas, f"+{unseen}", part(foot, -34, 3, -2, -3), link)
    else:
        canvas.show(glyph("next", theme.TEAL), (foot.right - 10, foot.centery), 0.7)
