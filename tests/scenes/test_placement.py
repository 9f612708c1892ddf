from types import SimpleNamespace

import pygame as pg
import pytest
from pygame import Rect

from scenes.app.placement import SMALLEST, TITLE_BAR, PlacementWatch, in_sight

LAPTOP, ON_THE_LEFT = Rect(0, 0, 1366, 768), Rect(-2560, -300, 2560, 1440)


@pytest.mark.parametrize("window", [(100, 24, 1100, 700), (-2400, -200, 2000, 1200), (-500, 40, 1100, 700)])
def test_a_window_that_the_monitors_show_stays_where_it_was(window):
    assert in_sight(Rect(window), [LAPTOP, ON_THE_LEFT]) == Rect(window)


@pytest.mark.parametrize(
    "window", [(-2400, -200, 2000, 1200), (-32000, -32000, 0, 0), (1300, 700, 1100, 700), (0, -20, 1024, 640)]
)
def test_any_other_comes_into_sight_with_its_title_bar(window):
    fitted = in_sight(Rect(window), [LAPTOP])
    assert LAPTOP.contains(fitted) and fitted.top >= TITLE_BAR
    assert fitted.width >= SMALLEST[0] and fitted.height >= SMALLEST[1]


def test_one_that_overhangs_stays_on_its_own_monitor_and_a_tiny_screen_keeps_the_title_bar():
    assert ON_THE_LEFT.contains(in_sight(Rect(-2800, 0, 1200, 700), [LAPTOP, ON_THE_LEFT]))
    assert in_sight(Rect(50, 50, 1200, 700), [Rect(0, 0, 1024, 600)]) == Rect((0, TITLE_BAR), SMALLEST)


@pytest.mark.parametrize(
    ("news", "full_screen", "maximized"),
    [
        ([pg.WINDOWMAXIMIZED], False, True),
        ([pg.WINDOWMAXIMIZED, pg.WINDOWMINIMIZED], False, True),
        ([pg.WINDOWMINIMIZED], False, False),
        ([], True, False),
    ],
)
def test_only_the_ordinary_size_is_kept_though_the_news_comes_late(news, full_screen, maximized):
    window = SimpleNamespace(position=(10, 50), size=(1024, 640))
    watch = PlacementWatch(window, maximized=False)
    window.position, window.size = (70, 80), (1200, 700)
    for _ in range(10):
        watch.follow([], 0.1, full_screen=False)
    window.position, window.size = (0, 20), (1920, 1060)
    watch.follow([], 0.1, full_screen=False)
    for kind in news or [pg.WINDOWMOVED]:
        watch.follow([pg.Event(kind)], 1, full_screen=full_screen)
    assert watch.placement.model_dump() == {
        "x": 70,
        "y": 80,
        "width": 1200,
        "height": 700,
        "maximized": maximized,
    }
