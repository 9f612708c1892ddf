from dataclasses import replace
from itertools import combinations

import pygame as pg
import pytest

from game import catalog
from game.play.match import Match
from scenes.play.play import PlayScene
from tests.game.gizmos.plays import box_with
from tests.scenes.gizmos.hands import position

UPGRADES = "L3-35 L3-36 L2-33 L2-34 L2-35 L2-36 L1-29 L1-30 L1-31 L1-32 L1-33 L1-34 L1-35 L1-36"
RIVAL = [f"L2-{number:02}" for number in range(1, 20)]
LARGEST = position(
    f"{UPGRADES} L1-16 L3-17 L2-30 L2-21 L1-05",
    "L3-10 L2-22 L1-01 L1-02 L1-03 L3-31 L3-07 L1-04 L1-21",
    rivals=[{"gizmos": RIVAL}],
    heat=7,
    electric=7,
    atomic=7,
    battery=8,
)
PIECES = ("card:", "gizmo:", "deck:", "row:")


def assert_pieces_lie_apart(driver):
    pieces = [widget for widget in driver.scene.widgets() if widget.key.startswith(PIECES)]
    assert all(driver.app.canvas.rect.contains(piece.rect) for piece in pieces)
    touching = [
        (a.key, b.key) for a, b in combinations(pieces, 2) if a.rect.inflate(-2, -2).colliderect(b.rect)
    ]
    assert touching == []
    return {piece.key.partition(":")[2] for piece in pieces}


@pytest.mark.parametrize("size", [(1024, 640), (1600, 1200), (2560, 1080), (3840, 2160)])
def test_the_largest_table_shows_every_card_apart(start, size):
    ana = start(size=size, speed=0).sit("gizmos", [None] * 4, position=LARGEST)
    lab = ana.model.view.seats[0]
    assert (len(lab.gizmos), *lab.limits) == (20, 29, 9, 15)
    assert {*lab.gizmos, *lab.archive} <= assert_pieces_lie_apart(ana)
    assert min(slot.scale for slot in ana.model.places.lab.gizmos) >= 0.75
    ana.key(pg.K_v)
    assert set(RIVAL) <= assert_pieces_lie_apart(ana)
    ana.key(pg.K_ESCAPE, pg.K_l, pg.K_r)
    assert set(ana.model.view.turn.research.cards) <= assert_pieces_lie_apart(ana)


@pytest.mark.parametrize(("display", "row"), [((7, 0, 5), 12), ((1, 1, 0), 1)])
def test_another_box_of_components_fits_and_plays(start, display, row):
    levels = {f"level{n}": {"display": size, "removed": 0} for n, size in enumerate(display, 1)}
    ana = start().sit("gizmos")
    setup = replace(catalog.prepare("gizmos", 2, 1), components=box_with(levels=levels, row=row), deal=None)
    ana.app.push(PlayScene(ana.app, Match(setup, ana.match.seats)))
    assert_pieces_lie_apart(ana)
    energy = ana.model.view.row[-1]
    ana.drag(f"row:{row - 1}", "ring")
    ana.look()
    assert ana.moves == [f"pick {energy}"]
