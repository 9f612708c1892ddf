from dataclasses import replace

import pytest

from game import catalog, plain
from game.play import records
from game.play.match import Match
from game.play.seats import COLOURS, Seat
from game.storage.recovery import open_match

every_game = pytest.mark.parametrize("name", catalog.GAMES)
SEATS = [Seat(name=colour, colour=colour) for colour in COLOURS[:2]]


def ahead(setup, points=(0, 7)):
    return catalog.start(replace(setup, head_start=points))


@every_game
def test_it_is_a_part_of_the_score_of_its_own(name):
    state = ahead(catalog.prepare(name, seed=1))
    assert state.scores == state.view(0).scores == (0, 7)
    assert ("head_start" in state.score_parts(0), state.score_parts(1)["head_start"]) == (False, 7)
    assert plain.state_from_data(plain.state_to_data(state)).scores == (0, 7)


@every_game
def test_it_is_saved_and_the_game_does_not_count(name, tmp_path):
    match = Match(replace(catalog.prepare(name, seed=1), head_start=(4, 0)), SEATS)
    (path := tmp_path / "game.json").write_text(records.to_json(match.record()), encoding="utf-8")
    assert (open_match(path).state.scores, open_match(path).counts) == ((4, 0), False)


@every_game
def test_the_bots_count_it_for_its_own_seat_alone(name):
    setup, outlook = catalog.prepare(name, seed=1, position={}), catalog.find(name).outlook
    level, tilted = outlook(catalog.start(setup)), outlook(ahead(setup, (30, 0)))
    gains = [after - before for before, after in zip(level.leads, tilted.leads, strict=True)]
    assert gains == pytest.approx([30, -30], abs=12)


def test_it_feeds_no_bonus_for_tokens():
    cards = catalog.shipped_components("gizmos").cards.values()
    doubler = next(card.id for card in cards if type(card.effects[0]).__name__ == "ScorePointTokens")
    setup = catalog.prepare("gizmos", seed=1, position={"seats": [{}, {"gizmos": [doubler], "tokens": 2}]})
    assert ahead(setup).score_parts(1) == {"head_start": 7, "gizmos": 0, "tokens": 2, "bonus": 2}


def test_it_is_added_to_a_landscape_and_to_a_positions_own_scores():
    assert ahead(catalog.on_map(catalog.prepare("eletrika"), catalog.landscapes("eletrika")[0])).scores == (
        0,
        7,
    )
    assert ahead(catalog.prepare("eletrika", position={"scores": [2, 3]})).scores == (2, 10)
