import re
import zlib
from base64 import b64encode

import pytest

from game import catalog
from game.core.errors import BadInput

MEADOW = ["field"] * 6
# Drawn with no margin, its cells are the Source (0, 0), then (1, 0) and (0, 1).
CORNER = {"tiles": {"1,0": "T07", "0,1": MEADOW}, "structures": {"0,1": {"kind": "pole", "owner": 1}}}
CELLS = '<data encoding="csv">\n1,21,\n2,0\n</data>'
POLE_PLACE = 'x="90" y="130"'
BOMB = b64encode(zlib.compress(bytes(20_000_000))).decode()


def refusal(opened, path, **options):
    with pytest.raises(BadInput) as caught:
        opened(path, **options)
    message = str(caught.value)
    assert message.startswith(str(path)) and "\n" not in message
    return message


MISTAKES = {
    "the tiles at (1, 0) and (0, 0) do not match: field meets river": ("1,21,", "1,2,"),
    "the tile at (1, 0) is unknown": ("1,21,", "1,999,"),
    "there is no Source": ("1,21,", "2,2,"),
    "a Source at (0, 0) and another at (1, 0)": ("1,21,", "1,1,"),
    "the pole at (1, 1) has no tile under it": (POLE_PLACE, 'x="180" y="130"'),
    "the pole at (0, 0) is on the Source": (POLE_PLACE, 'x="45" y="52"'),
    "two pieces at (0, 1)": ("</objectgroup>", f'<object type="city" {POLE_PLACE}/></objectgroup>'),
    "(0, 1) has the unknown class 'towr' (did you mean 'tower'?)": (POLE_PLACE, f'{POLE_PLACE} type="towr"'),
    "the object at (0, 1) comes from a template": (POLE_PLACE, f'{POLE_PLACE} template="pole.tx"'),
    "Orientation is 'orthogonal'": ("hexagonal", "orthogonal"),
    "Stagger Axis is 'x'": ('staggeraxis="y"', 'staggeraxis="x"'),
    "untick Infinite": ('infinite="0"', 'infinite="1"'),
    "width is '5000'": ('width="2"', 'width="5000"'),
    "layer 'Terrain' is stored as 'zstd'": ('encoding="csv"', 'encoding="base64" compression="zstd"'),
    "layer 'Terrain' is shifted": ('name="Terrain"', 'name="Terrain" offsetx="45"'),
    "layer 'Terrain' is damaged": ("1,21,", "1,"),
    "each of the map's 4 cells": (CELLS, f'<data encoding="base64" compression="zlib">{BOMB}</data>'),
    "lost.tsx' is missing": ('source="', 'source="lost.tsx" old="'),
    "XML entities are not allowed": ("<map", '<!DOCTYPE map [<!ENTITY a "aaaa">]><map'),
    "nested too deeply": ("</map>", "<group>" * 40 + "</group>" * 40 + "</map>"),
    "broken XML": ("</map>", ""),
    "is damaged: ": (POLE_PLACE, 'x="nan" y="130"'),
}


@pytest.mark.parametrize("complaint", MISTAKES)
def test_a_mistake_gets_one_line_that_names_the_cell_or_the_setting(complaint, draw, opened):
    assert complaint in refusal(opened, draw(CORNER, MISTAKES[complaint], margin=0))


@pytest.mark.parametrize(
    ("stagger", "cells"), [("odd", "(2, 3) and (3, 3) and (3, 4)"), ("even", "(3, 3) and (4, 3) and (3, 4)")]
)
def test_a_short_circuit_is_named_by_tileds_columns_and_rows(stagger, cells, draw, opened):
    triangle = ["0,1", "1,1", "0,2"]
    position = {"structures": dict.fromkeys(triangle, "pole")}
    assert f"{cells} make a short-circuit" in refusal(opened, draw(position, stagger=stagger))


def test_a_landscape_must_leave_tiles_to_play_with(draw, opened):
    tiles = catalog.shipped_components("eletrika").tiles
    apart = {f"{2 * number},0": tile for number, tile in enumerate(list(tiles)[:39], start=1)}
    path = draw({"tiles": apart, "round": 0})
    assert "too few tiles in the box for 4 players" in refusal(opened, path, players=4)


def test_a_game_without_maps_says_so(draw):
    with pytest.raises(BadInput, match="gizmos is not played on a map"):
        catalog.on_map(catalog.prepare("gizmos"), draw(CORNER))


def test_all_of_a_maps_mistakes_are_listed_with_their_lines(draw, opened):
    strays = '<object type="towr" x="90" y="130"/>\n<object type="city" x="180" y="130"/>\n</objectgroup>'
    scores = (
        '<properties>\n<property name="scores" value="1"/>\n<property name="round" value="x"/>\n</properties>'
    )
    changes = ("1,21,", "1,2,"), ("</objectgroup>", strays), ("<tileset", f"{scores}<tileset")
    path = draw(CORNER | {"round": 0}, *changes, margin=0)
    path.write_text(re.sub('<property name="round" type="int".*', "", path.read_text()))
    with pytest.raises(BadInput) as caught:
        opened(path)
    lines = path.read_text().split("\n")
    blamed = [lines[problem.line - 1].strip()[:19] for problem in caught.value.problems]
    assert blamed == [
        '<property name="sco',
        '<property name="rou',
        "1,2,",
        '<object type="towr"',
        '<object type="city"',
    ]
