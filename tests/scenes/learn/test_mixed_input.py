import pygame as pg
import pytest

pytestmark = pytest.mark.usefixtures("own_lessons")


@pytest.mark.parametrize("start", ["where it is shown", "the pile", "the open table"])
def test_after_reading_on_with_enter_the_first_tile_is_dragged_as_told(enrol, start):
    pupil = enrol("eletrika")
    pupil.open("eletrika/own/lesson-1-valley")
    for _ in range(2):
        pupil.key(pg.K_RETURN)
        pupil.settle()
    move, hand = pupil.scene.shown_move(), pupil.model.hand
    assert hand.thing is not None
    places = {"where it is shown": hand.at, "the pile": hand.home.center, "the open table": (450, 700)}
    pupil.drag(places[start], "cell:{},{}".format(*move.cell))
    assert pupil.moves[0] == str(move)


def test_quick_clicks_on_next_all_read_on(enrol):
    pupil = enrol("eletrika")
    pupil.open("eletrika/own/lesson-1-valley")
    for _ in range(2):
        pupil.click_hastily("card:next")
    assert pupil.scene.shown_move() is not None
