from dataclasses import replace

import pytest

import game
from game import catalog
from game.core.words import LANGUAGES, Words
from game.eletrika.components import Components
from game.eletrika.grid import cell_name
from game.files.documents import Document


def structure(text):
    """'tower' is abandoned, 'tower:0' is seat 0's, and 'tower:0:lying' has scored."""
    kind, *rest = text.split(":")
    return {"kind": kind, "owner": int(rest[0]), "lying": "lying" in rest} if rest else kind


class Game:
    """A game from a position, played in notation. `row` is built eastwards from 1,0, with '.' for a gap."""

    def __init__(self, row="", also=None, *, rules=None, players=2, deal=None, **position):
        written = {f"{q},0": text for q, text in enumerate(row.split(), 1) if text != "."} | (also or {})
        structures = {cell: structure(text) for cell, text in written.items()}
        position = {"open": ["T01", "T07", "T15"], "structures": structures} | position
        self.state = game.new("eletrika", players, 1, rules=rules, deal=deal, position=position)

    @property
    def view(self):
        return self.state.view(self.state.current_player)

    @property
    def energized(self):
        return {cell_name(cell) for cell in self.view.energized}

    def play(self, *notations):
        return [event for text in notations for event in self.state.apply(self.state.parse(text))]

    def offers(self, verb=""):
        return {text for text in map(str, self.state.legal_actions()) if text.startswith(verb)}

    def reason(self, notation):
        action = self.state.parse(notation)
        reason = self.state.why_not(action)
        assert action not in self.state.legal_actions()
        assert len({Words(language).say(reason) for language in LANGUAGES}) == len(LANGUAGES)
        return reason

    def refuses(self, notation):
        return self.reason(notation).key.removeprefix("eletrika.reason.")

    def turn_of(self, bot):
        """Has the bot finish the turn, and gives its actions."""
        actions = []
        while "end" not in actions:
            actions.append(str(bot.choose(self.view)))
            self.play(actions[-1])
        return actions

    def add_any_tile(self):
        """A whole turn, for whoever is to play."""
        return self.play(min(self.offers("tile")), "end")


@pytest.fixture
def at():
    return Game


@pytest.fixture
def changed_box():
    """Starts a game in which some tiles have other faces, and some numbers other values."""

    def start(faces, numbers=None, **arguments):
        setup = catalog.prepare("eletrika", seed=1, **arguments)
        box = setup.components.model_dump(mode="json") | (numbers or {})
        box["tiles"] |= faces
        return catalog.start(replace(setup, components=Document(box, "box").validate(Components)))

    return start
