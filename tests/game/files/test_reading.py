import re
from pathlib import Path

import pytest

from game.core.errors import BadInput
from game.files.json_files import read_json
from game.files.yaml_files import read_yaml
from game.play import records
from game.storage import component_sets, preferences

V1 = Path(__file__).parents[2] / "released" / "v1"
KINDS = {
    "components/great-lakes/set.yaml": lambda path: component_sets.load(path, "eletrika"),
    "components/quick-sparks/set.yaml": lambda path: component_sets.load(path, "gizmos"),
    "settings.json": preferences.FORMAT.read,
    "records/eletrika-mid-turn.json": lambda path: records.to_json(records.read(path)),
}
WORDS = r"\b(game|seats|version|colour|easy|settings|volume|tiles|cards|level|energy|heat|lake|different)\b"
VARIANTS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-be"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "trailing spaces": lambda text: text.replace("\n", " \t\n").encode(),
    "capitals": lambda text: re.sub(WORDS, lambda word: word[0].upper(), text).encode(),
}


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("sample", KINDS)
def test_a_file_means_the_same_however_it_was_saved(tmp_path, sample, variant):
    path = tmp_path / "FILE.YML"
    path.write_bytes(VARIANTS[variant]((V1 / sample).read_text(encoding="utf-8")))
    assert KINDS[sample](path) == KINDS[sample](V1 / sample)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("pawns: 7\nPawns: 8", "line 3: the key 'Pawns' is repeated from line 2"),
        ("supply:\n\tplant: 7", "line 3: found a tab"),
        ("short_game: no", "line 2: short_game: found 'no', .* write true or false"),
        ("pawns: 010", "line 2: pawns: found '010', .* leading zero"),
        ("pawns: 1:30", "line 2: pawns: found '1:30', .* base 60"),
        ("name: #1", "line 2: found '#1', but an unquoted # starts a comment"),
        ("name: Box #2", "line 2: found '#2'"),
        ("pwans: 7", r"line 2: pwans: this key is not known \(did you mean 'pawns'"),
        ("line: {zzz: 1}", "line 2: line.zzz: .* choose from starts, ends, steps"),
        ("tiles:\n  X: [lava]", "line 3: tiles.X.0: found 'lava', but should be 'field', "),
        ("tiles: {T99: remove}", "line 2: tiles.T99: there is no 'T99' to remove"),
        ("name: !!python/name:os.getcwd", "line 2: found the tag"),
        ("name: &a [*a]", "line 2: no anchor 'a'"),
        ("---\npawns: 7", "line 3: found a second document"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_line(tmp_path, text, message):
    path = tmp_path / "set.yaml"
    path.write_text(f"game: eletrika\n{text}\n")
    with pytest.raises(BadInput, match=f"^{re.escape(str(path))}, {message}"):
        component_sets.load(path, "eletrika")


def test_no_break_spaces_from_a_web_page_are_spaces(tmp_path):
    (path := tmp_path / "a.yaml").write_text("a:\n\xa0\xa0b:\xa0[1,\xa02]", encoding="utf-8")
    assert read_yaml(path).data == {"a": {"b": [1, 2]}}


def test_aliases_and_merges_are_followed(tmp_path):
    (path := tmp_path / "a.yaml").write_text("a: &x {b: [1], c: 2}\nd: {<<: *x, c: 3}")
    assert read_yaml(path).data["d"] == {"b": [1], "c": 3}


DOUBLINGS = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(28))
EXCESSES = {
    "size": (read_yaml, "#" * 2_000_001, "too large"),
    "yaml nesting": (read_yaml, "[" * 100_000, "nested too deeply"),
    "json nesting": (read_json, "[" * 100_000, "nested too deeply"),
    "json values": (read_json, "[" + "1," * 100_001 + "1]", "too many values"),
    "aliases": (read_yaml, "a: &a 1\nb: [" + "*a," * 1_001 + "]", "too many aliases"),
    "doubling aliases": (read_yaml, DOUBLINGS, "too many values"),
    "long aliases": (read_yaml, f"a: &a {'x' * 100_000}\nb: [{'*a,' * 30}]", "too much text"),
}


@pytest.mark.parametrize("excess", EXCESSES)
def test_a_file_past_a_limit_is_refused(tmp_path, excess):
    read, text, message = EXCESSES[excess]
    (path := tmp_path / "file").write_text(text)
    with pytest.raises(BadInput, match=f"{message}; the limit is"):
        read(path)
