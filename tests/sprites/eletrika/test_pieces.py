import pygame as pg
import pytest
from pygame import Vector2

from sprites.eletrika.emblem import cover
from sprites.eletrika.pieces.power import cable, cable_point
from sprites.eletrika.pieces.structures import HOOKS, structure
from sprites.eletrika.pieces.tokens import pawn
from sprites.eletrika.table.furniture import track_bulb
from sprites.ui import theme


def is_solid(picture, point):
    return picture.get_at(Vector2(picture.get_rect().center) + point).a > 200


@pytest.mark.parametrize("kind", HOOKS)
def test_cables_are_tied_to_wood_and_not_to_air(kind):
    picture = structure(kind).paint(1)
    assert all(is_solid(picture, hook) for hook in HOOKS[kind])


@pytest.mark.parametrize(("dx", "dy"), [(180, 0), (-40, 190), (0, -120), (0, 0)])
def test_the_current_stays_on_its_cable(dx, dy):
    picture = cable(dx, dy, live=False).paint(2)
    assert all(is_solid(picture, cable_point(dx, dy, step / 10) * 2) for step in range(11))


def test_pawns_differ_in_outline_as_well_as_colour():
    masks = (pg.mask.from_surface(pawn(colour).paint(1), 240) for colour in theme.SEATS)
    assert len({tuple(mask.outline()) for mask in masks}) == len(theme.SEATS)


@pytest.mark.parametrize("top", [40, 60, 150, 350])
def test_bulbs_run_from_left_to_right_inside_the_track(top):
    places = [track_bulb(800, 100, top, mw) for mw in range(top + 1)]
    assert places == sorted(places, key=lambda place: place.x)
    assert all(abs(x) < 400 and abs(y) < 50 for x, y in places)


def test_the_cover_is_opaque():
    assert cover().paint(0.5).get_bounding_rect(255).size == (320, 220)
