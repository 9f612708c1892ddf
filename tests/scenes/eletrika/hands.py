"""Making Eletrika's moves with the mouse."""

from game.eletrika.actions import Abandon, Build, End, PlaceMarker, PlaceTile, Score
from sprites.eletrika.hexagon import centre_of

# Ana lacks only the city at 5,0, and her two poles would then make a set.
ALMOST_A_LINE = {
    "structures": {
        "1,0": {"kind": "plant", "owner": 1},
        "2,0": {"kind": "tower", "owner": 1},
        "3,0": {"kind": "substation", "owner": 0},
        "4,0": {"kind": "pole", "owner": 0},
    },
    "tiles": {
        "5,0": ["field"] * 6,
        "4,1": ["field", "field", "field", "field", "pink", "pink"],
        "2,-1": ["field"] * 6,
    },
    "open": ["T01", "T07", "T14"],
}
BESIDE_THE_MAP = (6, 0)


def at(driver, cell):
    return driver.model.camera.on_screen(centre_of(cell))


def perform(driver, action):
    view = driver.model.view
    match action:
        case PlaceTile(tile, cell):
            driver.press(f"tile:{None if view.in_setup else view.open_tiles.index(tile)}")
            driver.move(at(driver, cell))
            for _ in range(6):
                if driver.model.ghost.action != action:
                    driver.wheel(-1)
            driver.release()
        case Build(kind, cell):
            driver.drag(f"supply:{kind}", at(driver, cell))
        case PlaceMarker(value):
            driver.drag(f"marker:{view.rules.markers.index(value)}", at(driver, view.bonus_cell))
        case Abandon(cell):
            if driver.model.hand.thing is None:
                driver.click("abandon")
            driver.click(at(driver, cell))
        case Score():
            key = f"set:{[each for each, _ in driver.model.choices.sets].index(action)}"
            while not driver.has(key):
                driver.click("more sets")
            driver.click(key)
        case End():
            driver.click("end")
            if driver.has("yes"):
                driver.click("yes")
