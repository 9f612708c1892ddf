"""Short ways to set a position up and play from it."""

from dataclasses import replace

import game
from game import catalog
from game.core.chance import Chance
from game.files.documents import Document
from game.gizmos.components import Components

ROW = ["heat", "electric", "atomic", "battery", "heat", "electric"]


def start(gizmos="", archive="", tokens=0, *, display="", top="", rival=None, box=None, players=2, **rest):
    """Seat 0 has these cards, and spheres by keyword. Any other keyword is a field of the position."""
    spheres = {energy: rest.pop(energy) for energy in ROW[:4] if energy in rest}
    seat = {"gizmos": gizmos.split(), "archive": archive.split(), "tokens": tokens, "spheres": spheres}
    position = {
        "seats": [seat, rival or {}],
        "row": ROW,
        "display": by_level(display),
        "decks": by_level(top),
    }
    setup = catalog.prepare("gizmos", players, seed=1, position=position | rest)
    if box:
        setup = replace(setup, components=box, deal=None)
    return catalog.start(setup)


def by_level(cards):
    return {f"level{n}": [card for card in cards.split() if card[1] == str(n)] for n in (1, 2, 3)}


def box_with(cards=(), **numbers):
    """The shipped components, with some cards and numbers changed or added."""
    data = catalog.shipped_components("gizmos").model_dump(mode="json", by_alias=True)
    for card, fields in dict(cards).items():
        data["cards"][card] = data["cards"].get(card, {}) | fields
    return Document(data | numbers, "box").validate(Components)


def play(state, *notations):
    return [event for notation in notations for event in state.apply(state.parse(notation))]


def legal(state, prefix=""):
    return {str(action) for action in state.legal_actions() if str(action).startswith(prefix)}


def me(state):
    return state.view(0).seats[0]


def held(state):
    return sum(me(state).spheres.values())


def fired(state):
    return set(state.view(0).turn.fired)


def random_game(seed, players=2):
    """Each state of a game played at random, with the action that comes next."""
    state, chance = game.new("gizmos", players, seed), Chance(seed)
    while not state.is_over:
        action = chance.choice(state.legal_actions())
        yield state, action
        state.apply(action)


def moments(seed, players=2, every=9):
    return [state.copy() for step, (state, _) in enumerate(random_game(seed, players)) if not step % every]
