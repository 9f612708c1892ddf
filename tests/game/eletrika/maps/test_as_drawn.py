"""What Tiled draws is what is played, and what is an author's own is left alone."""

import os
import random
import shutil
import subprocess

import pygame as pg
import pytest

import main
from game import catalog
from game.eletrika.setup.maps.drawing import read_drawing
from game.eletrika.setup.maps.geometry import Grid

MEADOW = ["field"] * 6
# Drawn with no margin, the middles of its cells are 45 and 135 pixels across, and the Source comes last.
ROW = {"tiles": {"-2,0": MEADOW, "-1,0": MEADOW}, "round": 0}
PIECES = '<objectgroup id="2" name="Pieces" />'
ALIGNMENTS = ["unspecified", "topleft", "top", "right", "center", "bottom", "bottomright"]


@pytest.fixture
def row(draw):
    def row(layers, own=""):
        properties = ("<tileset", f"<properties>{own}</properties><tileset")
        return draw(ROW, (PIECES, layers), properties, margin=0)

    return row


def tiles(cells):
    return f'<layer name="More" width="3" height="1" {{}}><data encoding="csv">{cells}</data></layer>'


def objects(*things):
    return f"<objectgroup {{}}>{''.join(things)}</objectgroup>"


def pole(properties="", x=45):
    return f'<object type="pole" x="{x}" y="52"><properties>{properties}</properties></object>'


def checked(path, capsys):
    assert main.main(["check", str(path)]) == 0
    return capsys.readouterr().err


@pytest.mark.parametrize(
    "shape",
    [
        'x="83" y="52"><polygon points="0,0 -38,38 -76,0 -38,-38"/>',
        'x="400" y="300"><polyline points="-380,-260 -330,-240"/>',
        'x="45" y="152" rotation="90"><polygon points="-120,-9 -80,-9 -100,9"/>',
        'x="75" y="82" width="60" height="60" rotation="180"><ellipse/>',
        'x="45" y="52"><point/>',
    ],
)
def test_a_shape_stands_where_its_middle_is(shape, row, opened):
    path = row(objects(f'<object type="city" {shape}</object>').format(""))
    assert list(opened(path).position["structures"]) == ["-2,0"]


def test_the_offsets_of_layers_and_their_groups_add_up(row, opened):
    layers = objects(pole(x=-45)).format('offsetx="120.5"') + tiles("15,0,0").format('offsetx="32"')
    position = opened(row(f'<group offsetx="60">{layers}</group>')).position
    assert (list(position["structures"]), position["tiles"]["-1,0"]) == (["-1,0"], "T01 0")


@pytest.mark.parametrize("hiding", ['opacity="0"', 'opacity="0.0"', 'visible="0"'])
@pytest.mark.parametrize(
    "layer",
    [tiles("15,0,0"), objects(pole()), f"<group {{}}><group>{objects(pole()).format('')}</group></group>"],
)
def test_what_tiled_does_not_draw_is_not_played(hiding, layer, row, opened):
    bare = opened(row("")).position
    assert (
        opened(row(layer.format(hiding))).position
        == bare
        != opened(row(layer.format('opacity="0.1"'))).position
    )


def test_a_clear_tint_hides_pictures_but_not_shapes(row, opened):
    layers = tiles("15,0,0") + objects(pole(), '<object gid="63" x="135" y="52"/>')
    position = opened(row(f'<group tintcolor="#00ffffff">{layers.format("", "")}</group>')).position
    assert (position["tiles"], list(position["structures"])) == (ROW["tiles"], ["-2,0"])


def test_a_list_serves_wherever_several_values_do(row, opened):
    def listed(name, *items):
        return (
            f'<property name="{name}" type="list">{"".join(f"<item {item}/>" for item in items)}</property>'
        )

    own = listed("scores", 'type="int" value="4"', 'type="int" value="0"') + listed("authors", 'value="A"')
    own += listed("open", 'value="t02"', 'value=""', 'value="T48"') + listed("pile")
    setup = opened(row("", own))
    assert (setup.position["scores"], setup.position["pile"]) == ([4, 0], [])
    assert list(catalog.start(setup).view(0).open_tiles[:1]) == ["T02"] and setup.position["open"][1] is None


OWN = [
    'name="sound" type="file" value="wind.ogg"',
    'name="ground" value="wet"',
    'name="weight" type="int" value=""',
    'name="next" type="novelty" value="1"',
    'name="type" value="wooden"',
    'name="edges" value="soft"',
    'name="points" value="many"',
    'name="template" value="mine"',
]


