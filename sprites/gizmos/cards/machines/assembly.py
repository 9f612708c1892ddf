"""Choosing a machine's parts: the crown shows the energy, the left arm the trigger, the right the effect."""

import random
from collections.abc import Callable
from typing import NamedTuple

from game.gizmos import cards
from sprites.gizmos.cards.machines import arms
from sprites.gizmos.cards.machines.bodies import BODIES, UNDERCARRIAGE_HEIGHT, UNDERCARRIAGES, Body
from sprites.gizmos.cards.machines.crowns import CROWNS
from sprites.gizmos.cards.machines.faces import FACES
from sprites.gizmos.hardware import dial, gear
from sprites.gizmos.palette import ANY, BLIND, ENERGY, LEVEL
from sprites.paint.vector import BRASS, COPPER, ENAMEL, STEEL, Material, Sketch
from sprites.ui.theme import SHADOW

_SHOULDER = -18
_RED, _YELLOW, _BLUE = ENERGY["heat"], ENERGY["electric"], ENERGY["atomic"]
# Paints that stand out from the backdrop of a card of that energy.
_PAINTS = {
    "heat": (ENAMEL, STEEL, _RED, BRASS, ENAMEL),
    "electric": (ENAMEL, STEEL, COPPER, LEVEL[2], ENAMEL),
    "atomic": (COPPER, BRASS, _BLUE, STEEL, COPPER),
    "battery": (COPPER, BRASS, ENAMEL, STEEL),
    ANY: (BRASS, COPPER, STEEL, _YELLOW),
}


class Machine(NamedTuple):
    body: Body
    paint: Material
    undercarriage: Callable[[Sketch, Material], None]
    face: Callable[[Sketch, int], None]
    crown: Callable[[Sketch], None]
    left: tuple[arms.Arm, str]
    right: tuple[arms.Arm, str]
    level: int = 1
    lean: float = 0

    def draw(self, sketch: Sketch, grounded: bool = True) -> None:
        """Standing on the origin: about 86 tall and 120 wide."""
        _, half_width, height, eye_level = self.body
        if grounded:
            sketch.haze(4, 0, (44, 6), SHADOW, 0.8)
        with sketch.at(0, -UNDERCARRIAGE_HEIGHT, turn=self.lean):
            if self.level > 1:
                gear(sketch, 5 - half_width, 8 - height, 11, BRASS, 9, self.lean * 7)
            if self.level > 2:
                sketch.pipe(f"M{half_width - 7} -20V{-height - 3}", COPPER, 4)
                dial(sketch, half_width - 6, -height - 4, 6)
            for side, (arm, energy) in ((-1, self.left), (1, self.right)):
                with sketch.at(side * half_width, _SHOULDER, flip=side):
                    arm(sketch, energy)
            with sketch.at(0, -height):
                self.crown(sketch)
            with sketch.at(0, UNDERCARRIAGE_HEIGHT):
                self.undercarriage(sketch, self.paint)
            self.body.draw(sketch, self.paint)
            with sketch.at(0, -eye_level):
                self.face(sketch, 1 if self.lean >= 0 else -1)


def machine_of(card: cards.Card) -> Machine:
    chance = random.Random(card.id)
    return Machine(
        body=chance.choice(BODIES),
        paint=chance.choice(_PAINTS[card.energy]),
        undercarriage=chance.choice(UNDERCARRIAGES),
        face=chance.choice(FACES),
        crown=chance.choice(CROWNS[card.energy]),
        left=_trigger_arm(card) or (chance.choice((arms.winder, arms.wing, arms.cogs)), ANY),
        right=_effect_arm(card),
        level=card.level,
        lean=chance.choice((-4, -2, 0, 2, 4)),
    )


def _trigger_arm(card: cards.Card) -> tuple[arms.Arm, str] | None:
    match card.trigger, card.effects[0]:
        case cards.OnPick(energies), _:
            return arms.crane, energies[0]
        case _, cards.Convert(energy) | cards.Double(energy):
            return arms.funnel, energy
    arm = {"file": arms.papers, "build": arms.hammer}.get(card.kind)
    return (arm, ANY) if arm else None


def _effect_arm(card: cards.Card) -> tuple[arms.Arm, str]:
    match card.effects[-1]:
        case cards.DrawSpheres():
            return arms.tap, BLIND
        case cards.Convert():
            return arms.tap, ANY
        case cards.Double(energy):
            return arms.gushing_tap, energy
        case cards.PickSpheres():
            return arms.crane, ANY
        case cards.GainPoints():
            return arms.wand, ANY
        case cards.FileCard():
            return arms.papers, ANY
        case cards.ResearchDeck():
            return arms.magnifier, ANY
        case cards.RaiseLimit():
            return arms.jar, card.energy
        case cards.Cannot():
            return arms.padlock, ANY
        case cards.ScoreStoredEnergy() | cards.ScorePointTokens():
            return arms.fanfare, ANY
        case cards.FreeBuild() | cards.DiscountFrom() | cards.DiscountLevel():
            return arms.hammer, ANY
