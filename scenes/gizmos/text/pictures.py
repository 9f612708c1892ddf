"""The pieces that a lesson can show inside a sentence."""

from collections.abc import Mapping

from game.gizmos.cards import ENERGIES
from scenes.gizmos.model.model import GizmosModel
from sprites.gizmos.cards.faces import rule_chip
from sprites.gizmos.icons import ICON_SIZE, ICONS, icon
from sprites.gizmos.pieces.spheres import SPHERE_RADIUS, sphere
from sprites.ui.text import Inline

CHIP = 116, 32


def pictures(model: GizmosModel) -> Mapping[str, Inline]:
    """The cards' signs, the spheres, and each card's power by its id."""
    return {
        **{name: Inline(icon(name), (ICON_SIZE, ICON_SIZE * 0.9)) for name in ICONS},
        **{energy: Inline(sphere(energy), (2 * SPHERE_RADIUS, 2 * SPHERE_RADIUS)) for energy in ENERGIES},
        **{card.id: Inline(rule_chip(card, CHIP[0]), CHIP) for card in model.view.cards.values()},
    }
