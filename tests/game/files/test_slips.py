"""Files as people really type, name, mail and pack them."""

import json
import re
import zipfile
from pathlib import Path
from unicodedata import normalize

import pytest

import game
import main
from game.lessons.course import Course
from game.lessons.lesson import read_lesson
from game.play import records
from game.storage import component_sets
from game.storage.recovery import open_match

RECORDS = Path(__file__).parents[2] / "released" / "v1" / "records"
SET = "game: eletrika\nname: Mine\npawns: 3\n"
LESSON = "format: megawatt-lesson\nversion: 1\ngame: {}\ntitle: Mine\n"
READ = "steps: [{say: Look.}]\n"


@pytest.fixture
def check(capsys):
    def check(path):
        """The exit code, and the problems without the path that was checked."""
        try:
            code = main.main(["check", str(path)])
        except SystemExit as exit:
            code = exit.code
        return code, capsys.readouterr().err.replace(str(path), "").replace("\\", "/").splitlines()

    return check


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def zipped(path, files, method=zipfile.ZIP_DEFLATED):
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return path


WRAPPINGS = {
    "bare": {"set.yaml": SET},
    "wrapped": {
        "box/a.yaml": "game: eletrika",
        "box/B.YML": "name: Mine\npawns: 3",
        "README.txt": "Enjoy: it",
    },
    "on a Mac": {
        "a/b/c/set.yaml": SET,
        "__MACOSX/a/._set.yaml": "\0",
        "__MACOSX/x.yaml": "[",
        "a/.DS_Store": "\0",
    },
    "from a repository": {"main/sets/set.yaml": SET, "main/.github/ci.yml": "on: push"},
    **{f"in {name}": {f"{name}/set.yaml": SET} for name in ("en", "weights", "_x", ".x", "set.yaml", "ação")},
}


@pytest.mark.parametrize("pack", [zipped, write])
@pytest.mark.parametrize("wrapping", WRAPPINGS)
def test_a_set_opens_zipped_or_wrapped(home, check, pack, wrapping):
    path = pack(home / "components" / ("Box.ZIP" if pack is zipped else "_box"), WRAPPINGS[wrapping])
    assert component_sets.load(path, "eletrika").pawns == 3
    assert game.new("eletrika", components=path).legal_actions()
    assert component_sets.available("eletrika")[-1].name == "Mine"
    assert check(path) == (0, [])


@pytest.mark.parametrize("name", ["en", "pt-BR", "weights"])
def test_a_sets_folder_may_have_any_name(tmp_path, capsys, name):
    folder = write(tmp_path / name, {"set.yaml": SET})
    assert main.main(["check", str(folder), str(folder / "set.yaml")]) == 0
    assert capsys.readouterr().out.count("components for eletrika") == 2


@pytest.mark.parametrize(
    ("files", "problem"),
    [
        ({"box\\set.yaml": "game: eletrika\npawns: 0"}, "/box/set.yaml, line 2: pawns: found 0"),
        ({"a/set.yaml": SET, "b/set.yaml": SET}, ": this holds more than one set, such as 'a' and 'b'"),
        ({"set.yaml": SET, "../up.yaml": ""}, ": the name '../up.yaml' leads out of the zip"),
        ({"set.yaml": SET, "/top.yaml": ""}, ": the name '/top.yaml' leads out of the zip"),
        ({"set.yaml": SET + "#" * 5_000_000}, ": this set is too large"),
        ({f"{number}.yaml": "" for number in range(101)}, ": found 101 YAML files"),
        ({"photo.png": ""}, ": found 0 YAML files"),
    ],
    ids=["backslashes", "two sets", "dots", "root", "bomb", "many", "none"],
)
def test_a_bad_zip_is_refused_with_its_cause(tmp_path, check, files, problem):
    code, [line] = check(zipped(tmp_path / "box.zip", files))
    assert code == 1 and line.startswith(problem)
    assert [path.name for path in tmp_path.iterdir()] == ["box.zip"]


def test_a_zip_that_is_cut_or_lies_about_its_size_is_damaged(tmp_path, check):
    whole = zipped(path := tmp_path / "box.zip", {"set.yaml": "#" * 5_000_000}).read_bytes()
    for content in (
        whole[:-30],
        whole.replace((5_000_000).to_bytes(4, "little"), (50).to_bytes(4, "little")),
    ):
        path.write_bytes(content)
        assert check(path)[1][0].endswith("the zip is damaged, or is not a zip")


@pytest.mark.parametrize("pack", [zipped, write])
@pytest.mark.parametrize("name", ["more.yaml.txt", "more.YML.rtf", "more.txt", "more.ymal", "old/more.yaml"])
def test_a_skipped_file_of_a_set_gets_a_warning(tmp_path, check, pack, name):
    path = pack(
        tmp_path / ("box.zip" if pack is zipped else "box"), {"set.yaml": SET, name: "game: eletrika"}
    )
    code, [line] = check(path)
    assert code == 0 and re.match(f"/{name}: warning: .* skipped", line)


def test_a_lesson_saved_as_text_is_named_in_its_course_and_by_check(home, check):
    folder = write(home / "lessons", {"mine.yaml.txt": LESSON.format("gizmos") + READ, "notes.txt": "Hello"})
    code, [line] = check(folder)
    assert code == 0 and line.startswith("/mine.yaml.txt: warning: its name does not end in .yaml")
    assert [flawed.path.name for flawed in Course("gizmos").flawed] == ["mine.yaml.txt"]


