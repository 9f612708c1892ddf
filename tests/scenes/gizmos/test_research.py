import pygame as pg
import pytest

from game.gizmos.actions import Research, Return, Skip
from game.play.host import Host
from scenes.play.table_scene import TableScene
from tests.scenes.gizmos.hands import position

TOPS = "L1-05 L1-13 L1-21", "L1-30 L1-09 L1-17"
DISPLAY = "L1-01 L1-02 L1-03 L1-04"


@pytest.fixture
def sit(start):
    def sit(players, top=TOPS[0]):
        table = position(display=DISPLAY, top=top, heat=1)
        return start(auto_end=False).sit("gizmos", players, position=table)

    return sit


def pixels(driver):
    return pg.image.tobytes(driver.look(), "RGB")


def frames(driver):
    """While the last move is shown, and after."""
    seen = []
    for seconds in (0.15, 2):
        driver.table.update(seconds)
        seen.append(pixels(driver))
    return seen


def test_a_bots_research_looks_the_same_whatever_it_drew(sit):
    def watch(top):
        driver, seen = sit(("easy", None), top), []
        for action in (Research(1), Skip(), Return()):
            driver.make(action)
            seen += frames(driver)
        return seen

    first, second = map(watch, TOPS)
    assert first == second
    assert len(set(first)) > 3


def test_between_friends_a_research_is_covered_until_its_owner_asks(sit):
    games = [sit((None, None), top) for top in TOPS]
    for ana in games:
        ana.click("deck:1")
        ana.key(pg.K_c)
        ana.move(ana.model.layout.tray.center)
    assert frames(games[0]) == frames(games[1])
    for ana in games:
        ana.click("uncover")
    assert pixels(games[0]) != pixels(games[1])


def test_an_onlooker_never_sees_a_research(sit):
    def watch(top):
        ana = sit((None, "easy"), top)
        ana.click("deck:1")
        assert ana.has(f"card:{top[:5]}")
        ana.app.push(TableScene(ana.app, Host(ana.match)))
        return pixels(ana)

    assert watch(TOPS[0]) == watch(TOPS[1])


@pytest.mark.parametrize("by_keys", [False, True])
def test_the_cards_go_back_in_the_order_they_were_moved_to(sit, by_keys):
    ana = sit((None, "easy"))
    ana.click("deck:1")
    ana.click("skip")
    if by_keys:
        ana.key(pg.K_c, pg.K_RIGHT, pg.K_RETURN)
    else:
        ana.drag("card:L1-05", "card:L1-21")
    ana.click("return")
    assert ana.model.view.decks[1][-3:] == ("L1-13", "L1-21", "L1-05")


def test_going_back_into_a_research_covers_it_again(sit):
    ana = sit((None, None))
    for key in ("deck:1", "uncover", "skip", "undo"):
        ana.click(key)
    assert ana.has("uncover")
    assert not ana.has("card:L1-05")
