"""What the editors read and write, and what people may now write by hand."""

import zipfile

import pytest

import game
from game import catalog
from game.check import check
from game.core.errors import BadInput
from game.editing import boxes, drafts, positions, writing
from game.editing.edits import put, without
from game.editing.receiving import receive
from game.files.yaml_files import parse_yaml
from game.lessons.course import SHIPPED
from game.lessons.lesson import read_lesson
from game.storage import component_sets

EXAMPLES = {"eletrika": "great-lakes", "gizmos": "quick-sparks"}
PUZZLE = """format: megawatt-lesson
version: 1
game: eletrika
position:
  structures: {"1,0": usina, "2,0": torre, "3,0": Subestação, "4,0": {kind: poste, owner: 0}}
  tiles: {"5,0": T01}
puzzle: {goal: {gain: %d}}
"""


def written(folder, text, name="mine.yaml"):
    (path := folder / name).write_text(text, encoding="utf-8")
    return path


def box_of(tmp_path, text, name="eletrika"):
    return component_sets.load(written(tmp_path, f"game: {name}\n{text}"), name)


@pytest.mark.parametrize("name", catalog.GAMES)
def test_a_set_goes_through_the_editor_and_means_the_same(tmp_path, name):
    path = component_sets.EXAMPLES / EXAMPLES[name]
    copy = written(tmp_path, writing.text_of(boxes.file_of(boxes.opened(path, name))))
    assert component_sets.load(copy, name) == component_sets.load(path, name)
    assert component_sets.inspect(copy).name == component_sets.inspect(path).name


@pytest.mark.parametrize("path", sorted(SHIPPED.glob("*/well-*.yaml")), ids=lambda path: path.stem)
def test_a_position_goes_through_the_editor_and_means_the_same(tmp_path, path):
    setup = read_lesson(path).setups[0]
    fields = {"format": positions.FORMAT, "version": 1, "game": setup.game, "position": setup.position}
    draft, _ = positions.read(written(tmp_path, writing.text_of(fields)))
    again, _ = positions.read(written(tmp_path, writing.text_of(positions.file_of(draft))))
    describe, box = catalog.find(setup.game).describe, setup.components
    start = catalog.start(positions.checked(again, box).setup)
    assert describe(start, box) == describe(catalog.start(setup), box)


def test_a_file_holds_only_what_differs():
    draft = boxes.new("eletrika", "No: #1")
    box = put(put(draft.data["box"], ("supply", "city"), 13), ("tiles", "T02", "count"), 3)
    draft.change(
        draft.data | {"box": without(put(box, ("tiles", "T03", "edges", 5), "lake"), ("tiles", "T01"))}
    )
    file = parse_yaml(writing.text_of(boxes.file_of(draft)), "").data
    assert (file.pop("name"), file.pop("supply")) == ("No: #1", {"city": 13})
    assert file.pop("tiles") == {
        "T01": "remove",
        "T02": {"count": 3},
        "T03": [*["yellow"] * 3, "field", "field", "lake"],
    }
    assert file.keys() == {"format", "version", "game"}


def test_a_tile_may_have_a_count_and_portuguese_words(tmp_path):
    box = box_of(
        tmp_path,
        "tiles:\n  W: {edges: [Rio, lago, campo, amarelo, rosa, verde], count: 3}\n  T01: {count: 2}",
    )
    face = "river", "lake", "field", "yellow", "pink", "green"
    assert [box.tiles[name] for name in ("W", "W-2", "W-3")] == [face] * 3
    assert len(box.tiles) == 52 and box.tiles["T01-2"] == box.tiles["T01"]


def test_portuguese_keys_and_energies_mean_what_the_english_ones_do(tmp_path):
    assert box_of(tmp_path, "supply: {usina: 9, Subestacao: 8}") == box_of(
        tmp_path, "supply: {plant: 9, substation: 8}"
    )
    text = "spheres: {térmica: 9}\ncards: {L1-05: {energy: Bateria, trigger: pick atômica ou elétrica}}"
    box = box_of(tmp_path, text, "gizmos")
    card = box.cards["L1-05"]
    assert (box.spheres["heat"], card.energy, card.trigger.energies) == (9, "battery", ("atomic", "electric"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("tiles: {W: {count: 3}}", "W.edges: this is required"),
        ("tiles: {W: {edges: [rio], count: 2}}", "6 edges, not 1"),
        ("tiles: {T01: {count: many}}", "whole number"),
        ("tiles: {T01: {count: 1000}}", "over 1,000 tiles"),
        ("tiles: {T01: {count: 2}, T01-2: [rio, rio, rio, rio, rio, rio]}", "T01-2 is there twice"),
        ("supply:\n  plant: 8\n  usina: 9", "line 4.*usina"),
    ],
)
def test_a_wrong_count_or_word_is_named(tmp_path, text, cause):
    with pytest.raises(BadInput, match=cause):
        box_of(tmp_path, text)


