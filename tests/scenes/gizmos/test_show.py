"""Celebrations, and what is left of them with reduced motion."""

from itertools import pairwise

import pytest

from game.gizmos.actions import End
from scenes.gizmos.draw import meter
from scenes.gizmos.draw.summary import signs
from sprites.gizmos.icons import ICONS
from sprites.render.display_list import unbundled
from tests.scenes.gizmos.hands import position

GAINS = ["L1-16", "L2-06", "L2-07", "L3-10", "L1-18"]  # building heat fires them all; the last is a pick


@pytest.fixture
def build(start):
    def build(gizmos, **settings):
        table = position(" ".join(gizmos), display="L1-01", heat=1)
        ana = start(size=(1024, 640), auto_end=False, **settings).sit("gizmos", position=table)
        ana.drag("card:L1-01", "lab")
        return ana

    return build


@pytest.mark.parametrize(("length", "fanfares"), [(3, 0), (4, 1)])
def test_a_long_chain_is_celebrated_once(build, length, fanfares):
    ana = build(GAINS[:length])
    ana.click("run")
    ana.wait(9)
    assert meter.reading(ana.model) == (0, length)
    ana.click("end")
    ana.wait(3)
    assert (ana.app.sounds.heard.count("chain"), ana.model.longest_chain) == (fanfares, length)


def test_a_long_chain_that_is_cut_short_is_celebrated_and_the_banner_swallows_no_click(build):
    ana = build(GAINS)
    ana.click("run")
    ana.wait(9)
    assert "chain" not in ana.app.sounds.heard
    ana.play.commit(End())
    ana.wait(0.5)
    assert "chain" in ana.app.sounds.heard
    ana.click("deck:2")
    assert ana.moves[-1] == "research 2"


@pytest.mark.parametrize("is_reduced", [False, True])
def test_things_travel_unless_motion_is_reduced(build, is_reduced):
    """Whatever travels is in a new place on every frame."""
    ana = build(GAINS, reduce_motion=is_reduced)
    clicks, frames = {50: "run", 150: "row:0"}, []
    for frame in range(220):
        if frame in clicks:
            ana.click(clicks[frame])
        ana.wait(0.04)
        ana.app.draw()
        frames.append({blit.area for blit in unbundled(ana.app.canvas.frame)})
    assert "chain" in ana.app.sounds.heard
    fleeting = [
        now - before - after for before, now, after in zip(frames, frames[1:], frames[2:], strict=False)
    ]
    assert any(this and following for this, following in pairwise(fleeting)) != is_reduced


def test_a_summary_tells_the_commonest_first_and_has_an_icon_for_every_card(build):
    cards = build([]).model.view.cards
    assert signs(cards[name] for name in ("L1-05", "L1-07", "L2-03")) == ["battery", "atomic", "electric"]
    assert all(signs([card]) and set(signs([card])) <= set(ICONS) for card in cards.values())
