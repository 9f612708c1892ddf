import re

import pytest

import game
from game.catalog import shipped_components
from game.core.errors import BadInput
from game.eletrika.actions import Abandon, Build, PlaceTile
from game.eletrika.components import KINDS, Components
from game.files.documents import Document

TILES = [f"T{number:02}" for number in range(1, 11)]
POLE = {"kind": "pole", "owner": 0, "pawns": 4}
MARKER = {"owner": 0, "value": 3}


@pytest.mark.parametrize(
    ("argument", "value", "complaint"),
    [
        ("rules", ["short_game"], "expected keys with values"),
        ("rules", {"short_gam": True}, "did you mean 'short_game'"),
        ("rules", {"final_rounds": 3}, "unknown rule"),
        ("rules", {"short_game": "yes"}, "short_game: found 'yes'"),
        ("rules", {"pawns": True}, "pawns: found True"),
        ("rules", {"sets_per_turn": 0}, "sets_per_turn: found 0"),
        ("rules", {"markers": [1, -1]}, "markers.1: found -1"),
        ("rules", {"supply": {"plant": 5}}, "none for tower"),
        ("rules", {"supply": dict.fromkeys(KINDS, 0)}, "supply.plant: found 0"),
        ("rules", {"sets": {"a pair": 1}}, "not 'a pair'"),
        ("rules", {"sets": {"6 different": 1}}, "cannot be made"),
        ("deal", {"tiles": TILES}, "bonus: this is required"),
        ("deal", {"tiles": TILES[:9], "bonus": KINDS}, "at least 10 tiles"),
        ("deal", {"tiles": [*TILES, "T99"], "bonus": KINDS}, "no tile 'T99'"),
        ("deal", {"tiles": [*TILES, "T01"], "bonus": KINDS}, "T01 is there twice"),
        ("deal", {"tiles": TILES, "bonus": ["pole"] * 5}, "each of plant"),
        ("position", {"tils": {}}, "tils: this key is not known"),
        ("position", {"tiles": {"east": "T01"}}, "'east' is not a cell"),
        ("position", {"tiles": {"0,0": "T01"}}, "is the Source"),
        ("position", {"tiles": {"0,1": "T01 6"}}, "rotation: found 6"),
        ("position", {"tiles": {"0,1": ["field"]}}, "6 edges, not 1"),
        ("position", {"tiles": {"1,0": "T01"}}, "field meets river"),
        ("position", {"tiles": {"0,1": "T01"}, "open": ["T01"]}, "T01 is there twice"),
        ("position", {"structures": {"0,0": "pole"}}, "on the Source"),
        ("position", {"structures": {"0,1": "pole", "1,1": "pole", "0,2": "pole"}}, "short-circuit"),
        ("position", {"structures": {f"{q},0": "plant" for q in range(1, 20, 2)}}, "no plant left"),
        ("position", {"structures": {"1,0": POLE, "2,0": POLE}}, "more than its 7 pawns"),
        ("position", {"structures": {"1,0": {"kind": "pole", "lying": True}}}, "needs an owner"),
        ("position", {"markers": {"1,0": MARKER, "2,0": MARKER}}, "no marker worth 3 left"),
        ("position", {"markers": {"1,0": MARKER}, "structures": {"1,0": "pole"}}, "needs an empty tile"),
        ("position", {"current_player": 2}, "no seat 2"),
        ("position", {"scores": [1]}, "need 2 scores"),
        ("position", {"open": TILES}, "at most 3 tiles"),
        ("position", {"round": 5, "last_round": 4}, "after the last round"),
        ("position", {"last_round": 4, "reserve": ["T01"]}, "no reserve"),
    ],
)
def test_a_wrong_argument_gets_one_line_that_names_the_cause(argument, value, complaint):
    with pytest.raises(BadInput, match=re.escape(complaint)) as caught:
        game.new("eletrika", **{argument: value})
    assert "\n" not in str(caught.value)


def line(*steps):
    steps = [{"structure": kind, "feeds": feeds} for kind, *feeds in map(str.split, steps)]
    return {"line": {"starts": "plant", "ends": "city", "steps": steps}}


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"tiles": {"T01": ["field"] * 6}}, "at least 12 tiles"),
        ({"tiles": {tile: ["lake"] * 6 for tile in "ABCDEFGHIJKL"}}, "no tile fits beside the Source"),
        ({"tiles": {"two words": ["field"] * 6}}, "one short word"),
        ({"source": ["lava"] * 6}, "found 'lava'"),
        ({"short_game_tiles": 11}, "at least 12"),
        ({"reserved_structures": 8}, "needs 8 of each"),
        (line("plant tower", "tower tower"), "never lead from a plant to a city"),
        (line("plant city"), "no step says what a city feeds"),
        (line("plant city", "plant tower", "city"), "two steps"),
    ],
)
def test_a_box_with_which_no_game_could_be_played_is_refused(change, complaint):
    box = shipped_components("eletrika").model_dump(mode="json", by_alias=True)
    with pytest.raises(BadInput, match=complaint):
        Document(box | change, "box").validate(Components)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "pass",
        "end now",
        "score",
        "tile T01 1,0",
        "tile T01 1,0 6",
        "build castle 1,0",
        "abandon 1",
        "marker x",
    ],
)
def test_text_that_is_not_notation_does_not_parse(at, text):
    with pytest.raises(ValueError, match="is not a"):
        at().state.parse(text)


@pytest.mark.parametrize(
    "thing", ["end", Abandon([1, 0]), Build("castle", (1, 0)), PlaceTile("T01", (0, 1), 6)]
)
def test_a_malformed_action_is_refused_like_any_other(at, thing):
    assert at().state.why_not(thing).key == "eletrika.reason.not_an_action"
