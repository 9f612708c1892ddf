"""The states of Gizmos' own."""

import pygame as pg

from gallery.driver import seated
from gallery.games import LONG_NAMES, Moment, count, in_round, moment
from gallery.sitter import Sitter
from game import catalog
from game.gizmos.actions import Build, File, Pick, Research, Return, Skip
from game.gizmos.events import GizmoFired
from game.play.match import Match, Step

_UPGRADES = "L3-35 L3-36 L2-33 L2-34 L2-35 L2-36 L1-29 L1-30 L1-31 L1-32 L1-33 L1-34 L1-35 L1-36"
# 20 gizmos, 29 spheres, 9 archived cards and a research of 15.
LARGEST = {
    "seats": [
        {
            "gizmos": f"{_UPGRADES} L1-16 L3-17 L2-30 L2-21 L1-05".split(),
            "archive": ["L3-10", "L2-22", "L1-01", "L1-02", "L1-03", "L3-31", "L3-07", "L1-04", "L1-21"],
            "spheres": {"heat": 7, "electric": 7, "atomic": 7, "battery": 8},
        },
        {"gizmos": [f"L2-{number:02}" for number in range(1, 20)]},
    ],
    "row": ["heat", "electric", "atomic", "battery", "heat", "electric"],
}
# Building the heat card L1-01 fires three gains, and a pick that can fire two draws.
ENGINE = {
    "seats": [
        {
            "gizmos": ["L2-33", "L1-25", "L2-30", "L1-08", "L1-10", "L1-16", "L2-06", "L2-07", "L1-18"],
            "spheres": {"heat": 1, "electric": 1},
        },
        {"gizmos": ["L1-09", "L1-17", "L1-23", "L2-04", "L2-34", "L2-12"], "spheres": {"atomic": 2}},
    ],
    "round": 14,
    "row": ["heat", "electric", "atomic", "battery", "heat", "electric"],
    "display": {"level1": ["L1-01"]},
}


# Discounts on level 2 and from the archive, and rivals with spheres to spend.
BARGAINS = {
    "seats": [
        {"gizmos": ["L3-29", "L3-25"], "archive": ["L2-17"], "spheres": {"heat": 2, "atomic": 1}},
        {
            "gizmos": ["L1-25", "L3-30"],
            "archive": ["L2-07"],
            "spheres": {"electric": 2, "battery": 2, "atomic": 1},
        },
        {"gizmos": ["L2-30"], "spheres": {"heat": 3, "electric": 1}},
        {"spheres": {"heat": 1, "electric": 1, "atomic": 2, "battery": 1}},
    ],
    "round": 9,
}


def _before(kind: type) -> Moment:
    """As a turn's own action, and not as part of a chain."""
    is_of_kind = in_round(10, kind)
    return moment("gizmos", lambda step: is_of_kind(step) and Research(2) in step.before.legal_actions())


def _before_a_chain() -> Moment:
    return moment("gizmos", lambda step: isinstance(step.action, Build) and count(step, GizmoFired) >= 2)


def _converts_twice(step: Step) -> bool:
    return isinstance(step.action, Build) and len(step.action.converters) >= 2


def _sit_at_an_engine(sitter: Sitter) -> None:
    sitter.sit("gizmos", (None, "easy"), position=ENGINE).settle()


def largest(sitter: Sitter) -> None:
    sitter.resume(Match(catalog.prepare("gizmos", 4, 1, position=LARGEST), seated([None] * 4, LONG_NAMES)))
    sitter.settle()


def largest_rivals_lab(sitter: Sitter) -> None:
    largest(sitter)
    sitter.key(pg.K_v)
    sitter.settle()


def largest_research(sitter: Sitter) -> None:
    largest(sitter)
    sitter.key(pg.K_j, pg.K_r)
    sitter.wait(3)


def dragging_sphere(sitter: Sitter) -> None:
    sitter.carry(sitter.arrive(_before(Pick)))


def dragging_to_build(sitter: Sitter) -> None:
    sitter.carry(sitter.arrive(_before_a_chain()))


