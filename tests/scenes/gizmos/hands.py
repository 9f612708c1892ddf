"""Making the moves of Gizmos with the mouse, or with the keys."""

from collections import Counter

import pygame as pg

from game.gizmos.actions import Build, End, File, Pick, Research, Return, Skip, Use
from scenes.gizmos.model.keys import GIZMO_KEYS
from scenes.gizmos.model.things import TableCard

ROW = ["heat", "electric", "atomic", "battery", "heat", "electric"]


def position(gizmos="", archive="", display="", top="", rivals=(), **spheres):
    """The first seat has these cards, and spheres by keyword."""

    def by_level(cards):
        return {f"level{n}": [card for card in cards.split() if card[1] == str(n)] for n in (1, 2, 3)}

    seat = {"gizmos": gizmos.split(), "archive": archive.split(), "spheres": spheres}
    return {"seats": [seat, *rivals], "row": ROW, "display": by_level(display), "decks": by_level(top)}


def toggles_for(build):
    """The switches that make a payment from nothing."""
    spheres = [f"sphere:{energy}:{count}" for energy, count in Counter(build.spheres).items()]
    return [*spheres, *(f"gizmo:{converter}" for converter in build.converters)]


def perform(driver, action):
    """By the gestures that the table itself teaches. Returning one card sends the others after it."""
    played = len(driver.moves)
    for _ in range(3):  # at most: uncover a research, reorder it, put it back
        start, end = driver.table.gesture_for(action)
        driver.drag(start, end) if end else driver.click(start)
        if driver.has("build"):
            for key in ("clear", *toggles_for(action), "build"):
                driver.click(key)
        if driver.has("yes"):
            driver.click("yes")
        if len(driver.moves) > played:
            return
    raise AssertionError(f"the table did not take {action}: {driver.said}")


def perform_by_keys(driver, action):
    if driver.has("uncover"):
        driver.key(pg.K_r)
    match action:
        case Pick(energy):
            driver.key(pg.K_1 + driver.model.row.index(energy))
        case File(card):
            _take(driver, card)
            driver.key(pg.K_f)
        case Build(card):
            _take(driver, card)
            driver.key(pg.K_p, pg.K_c)
            for key in toggles_for(action):
                _press(driver, key)
            driver.key(pg.K_b)
        case Research(level):
            driver.key((pg.K_j, pg.K_k, pg.K_l)[level - 1])
        case Use(gizmo):
            driver.key(GIZMO_KEYS[driver.model.choices.usable.index(gizmo)])
        case Return():
            driver.key(pg.K_r)
        case Skip():
            driver.key(pg.K_s)
        case End():
            driver.key(pg.K_e)
    if driver.has("yes"):
        driver.key(pg.K_RETURN)


def _take(driver, card):
    _repeat(driver, pg.K_c, until=lambda: driver.model.hand.thing == TableCard(card))


def _press(driver, key):
    _repeat(driver, pg.K_TAB, until=lambda: driver.scene.controls.focus == key)
    driver.key(pg.K_RETURN)


def _repeat(driver, key, until):
    for _ in range(200):
        if until():
            return
        driver.key(key)
    raise AssertionError("the key never got there")