@pytest.mark.parametrize(
    ("line", "warning"),
    [
        ("name: Box #two", "found '#two', but an unquoted # starts a comment"),
        ("name: “Box”", "the curly quotes of '“Box”' are kept"),
        ("name: Box # a comment", None),
        ("name: Box    #lined up", None),
        ("pawns: 3 #few", None),
        ("name: “A” or “B”, it’s the same", None),
    ],
)
def test_text_that_may_be_misread_gets_a_warning_and_still_opens(tmp_path, check, line, warning):
    code, lines = check(write(tmp_path, {"set.yaml": f"game: eletrika\n{line}"}) / "set.yaml")
    assert (code, len(lines)) == (0, bool(warning))
    assert all(each.startswith(f", line 2: warning: {warning}") for each in lines)


@pytest.mark.parametrize(
    ("text", "causes"),
    [
        ("position: {structures: {“1,0”: plant, “2,0”: tower}}\n" + READ, ["5: found curly quotes"]),
        ("steps:\n  - {say: Look., point: [‘cell:1,0’]}", ["6: found curly quotes"]),
        ("about: “Look: a pole”\n" + READ, ["5: found curly quotes"]),
        (
            "about: Look: a pole\nsteps:\n  - say: Do this:\n    pint: map",
            ["5: .*colon", "7: .*colon", "8: .*'point'"],
        ),
        ("about: 'It's your go'\n" + READ, ["5: a quote inside this text"]),
        ('steps:\n  - say: "Pole" means this.\n    pint: map', ["6: a quote inside", "7: .*'point'"]),
        ("about: {en: Look: a pole}\n" + READ, ["5: this text has a colon in it.*straight quotes"]),
        ("position: {structures: {1,0: plant, 2,0: tower}}\n" + READ, ["5: a comma cuts '1' off"]),
    ],
)
def test_quotes_colons_and_commas_are_named_with_their_cure(tmp_path, check, text, causes):
    code, lines = check(write(tmp_path, {"a.yaml": LESSON.format("eletrika") + text}) / "a.yaml")
    assert code == 1
    assert all(re.match(f", line {cause}", line) for cause, line in zip(causes, lines, strict=True))


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (
            lambda text: text + "\n-- \nSent from my phone",
            "there is text after the record, starting with '-- Sent",
        ),
        (lambda text: text + text, "there is text after the record"),
        (lambda text: "Here is our game:\n\n" + text, "there is text before the record; .* line 3"),
        (lambda text: text.replace('"seed"', "“seed”"), "found curly quotes"),
        (
            lambda text: text.replace('"end",', '"end"', 1) + "Bye",
            "this is not valid JSON .a comma is missing",
        ),
        (lambda text: r"{\rtf1\ansi " + text, "this was saved as rich text"),
    ],
)
def test_a_mailed_record_says_what_the_mail_did_to_it(tmp_path, check, harm, cause):
    text = (RECORDS / "eletrika-mid-turn.json").read_text(encoding="utf-8")
    code, [line] = check(write(tmp_path, {"game.json": harm(text)}) / "game.json")
    assert code == 1 and re.search(f": {cause}", line)


POSITIONS = {
    "eletrika": {"tiles": {"3,0": "T07 1"}, "open": ["T02"], "pile": ["T03"], "structures": {"5,5": "pole"}},
    "gizmos": {
        "seats": [{"gizmos": ["L1-01"], "archive": ["L2-03"]}],
        "display": {"level1": ["L1-07"]},
        "row": ["heat"],
    },
}


@pytest.mark.parametrize("name", POSITIONS)
def test_a_position_is_read_in_any_letter_case(name):
    swapped = json.loads(json.dumps(POSITIONS[name]).swapcase())
    plain, odd = (game.new(name, seed=1, position=position) for position in (POSITIONS[name], swapped))
    assert list(odd.legal_actions()) == list(plain.legal_actions())


@pytest.mark.parametrize("name", POSITIONS)
def test_a_records_deal_and_actions_are_read_in_any_letter_case(tmp_path, name):
    record = json.loads((path := RECORDS / f"{name}-finished.json").read_text(encoding="utf-8"))
    record |= {key: json.loads(json.dumps(record[key]).swapcase()) for key in ("deal", "actions")}
    write(tmp_path, {"game.json": json.dumps(record)})
    assert game.load(tmp_path / "game.json").scores == game.load(path).scores


@pytest.mark.parametrize("name", POSITIONS)
def test_a_state_and_a_view_parse_notation_in_any_letter_case(name):
    for step in open_match(RECORDS / f"{name}-finished.json").steps:
        typed = str(step.action).swapcase()
        assert step.before.parse(typed) == step.before.view(step.seat).parse(typed) == step.action


def test_a_lesson_names_cards_and_places_in_any_letter_case(tmp_path, check):
    text = "position: {display: {level1: [l1-07]}}\n"
    text += "steps: [{say: Go., point: [Card:l1-07, ROW], do: FILE l1-07}]"
    path = write(tmp_path, {"a.yaml": LESSON.format("gizmos") + text}) / "a.yaml"
    assert check(path) == (0, [])
    assert read_lesson(path).script.steps[0].point == ["card:L1-07", "row"]


def test_accents_typed_apart_from_their_letters_are_joined(tmp_path):
    record = (RECORDS / "gizmos-finished.json").read_text(encoding="utf-8")
    files = {"set.yaml": "game: gizmos\nname: São\xa0João", "game.json": record}
    write(tmp_path, {name: normalize("NFD", text) for name, text in files.items()})
    assert component_sets.inspect(tmp_path).name == "São João"
    assert records.read(tmp_path / "game.json").seats[0].name == "João"