def dragging_to_file(sitter: Sitter) -> None:
    sitter.carry(sitter.arrive(moment("gizmos", in_round(3, File))))


def hover(sitter: Sitter) -> None:
    action = sitter.arrive(_before(Build))
    sitter.move(sitter.table.gesture_for(action)[0])
    sitter.settle()


def keyboard(sitter: Sitter) -> None:
    _sit_at_an_engine(sitter)
    sitter.key(*[pg.K_TAB] * 3)
    sitter.settle()


def refusal(sitter: Sitter) -> None:
    sitter.arrive(moment("gizmos", in_round(2)))
    sitter.drag(sitter.first_key("card:L3"), "lab")
    sitter.wait(0.5)


def choosing_payment(sitter: Sitter) -> None:
    _sit_at_an_engine(sitter)
    sitter.key(pg.K_c, pg.K_TAB, pg.K_TAB)


def payment(sitter: Sitter) -> None:
    action = sitter.arrive(moment("gizmos", _converts_twice))
    sitter.click(sitter.table.gesture_for(action)[0])
    sitter.key(pg.K_p)
    sitter.settle()


def research_covered(sitter: Sitter) -> None:
    match = _before(Pick).match
    match.seats = seated([None, None])
    sitter.resume(match).click("deck:2")
    sitter.wait(2)


def research_open(sitter: Sitter) -> None:
    sitter.app.change(auto_end=True)
    sitter.arrive(_before(Pick))
    sitter.click("deck:2")
    sitter.wait(2)


def research_returning(sitter: Sitter) -> None:
    research_open(sitter)
    sitter.click("order")
    sitter.click("skip")
    sitter.settle()


def chain_firing(sitter: Sitter) -> None:
    sitter.play_out(_before_a_chain())
    sitter.wait(1.2)


def chain_waiting(sitter: Sitter) -> None:
    chain_firing(sitter)
    sitter.wait(3)


def building(sitter: Sitter) -> None:
    _sit_at_an_engine(sitter)
    sitter.drag("card:L1-01", "lab")
    sitter.wait(0.8)


def chain_read(sitter: Sitter) -> None:
    building(sitter)
    sitter.wait(3)
    sitter.move("gizmo:L1-18")


def chain_celebrated(sitter: Sitter) -> None:
    building(sitter)
    for key in ("run", "row:0", "run"):
        sitter.wait(3)
        sitter.click(key)
    sitter.wait(1.6)


def rivals_lab(sitter: Sitter) -> None:
    sitter.arrive(_before(Pick))
    sitter.key(pg.K_v)
    sitter.settle()


def bargains(sitter: Sitter) -> None:
    sitter.sit("gizmos", (None, "easy", "easy", "easy"), position=BARGAINS).settle()


def bargain_read(sitter: Sitter) -> None:
    bargains(sitter)
    sitter.move(sitter.first_key("card:L1"))
    sitter.settle()


def rival_pointed_at(sitter: Sitter) -> None:
    bargains(sitter)
    sitter.move("card:L2-07")
    sitter.settle()


def deck_pointed_at(sitter: Sitter) -> None:
    sitter.sit("gizmos", (None, "easy"))
    for action in (Research(1), Skip(), Return()):
        sitter.make(action)
    sitter.wait(2)
    sitter.move("deck:1")
    sitter.settle()


def unseen_cards(sitter: Sitter) -> None:
    sitter.arrive(_before(Pick))
    sitter.click("unseen:2")
    sitter.settle()


def largest_research_covered(sitter: Sitter) -> None:
    largest(sitter)
    sitter.click("deck:1")
    sitter.wait(3)


def largest_payment(sitter: Sitter) -> None:
    largest(sitter)
    sitter.drag("card:L3-10", "ring")
    sitter.settle()


def research_hint(sitter: Sitter) -> None:
    bargains(sitter)
    sitter.click("deck:1")
    sitter.wait(1)
    sitter.ask_for_hint()


def research_tip(sitter: Sitter) -> None:
    bargains(sitter)
    sitter.shows_tips = True
    sitter.click("deck:1")
    sitter.wait(3)
