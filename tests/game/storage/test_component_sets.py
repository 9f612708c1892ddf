import pytest

import game
import main
from data import FOLDER
from game import catalog
from game.core.errors import BadInput
from game.storage import component_sets


@pytest.fixture
def make_set(home):
    def make(name, files):
        (folder := home / "components" / name).mkdir(parents=True)
        for file, text in files.items():
            (folder / file).write_text(text, encoding="utf-8")
        return folder

    return make


def test_the_examples_come_first_and_a_broken_set_is_listed_with_its_error(make_set):
    make_set("mine", {"A.YML": "game: Gizmos\nname: Minha {0}", "._A.YML": "\0", "notes.txt": "["})
    make_set("other", {"a.yaml": "game: eletrika"})
    make_set("wrong", {"a.yaml": "game: gizmos\nrow: 90"})
    example, mine, wrong = component_sets.available("gizmos")
    assert (example.name, mine.name, mine.problems) == ("Quick Sparks", "Minha {0}", ())
    assert "a.yaml, line 2: row: a row of 90 cannot be filled" in str(*wrong.problems)


def test_a_set_whose_name_would_show_blank_goes_by_its_folder(make_set):
    assert component_sets.inspect(make_set("mine", {"a.yaml": "game: gizmos\nname: \u3164"})).name == "mine"


def test_a_set_changes_only_what_it_names(make_set):
    folder = make_set("mine", {"a.yaml": "cards: {l1-01: {Cost: 3}}", "b.yaml": "cards: {L1-02: remove}"})
    cards, shipped = component_sets.load(folder, "gizmos").cards, catalog.shipped_components("gizmos").cards
    assert {card for card in shipped if cards.get(card) != shipped[card]} == {"L1-01", "L1-02"}
    assert (cards["L1-01"].cost, cards["L1-01"].energy) == (3, "heat")


def test_a_set_can_replace_all_the_tiles(make_set):
    tiles = "".join(f"  My{n}: [field, field, field, field, field, pink]\n" for n in range(12))
    folder = make_set("mine", {"a.yaml": f"replace: [tiles]\ntiles:\n{tiles}"})
    assert len(component_sets.load(folder, "eletrika").tiles) == 12
    assert " My" in str(game.new("eletrika", seed=1, components=folder).legal_actions()[0])


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({}, "found 0 YAML files"),
        ({"a.yaml": "game: gizmos"}, "are for gizmos, not eletrika"),
        ({"a.yaml": "name: Mine"}, "game: this is required"),
        ({"a.yaml": "version: 2"}, "a newer Megawatt"),
        ({"a.yaml": "pawns: 5", "b.yaml": "pawns: 6"}, "b.yaml, line 1: pawns: .* repeated from .*a.yaml"),
        ({"a.yaml": f"markers: {[1] * 21}"}, "found 21 entries, but the limit is 20"),
        ({"a.yaml": "pawns: 5\nopen_tiles: 40"}, "a.yaml, line 2: open_tiles: short_game_tiles must be"),
        ({"a.yaml": "pawns: 5\nreserved_structures: 9"}, "line 2: reserved_structures: the supply needs"),
        ({"a.yaml": "replace: [tiles]\ntiles: {}"}, "line 2: tiles: a game needs at least 12 tiles"),
        ({"a.yaml": "pawns: 5\nreplace: [tiles]"}, "line 2: replace: tiles is to be replaced"),
        ({"a.yaml": "row: 6\nlevels:\n  level3: {removed: 99}"}, "line 3: levels.level3: level 3 has"),
    ],
)
def test_a_bad_set_is_refused(make_set, files, message):
    with pytest.raises(BadInput, match=message):
        component_sets.load(make_set("mine", files), "eletrika")


def test_check_passes_everything_that_is_shipped(capsys):
    paths = [*FOLDER.glob("languages/*/*.yaml"), *FOLDER.glob("examples/*")]
    paths += [path for name in catalog.GAMES for path in (FOLDER / name).glob("*.yaml")]
    assert main.main(["check", *map(str, paths)]) == 0
    assert len(capsys.readouterr().out.splitlines()) == len(paths)


def test_check_goes_on_after_a_bad_file_and_fails(capsys, samples):
    files = [samples / "none.json", samples / "gizmos-finished.json", samples.parent / "settings.json"]
    with pytest.raises(SystemExit, match="1"):
        main.main(["check", *map(str, files)])
    out, errors = capsys.readouterr()
    assert "none.json: cannot be read" in errors
    assert "finished; 'João'" in out
    assert "settings, language pt-BR" in out
