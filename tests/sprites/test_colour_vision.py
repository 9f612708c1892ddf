from itertools import combinations

import pytest

from gallery.vision import VISIONS, seen
from sprites.eletrika.terrain.trees import LEAVES
from sprites.gizmos.palette import ENERGY
from sprites.ui.theme import SEATS

LEAST_DISTANCE = 15  # in CIELAB, where about 2.3 is just noticeable

PALETTES = {
    "pawns": {name: seat.wood for name, seat in SEATS.items()},
    "tops of banners": {name: seat.banner[0] for name, seat in SEATS.items()},
    "feet of banners": {name: seat.banner[1] for name, seat in SEATS.items()},
    "names on paper": {name: seat.on_paper for name, seat in SEATS.items()},
    "names in the log": {name: seat.on_dark for name, seat in SEATS.items()},
    "energies": {name: material.mid for name, material in ENERGY.items()},
    "leaves in shade": {name: tones[1] for name, tones in LEAVES.items()},
    "leaves": {name: tones[2] for name, tones in LEAVES.items()},
    "leaves in the sun": {name: tones[3] for name, tones in LEAVES.items()},
}


@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.parametrize("palette", PALETTES)
def test_colours_stay_apart_in_colour_blind_eyes(palette, vision):
    colours = {name: seen(colour, vision) for name, colour in PALETTES[palette].items()}
    distances = {(a, b): colours[a].delta_e(colours[b], method="76") for a, b in combinations(colours, 2)}
    assert {pair: distance for pair, distance in distances.items() if distance < LEAST_DISTANCE} == {}
