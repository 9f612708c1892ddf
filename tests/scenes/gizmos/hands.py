"""Making the moves of Gizmos with the mouse, or with the keys."""

from collections import Counter

import pygame as pg

from game.gizmos.actions import Build, End, File, Pick, Research, Return, Skip, Use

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
    """A `Return` of one card puts it first, and the others follow it under the deck."""
    if driver.has("uncover"):
        driver.click("uncover")
    match action:
        case Pick(energy):
            driver.drag(f"row:{driver.table.view.row.index(energy)}", "ring")
        case File(card):
            driver.drag(f"card:{card}", "archive")
        case Build(card):
            driver.drag(f"card:{card}", "lab" if action == driver.table.choices.proposal(card) else "ring")
            if driver.has("build"):
                for key in ("clear", *toggles_for(action), "build"):
                    driver.click(key)
        case Research(level):
            driver.click(f"deck:{level}")
        case Use(gizmo):
            driver.click(f"gizmo:{gizmo}")
        case Return(card):
            if card:
                driver.drag(f"card:{card}", f"card:{driver.table.research.order[0]}")
            driver.click("return")
        case Skip():
            driver.click("skip")
        case End():
            driver.click("end")
    if driver.has("yes"):
        driver.click("yes")


def perform_by_keys(driver, action):
    if driver.has("uncover"):
        driver.key(pg.K_r)
    match action:
        case Pick(energy):
            driver.key(pg.K_1 + driver.table.view.row.index(energy))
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
        case Use(gizmo) if gizmo == driver.table.choices.usable[0]:
            driver.key(pg.K_u)
        case Use(gizmo):
            _press(driver, f"gizmo:{gizmo}")
        case Return():
            driver.key(pg.K_r)
        case Skip():
            driver.key(pg.K_s)
        case End():
            driver.key(pg.K_e)
    if driver.has("yes"):
        driver.key(pg.K_RETURN)


def _take(driver, card):
    _repeat(driver, pg.K_c, until=lambda: driver.table.hand.thing == (card,))


def _press(driver, key):
    _repeat(driver, pg.K_TAB, until=lambda: driver.scene.controls.focus == key)
    driver.key(pg.K_RETURN)


def _repeat(driver, key, until):
    for _ in range(200):
        if until():
            return
        driver.key(key)
    raise AssertionError("the key never got there")