def test_a_puzzle_needs_only_a_position_and_a_goal(tmp_path):
    assert "'mine', solved in 3 moves" in str([*check([written(tmp_path, PUZZLE % 1)])])
    with pytest.raises(BadInput, match=r"puzzle\.goal: no moves reach"):
        receive(written(tmp_path, PUZZLE % 40))


def test_a_wrong_set_opens_as_a_draft_with_its_problems(tmp_path):
    draft = boxes.opened(
        written(tmp_path, "game: gizmos\nrow: 0\ncards: {L1-01: {effect: drwa 1}}"), "gizmos"
    )
    box, problems = boxes.checked(draft)
    assert box is None and {each.path for each in problems} == {("row",), ("cards", "L1-01", "effect")}


def test_undo_and_redo_pass_over_a_whole_stroke():
    draft = boxes.new("gizmos", "a")
    for name, goes_on in ("b", False), ("c", True):
        draft.change(draft.data | {"name": name}, goes_on=goes_on)
    draft.go(-1)
    assert (draft.name, draft.is_changed, draft.can_go(-1)) == ("a", False, False)
    draft.go(1)
    assert draft.name == "c"


def test_a_damaged_draft_is_left_alone(home):
    (home / "drafts").mkdir(parents=True)
    path = written(home / "drafts", '{"format": "megawatt-draft"', "cut.json")
    assert drafts.unsaved("gizmos") == [] and path.exists()


@pytest.mark.parametrize(
    ("text", "found"), [("name: 'No #1'\n", False), ("name: a # mine\n", True), ("# mine\nname: a#b\n", True)]
)
def test_comments_are_told_from_signs_in_values(tmp_path, text, found):
    assert writing.has_comments(written(tmp_path, text)) == found


@pytest.mark.parametrize("name", ["../../up", "C:\\\\x", "con", ".", "é" * 200])
def test_a_received_set_goes_only_into_its_own_folder_and_only_once(tmp_path, home, name):
    sent = written(tmp_path, f"game: gizmos\nname: '{name}'\nrow: 5\n")
    paths = {receive(sent).path for _ in range(2)}
    assert [path for path in home.rglob("*") if path.is_file()] == [*paths]
    (path,) = paths
    assert (
        path.parent == home / "components" and game.new("gizmos", components=path).view(0).components.row == 5
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("game: gizmos\nrow: 0", "row"),
        ("game: gizmos\nname: " + "x" * 20_000_000, "limit"),
        (PUZZLE % 1 + "components: ../../elsewhere", "needs other files"),
        (
            "format: megawatt-lesson\nversion: 1\ngame: eletrika\nsteps: [{say: a, MAP: /x.tmx}]",
            "needs other files",
        ),
        ("format: megawatt-position\nversion: 2\ngame: gizmos", "newer"),
        ("format: megawatt-position\nversion: 1\ngame: gizmos\nposition: {seats: 3}", "line 4"),
    ],
    ids=range(6),
)
def test_a_file_that_is_refused_leaves_nothing(tmp_path, home, text, cause):
    with pytest.raises(BadInput, match=cause):
        receive(written(tmp_path, text))
    assert not any(home.rglob("*.*"))


def test_a_zip_that_reaches_outside_is_refused(tmp_path, home):
    with zipfile.ZipFile(path := tmp_path / "set.zip", "w") as archive:
        archive.writestr("../set.yaml", "game: gizmos")
    with pytest.raises(BadInput):
        receive(path)
    assert not any(home.rglob("*.*"))


def test_a_file_that_is_brought_back_spares_one_that_has_taken_its_name(home):
    (folder := home / "components").mkdir(parents=True)
    deleted = writing.delete(written(folder, "old"))
    written(folder, "new")
    deleted.bring_back()
    texts = {path.name: path.read_text() for path in folder.iterdir()}
    assert texts == {"mine.yaml": "new", "mine-2.yaml": "old"}
