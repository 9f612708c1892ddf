"""Problems are values: all of a file's are listed, each with its line, in either language."""

import ast
import json
import pickle
import re
from pathlib import Path
from string import Formatter

import pytest

import game
import main
from game.check import check
from game.core.errors import BadInput
from game.core.problems import MOST_PROBLEMS, Problem, fault, grouped
from game.core.words import Words, entries
from game.files.gathering import gathering, report
from game.files.text import decoded
from game.storage import component_sets

ROOT = Path(__file__).parents[3]
V1 = ROOT / "tests" / "released" / "v1"
LESSON = "format: megawatt-lesson\nversion: 1\ngame: {}\ntitle: Mine\n"

# Each line with a mistake ends with a comment of one `!` for each.
FILES = {
    "a set of tiles": """game: eletrika
name: [1]  # !
pwans: 7  # !
pawns: 5
pawns: 6  # !
short_game: no  # !
sets:
  6 different: 1  # !
  a pair: 1  # !
tiles:
  T99: remove  # !
  W1: [lake]  # !
  W2: [lava, lake, lake, lake, lake, sand]  # !!
""",
    "a set of cards": """game: gizmos
cards:
  L1-01: {cots: 1, points: -1}  # !!
  L1-02: {trigger: pick}  # !
  L1-03: {energy: haet}  # !
  X1: {levl: 1, energy: heat, cost: 1, points: 1, trigger: file, effect: gain 1}  # !
""",
    "numbers that clash": "game: gizmos\nrow: 90  # !\nlevels:\n  level3: {removed: 99}  # !\n",
    "a position of tiles": LESSON.format("eletrika")
    + """position:
  scores: [1]  # !
  open: [T98]  # !
  tiles:
    1,0: T01  # !
    5,5: T99  # !
  structures:
    0,0: pole  # !
    3,3: {kind: pole, owner: 3}  # !
steps:
  - say: Look.
  - say: Look again.
    position: {current_player: 3}  # !
""",
    "a position of cards": LESSON.format("gizmos")
    + """rules: {fast: true}  # !
position:
  current_player: 5  # !
  seats:
    - gizmos: [Z1, Z2]  # !!
    - spheres: {heat: 6}  # !
steps: [{say: Look.}]
""",
    "steps": LESSON.format("gizmos")
    + """steps:
  - {say: Look., point: [nowhere, elsewhere]}  # !!
  - {say: Go., do: fly away}  # !
  - {say: Again., position: {}, do: swim}  # !
  - {say: More., do: pick *, until: Flown}  # !
""",
}


def lines_of(path):
    return [int(re.search(r", line (\d+): ", verdict.line)[1]) for verdict in check([path])]


@pytest.mark.parametrize("name", FILES)
def test_every_mistake_is_listed_once_with_its_line(tmp_path, name):
    (path := tmp_path / "mine.yaml").write_text(FILES[name])
    marked = [n for n, line in enumerate(FILES[name].split("\n"), 1) for _ in range(line.count("!"))]
    assert lines_of(path) == marked


def test_a_records_fields_and_its_box_are_checked_together(tmp_path):
    record = json.loads((V1 / "records" / "gizmos-mid-turn.json").read_text(encoding="utf-8"))
    record["components"]["row"] = 0
    record |= {"resigned": [7], "seed": "x", "played": "yesterday"}
    (path := tmp_path / "game.json").write_text(json.dumps(record, indent=1))
    with pytest.raises(BadInput) as caught:
        game.load(path)
    paths = [problem.path for problem in caught.value.problems]
    assert paths == [("played",), ("resigned",), ("seed",), ("components", "row")]


def test_each_unreadable_file_of_a_set_is_named(tmp_path):
    (tmp_path / "a.yaml").write_text("pawns: [")
    (tmp_path / "b.yaml").write_text("supply:\n\tplant: 1")
    assert [Path(each.file).name for each in component_sets.inspect(tmp_path).problems] == [
        "a.yaml",
        "b.yaml",
    ]


@pytest.mark.parametrize("line", ["key{}: 1\n", "pawns: {}\n"])
def test_a_very_long_list_is_cut_and_says_so(tmp_path, line):
    (path := tmp_path / "set.yaml").write_text("game: eletrika\n" + "".join(map(line.format, range(3000))))
    *listed, last = check([path])
    assert len(listed) == MOST_PROBLEMS
    assert last.line == f"{path}: there are more problems; only the first 100 are listed"


def test_a_problem_is_english_until_it_is_said_in_another_language(tmp_path):
    (path := tmp_path / "set.yaml").write_text("game: eletrika\npawns: 0")
    with pytest.raises(ValueError, match=r"line 2: pawns: found 0, but should be at least 1$") as caught:
        game.new("eletrika", components=path)
    (problem,) = pickle.loads(pickle.dumps(caught.value)).problems
    assert Words("pt-BR").say(problem.sentence) == f"{path}, linha 2: pawns: consta 0, mas o mínimo é 1"
    assert [Words(code).say(grouped(2_000_050)) for code in ("en", "pt-BR")] == ["2,000,050", "2.000.050"]


def test_a_warning_is_printed_and_leaves_the_exit_code_alone(tmp_path, monkeypatch, capsys):
    def warn(path):
        report(Problem(fault("file.empty"), str(path), 3, is_warning=True))
        return found

    found = component_sets.inspect(V1 / "components" / "great-lakes")
    monkeypatch.setattr(component_sets, "inspect", warn)
    assert main.main(["check", str(tmp_path)]) == 0
    out, errors = capsys.readouterr()
    assert "Great Lakes" in out and errors == f"{tmp_path}, line 3: warning: this file is empty\n"


def test_an_error_is_never_lost_among_warnings():
    with pytest.raises(BadInput, match="this is not a file"), gathering():
        for line in range(1, 500):
            report(Problem(fault("file.empty"), "a", line, is_warning=True))
        report(Problem(fault("file.not_a_file"), "a", 999))


def test_every_phrase_named_in_the_code_has_words_for_its_values():
    known, count = entries("en", "problems"), 0
    for path in (*(ROOT / "game").rglob("*.py"), *(ROOT / "scenes").rglob("*.py")):
        source = path.read_text(encoding="utf-8")
        for node in (
            ast.walk(ast.parse(source)) if "game.core.problems" in source or "unknown(" in source else ()
        ):
            match node:
                case ast.Call(ast.Name("fault"), [ast.Constant(key)], keywords):
                    wanted = {name for _, name, _, _ in Formatter().parse(known[f"problems.{key}"]) if name}
                    given = {keyword.arg for keyword in keywords}
                    assert None in given or wanted == given, (path, key)
                    count += 1
                case ast.Call(ast.Name("unknown" | "not_known"), [ast.Constant(what), *_]):
                    assert f"problems.unknown.{what}" in known, path
    assert count > 100


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize(
    "text",
    [
        "a: é",
        "name: São É É ÇÃO “x”",
        "name: € € 6",
        "name: ÇÃO ÇÃO ÇÃO Pé …",
        "name: Pé",
        "name: AÇÃO\n",
        "name: “x”\n",
        "name: São João, 1º ½ €",
    ],
)
def test_a_short_line_of_portuguese_is_read_in_any_encoding(text, encoding):
    assert decoded(text.encode(encoding)) == text


def test_a_byte_that_windows_1252_lacks_spoils_only_itself():
    assert decoded(b"row: 6  # a\x8d\x8bo") == "row: 6  # a\ufffd‹o"


def test_accents_survive_in_a_file_whose_end_was_zeroed():
    text = '{"name": "João Conceição"' + "\0" * 500
    assert decoded(text.encode()) == text
