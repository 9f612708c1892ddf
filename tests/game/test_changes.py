"""What a set of components changes, in a player's words."""

import pytest

from game import catalog
from game.core.words import LANGUAGES, Words
from game.files.documents import leaves
from game.storage import component_sets


def said(game, components, language="en"):
    return [Words(language).say(change) for change in catalog.changes(game, components)]


def test_the_examples_are_described():
    assert said("eletrika", component_sets.load(component_sets.EXAMPLES / "great-lakes", "eletrika")) == [
        "6 new tiles",
        "3 tiles taken out",
        "Plants need water",
        "Plants: 9 instead of 7",
        "A new set, 5 different, scores 10 MW",
    ]
    assert said(
        "gizmos", component_sets.load(component_sets.EXAMPLES / "quick-sparks", "gizmos"), "pt-BR"
    ) == [
        "Gizmos para encerrar o jogo: 12 em vez de 16",
        "Gizmos de nível 3 para encerrar o jogo: 3 em vez de 4",
        "4 cartas novas",
        "2 cartas retiradas",
        "1 carta alterada",
        "Espaço no anel de energia: 6 em vez de 5",
    ]


@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_change_to_any_value_of_the_box_is_told_in_one_line(game):
    shipped = catalog.shipped_components(game)
    assert said(game, shipped) == []
    trails = [trail for trail, _ in leaves(shipped.model_dump(mode="json", by_alias=True))]
    pieces = [trail for trail in trails if trail[0] in ("tiles", "cards")]
    for trail in (*(trail for trail in trails if trail not in pieces), pieces[-3]):
        if trail in (("line", "starts"), ("line", "ends")):  # no line can be built with only these changed
            continue
        place = data = shipped.model_dump(mode="json", by_alias=True)
        for key in trail[:-1]:
            place = place[key]
        was = place[trail[-1]]
        if isinstance(was, list):
            place[trail[-1]] = was[1:] if trail == ("markers",) else [*was[1:], was[0]]
        else:
            place[trail[-1]] = not was if isinstance(was, bool) else was + 1
        own = type(shipped).model_validate(data)
        assert [len(said(game, own, language)) for language in LANGUAGES] == [1, 1], trail
