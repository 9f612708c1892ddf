from string import Formatter

import pytest

from data import FOLDER
from game.core.words import Phrase, Words, entries
from game.files.yaml_files import read_texts, read_yaml

FILES = sorted({path.stem for path in (FOLDER / "languages").glob("*/*.yaml")})


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name} - {"count"}


@pytest.mark.parametrize("file", FILES)
def test_both_languages_have_the_same_keys_and_placeholders(file):
    english, portuguese = (
        {key: placeholders(text) for key, text in entries(language, file).items()}
        for language in ("en", "pt-BR")
    )
    assert english == portuguese


def test_a_name_is_only_ever_text():
    assert str(Phrase("match.won_by.resignation", name="{0} %s {name}")) == "{0} %s {name} gave the game up."


def test_the_count_picks_the_form():
    assert [Words("pt_br")("eletrika_table.rounds_left", count=count) for count in (1, 2)] == [
        "rodada final",
        "rodadas finais",
    ]


@pytest.mark.parametrize("file", FILES)
def test_the_quick_reading_of_our_words_agrees_with_the_checked_one(file):
    for path in (FOLDER / "languages").glob(f"*/{file}.yaml"):
        assert read_texts(path) == read_yaml(path).data


@pytest.mark.parametrize(
    ("language", "name", "said"),
    [
        ("en", "You", "Brings no power to your structures"),
        ("en", "Bia", "Brings no power to Bia's structures"),
        ("pt-BR", "Você", "Não leva energia às suas estruturas"),
    ],
)
def test_the_player_with_no_name_is_spoken_to(language, name, said):
    assert Words(language)("eletrika_coach.merit.feeds_nobody", name=name) == said


@pytest.mark.parametrize("file", FILES)
def test_what_is_said_to_you_has_the_values_of_its_entry(file):
    known = entries("en", file)
    for key in (key for key in known if ".to_you." in key):
        assert placeholders(known[key]) | {"name"} == placeholders(known[key.replace(".to_you", "")])


@pytest.mark.parametrize("file", [each for each in FILES if each.endswith("coach")])
def test_the_coach_can_say_to_you_whatever_it_says_of_a_player(file):
    known = entries("en", file)
    naming = [key for key, text in known.items() if "name" in placeholders(text)]
    assert naming and all(key.replace(".", ".to_you.", 1) in known for key in naming)


@pytest.mark.parametrize("name", ["You", "Você"])
def test_a_player_with_no_name_is_still_you_after_a_change_of_language(name):
    said = Words("en")("eletrika_coach.merit.feeds_nobody", name=name)
    assert said == "Brings no power to your structures"
