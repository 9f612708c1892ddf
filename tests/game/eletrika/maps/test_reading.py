import shutil
from pathlib import Path

import pytest

from game import catalog
from game.eletrika.setup.maps.palette import SHIPPED

EXPORTED = Path(__file__).parent / "exported"  # written by Tiled 1.8's --export-map
MEADOW = ["field"] * 6
ONE_MEADOW = {"tiles": {"1,1": MEADOW}}
PIECES = '<objectgroup id="2" name="Pieces" />'


@pytest.mark.parametrize("name", ["csv-odd-outer", "base64-even-outer", "zlib-odd-outer", "gzip-even-inner"])
def test_what_tiled_exports_is_read(name, board, opened):
    assert opened(EXPORTED / f"{name}.tmx").position == board


@pytest.mark.parametrize("stagger", ["odd", "even"])
@pytest.mark.parametrize("margin", [0, 1])
def test_a_written_position_is_read_back(stagger, margin, board, draw, opened):
    assert opened(draw(board, stagger=stagger, margin=margin)).position == board


@pytest.mark.parametrize("position", [{"round": 0}, {"round": 1}, {"round": 1, "pile": [], "last_round": 2}])
def test_a_bare_board_keeps_its_round_and_an_empty_pile(position, draw, opened):
    assert opened(draw(position)).position == {"tiles": {}, **position}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_map_saved_by_windows_is_read(encoding, board, draw, opened):
    path = draw(board)
    path.write_bytes(path.read_text().replace("\n", "\r\n").encode(encoding))
    assert opened(path).position == board


def test_a_copy_of_the_template_finds_the_shipped_tilesets(tmp_path, opened):
    copy = Path(shutil.copy(SHIPPED / "template.tmx", tmp_path))
    assert opened(copy).position == {"tiles": {}, "round": 0}


def test_a_repeated_tile_takes_its_twin_from_the_box_and_then_is_an_extra(draw, opened):
    path = draw({"tiles": {"-3,0": "T02", "-2,0": "T02", "-1,0": "T02"}})
    assert list(opened(path).position["tiles"].values()) == ["T02 0", "T01 0", ["yellow"] * 2 + ["field"] * 4]


def test_a_tile_that_is_listed_as_open_may_be_on_the_map_too(draw, opened):
    view = catalog.start(opened(draw({"tiles": {"1,0": "T07"}, "open": ["T07"]}))).view(0)
    assert view.tiles[1, 0] == view.tile_edges[view.open_tiles[0]]


def test_a_mirrored_tile_keeps_its_mirrored_face(draw, opened):
    mirrored = ["river", "yellow", "field", "river", "field", "field"]  # T08, seen in a mirror
    assert opened(draw({"tiles": {"3,0": mirrored}})).position["tiles"] == {"3,0": mirrored}


def test_a_higher_layer_covers_a_lower_and_a_hidden_one_counts_for_nothing(draw, opened):
    def layer(cells):
        return f'<layer name="More" width="2" height="2"><data encoding="csv">{cells}</data></layer>'

    more = f'<group>{layer("0,0,0,15")}</group><group visible="0">{layer("0,0,16,17")}</group>'
    assert opened(draw(ONE_MEADOW, (PIECES, more), margin=0)).position["tiles"] == {"1,1": "T01 0"}


@pytest.mark.parametrize("naming", ['type="Pole"', 'class="pole"', 'name="pole"'])
def test_a_plain_shape_with_typed_properties_is_a_piece(naming, draw, opened):
    typed = '<property name="Owner" value="1"/><property name="lying" value="True"/>'
    shape = (
        f'<object {naming} x="100" y="60" width="150" height="140"><properties>{typed}</properties></object>'
    )
    path = draw(ONE_MEADOW, (PIECES, f"<objectgroup>{shape}</objectgroup>"), margin=0)
    assert opened(path).position["structures"] == {"1,1": {"kind": "pole", "owner": 1, "lying": True}}


def test_an_authors_own_properties_are_left_alone(board, draw, opened):
    own = '<property name="name" value="Mine"/><property name="mood" type="class" propertytype="Mood"/>'
    assert opened(draw(board, ("<properties>", f"<properties>{own}"))).position == board
