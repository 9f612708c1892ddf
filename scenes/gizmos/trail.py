"""The challenges' picture: each machine starts to run when its challenge is won."""

from collections.abc import Sequence

from pygame import Vector2

from scenes.ui.diorama import Diorama, Light, TrailArt
from sprites.gizmos.table.sparks import VARIANTS, spark
from sprites.gizmos.trail import FEET, machine, workshop


def _draw(diorama: Diorama, lights: Sequence[Light]) -> None:
    diorama.show(workshop())
    for number, (feet, light) in enumerate(zip(FEET, lights, strict=False)):
        diorama.show(machine(number, light != "dark", light == "lit"), feet)
        if light == "lit":
            flicker = int(VARIANTS * diorama.cycle(0.4, number / 3))
            diorama.flash(spark(flicker), Vector2(feet) - (0, 130), 0.6, diorama.wave(3.1, number * 0.37))


TRAIL = TrailArt(FEET, _draw)
