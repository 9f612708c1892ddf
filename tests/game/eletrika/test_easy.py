import pytest

import game.bots
from game import arena

FIELDS = ["field"] * 6


def turn_of_easy(table, seed):
    return table.turn_of(game.bots.create("easy", seed))


@pytest.mark.parametrize("seed", range(3))
def test_it_finishes_a_line_that_a_rival_began_and_then_scores(at, seed):
    table = at("plant:1 tower:1 substation:1 . city:0", tiles={"4,0": FIELDS, "-1,0": FIELDS})
    assert turn_of_easy(table, seed) == ["build pole 4,0", "score 4,0 5,0", "end"]


def test_it_takes_its_best_set(at):
    table = at("plant:0 tower:0 substation:0 pole:0 city")
    assert "score 1,0 2,0 3,0 4,0" in turn_of_easy(table, 1)


def test_it_frees_the_pawns_that_have_scored_and_leaves_the_others(at):
    table = at("plant:0:lying tower:0:lying substation:0 pole city", rules={"pawns": 3})
    assert sorted(turn_of_easy(table, 1)) == ["abandon 1,0", "abandon 2,0", "end"]


def test_it_beats_random():
    assert arena.run("eletrika", ["easy", "random"], 4, seed=1, jobs=1).results[0].wins == 4
