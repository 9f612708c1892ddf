"""An evening in the valley: a surge runs down the line, and the city lights up."""

from pygame import Vector2

from scenes.ui import easing
from scenes.ui.diorama import Diorama
from sprites.decor.sparkle import glint, glow
from sprites.eletrika.emblem import CHIMNEY, WINGBEATS, bird, city_lights, cover, point_on_line, steam

SURGE_SECONDS = 7
SETS_OFF, ARRIVES = 0.62, 0.9  # shares of that time; the city is lit as each one begins
RIPPLES = ((-22, 52), (-16, 92), (26, 104), (62, 132), (44, 150), (96, 140))
STARS = ((-250, -190), (-128, -170), (18, -198), (170, -176), (268, -196))
FLOCK = ((0, 0), (-26, -11), (-34, 12), (-60, -4))
FIREFLIES = ((-250, 184), (-150, 198), (-40, 186), (130, 196), (236, 180))


def draw_cover(diorama: Diorama) -> None:
    diorama.show(cover(lit=False))
    _draw_power(diorama)
    _draw_birds(diorama)
    for puff in range(3):
        risen = diorama.cycle(4.2, puff / 3)
        at = CHIMNEY + Vector2(-26 * risen**2, -58 * risen)
        diorama.flash(steam(), at, 0.8 + 0.2 * puff, 0.8 * easing.there_and_back(risen))
    for number, place in enumerate((*RIPPLES, *STARS)):
        diorama.flash(
            glint("#d8f4ff"), place, 0.42, 2 * diorama.wave(2.3 + number % 4 * 0.4, number * 0.37) - 1
        )
    for number, home in enumerate(FIREFLIES):
        drift = Vector2(26 * diorama.wave(7 + number), 12 * diorama.wave(5.5 - number / 2))
        diorama.flash(glow("#ffe070"), drift + home, 0.3, 0.5 + 0.5 * diorama.wave(2.6, number * 0.37))


def _draw_power(diorama: Diorama) -> None:
    phase = diorama.cycle(SURGE_SECONDS)
    since_arrival = (phase - ARRIVES) % 1 * SURGE_SECONDS
    dimmed = easing.in_out(easing.between(phase, SETS_OFF - 0.1, SETS_OFF)) if phase < ARRIVES else 0
    darkness = max(dimmed, 1 - since_arrival / 0.2)
    diorama.show(city_lights(), opacity=1 - darkness * diorama.liveliness)
    diorama.flash(glow("#ffd070"), point_on_line(1) + Vector2(22, 8), 3, 0.7 - since_arrival)
    for number in range(4):
        along = diorama.cycle(5, number / 4)
        diorama.flash(glint(), point_on_line(along), 0.6, easing.held(along, 0.05) * (1 - dimmed))
    surge = easing.between(phase, SETS_OFF, ARRIVES) if phase < ARRIVES else 0
    for tail in range(4, -1, -1):
        if 0 < (along := surge - tail * 0.018) < 1:
            diorama.flash(glint(), point_on_line(along), 1.5 - tail * 0.25)


def _draw_birds(diorama: Diorama) -> None:
    leader = Vector2(800 * diorama.cycle(26, 0.3) - 340, -116 + 14 * diorama.wave(13))
    for number, place in enumerate(FLOCK):
        diorama.show(bird(int(WINGBEATS * diorama.cycle(0.8, number * 0.3))), leader + place)
