"""Last rounds that the last seat wins with one move, and loses with another."""

from typing import NamedTuple

from gallery.driver import seated
from game import catalog
from game.play.match import Match
from tests.scenes.eletrika import hands as eletrika
from tests.scenes.gizmos import hands as gizmos

BIA = 1
OWN_POLE = {"kind": "pole", "owner": BIA}


class Ending(NamedTuple):
    position: dict
    blunder: list[str]


ENDINGS = {
    "eletrika": Ending(
        {
            "structures": {
                "1,0": "plant",
                "2,0": "tower",
                "3,0": "substation",
                "4,0": OWN_POLE,
                "5,0": "city",
            }
            | {"6,0": OWN_POLE, "7,0": "city", "8,0": OWN_POLE, "9,0": "city"},
            "scores": [3, 0],
            "current_player": 1,
            "round": 9,
            "last_round": 9,
        },
        ["abandon 4,0", "end"],
    ),
    "gizmos": Ending(
        {
            "seats": [
                {"gizmos": ["L3-01", "L3-02", "L3-03", "L3-04"]},
                {"archive": ["L2-05"], "spheres": {"heat": 3}, "tokens": 15},
            ],
            "row": gizmos.ROW,
            "current_player": 1,
            "round": 9,
        },
        ["pick atomic"],
    ),
}


def last_round(game, players=("easy", None)):
    return Match(catalog.prepare(game, 2, 1, position=ENDINGS[game].position), seated(players))


def blunder(match):
    return [match.state.parse(notation) for notation in ENDINGS[match.setup.game].blunder]


def thrown_away(game):
    """Played to its end."""
    match = last_round(game)
    for action in blunder(match):
        match.play(action)
    while not match.is_over:
        state = match.state
        end = state.parse("end")
        match.play(end if state.why_not(end) is None else state.shortlist()[0])
    return match


def by_mouse(driver, plan):
    for action in plan:
        if driver.model.view.game == "eletrika":
            eletrika.perform(driver, action)
        else:
            start, end = driver.table.gesture_for(action)
            driver.drag(start, end) if end else driver.click(start)