@pytest.mark.parametrize("own", OWN)
def test_an_authors_own_property_never_stops_a_map(own, row, opened, capsys):
    own = f"<property {own}/>"
    named = pole(own).replace('type="pole"', 'name="pole"')
    path = row(objects(f"<properties>{own}</properties>", named).format(""), own)
    assert opened(path).position["structures"] == {"-2,0": {"kind": "pole"}}
    assert checked(path, capsys) == ""


def test_a_near_miss_gets_a_warning_on_a_piece_as_on_the_map(row, capsys):
    slips = '<property name="pawn" value="2"/><property name="value" value="3"/>'
    warnings = checked(row(objects(pole(slips)).format(""), '<property name="scors" value="1, 2"/>'), capsys)
    assert [line.partition(": warning: ")[2] for line in warnings.splitlines()] == [
        "the property 'scors' is ignored (did you mean 'scores'?)",
        "the property 'pawn' is ignored (did you mean 'pawns'?)",
        "the pole at (0, 0) has no use for the property 'value', which is ignored",
    ]


def test_a_pieces_own_property_overrides_its_pictures_in_any_letter_case(draw, opened):
    position = {"structures": {"0,1": {"kind": "pole", "owner": 1, "pawns": 2}}}
    assert opened(draw(position, ('"pawns"', '"Pawns"'))).position["structures"] == position["structures"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.tmj", '{"layers": [], "tilewidth": 90, "type": "map"}'),
        ("a.json", '{"layers": [], "tilewidth": 90}'),
        ("a.tmx", '{"layers": [], "tilewidth": 90}'),
        ("a.xml", '<?xml version="1.0"?>\n<map version="1.8"></map>'),
    ],
)
def test_a_map_in_another_format_is_told_to_be_a_tmx(name, text, tmp_path, capsys):
    (tmp_path / name).write_text(text)
    with pytest.raises(SystemExit):
        main.main(["check", str(tmp_path / name)])
    assert capsys.readouterr().err.endswith(" .tmx\n")


def random_object(rng):
    """Somewhere in the middle of a large map, with the tileset that it needs."""
    points = " ".join(
        f"{rng.randint(60, 90) * x + 70},{rng.randint(60, 90) * y - 90}"
        for x, y in ((0, 0), (0.2, 0), (0.2, 0.2), (0, 0.2))
    )
    size = f'width="{rng.randint(20, 200)}" height="{rng.randint(20, 200)}"'
    shapes = [
        f'><polygon points="{points}"/>',
        f'><polyline points="{points}"/>',
        f"{size}><ellipse/>",
        f"{size}>",
    ]
    shapes += [f'gid="{gid}" {size}>' for gid in (1, 1 | 1 << 31, 1 | 1 << 30)] + ['gid="1">']
    place = f'x="{rng.uniform(500, 700)}" y="{rng.uniform(500, 700)}" rotation="{rng.uniform(-360, 360)}"'
    offsets = [f'offsetx="{rng.uniform(0, 90)}" offsety="{rng.uniform(0, 90)}"' for _ in range(2)]
    return f"""<tileset firstgid="1" tilewidth="40" tileheight="60" tilecount="1" columns="1"
      objectalignment="{rng.choice(ALIGNMENTS)}">
      <tileoffset x="{rng.randint(-30, 30)}" y="{rng.randint(-30, 30)}"/>
      <image source="a.png" width="40" height="60"/></tileset>
      <group {offsets[0]}><objectgroup {offsets[1]}><object type="city" {place} {rng.choice(shapes)}</object>
      </objectgroup></group>"""


@pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="Tiled is not installed")
@pytest.mark.parametrize("seed", range(6))
def test_an_object_is_in_the_cell_where_tiled_draws_its_middle(seed, tmp_path):
    """The cells are tiny, so that this is a matter of pixels."""
    (picture := pg.Surface((40, 60))).fill("red")
    pg.image.save(picture, tmp_path / "a.png")
    grid = 'tilewidth="8" tileheight="8" hexsidelength="4" staggeraxis="y" staggerindex="odd"'
    inside = random_object(random.Random(seed))
    text = f'<map orientation="hexagonal" width="160" height="200" {grid}>{inside}</map>'
    (path := tmp_path / "a.tmx").write_text(text)
    command = ["tmxrasterizer", path, tmp_path / "out.png"]
    subprocess.run(
        command,
        env=os.environ | {"QT_QPA_PLATFORM": "offscreen"},
        check=True,
        capture_output=True,
        timeout=60,
    )
    drawn = pg.image.load(tmp_path / "out.png").get_bounding_rect()
    (thing,) = read_drawing(path).objects
    assert abs(Grid("odd", 8, 8, 4).middle(thing.spot) - complex(*drawn.center)) < 8
