import json

import pytest

from game.play.seats import Seat
from game.settings import Settings
from game.storage.preferences import LastSetup, Placement, Preferences

SETUP = LastSetup(seats=[Seat(name="Zé\ud800", colour="red"), Seat(name="", colour="green", bot="easy")])


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "settings.json"


def stored(version=1, **fields):
    return json.dumps({"format": "megawatt-settings", "version": version} | fields)


@pytest.mark.parametrize(("system", "language"), [("pt_PT.UTF-8", "pt-BR"), ("de_DE", "en"), ("C", "en")])
def test_the_first_language_is_the_systems(monkeypatch, system, language):
    monkeypatch.setenv("LANGUAGE", system)
    assert Preferences().settings.language == language


@pytest.mark.parametrize(
    ("named", "preferred", "language"),
    [("", ["pt"], "pt-BR"), ("", ["es", "pt", "en"], "pt-BR"), ("", [], "en"), ("en_US", ["pt"], "en")],
)
def test_with_none_in_the_environment_the_language_is_the_first_preferred_that_we_speak(
    monkeypatch, named, preferred, language
):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(variable, named)
    assert Preferences(system_languages=preferred).settings.language == language


def test_released_settings_gain_a_window_and_lose_nothing(path, samples):
    path.write_bytes((samples.parent / "settings.json").read_bytes())
    before, preferences = json.loads(path.read_bytes()), Preferences()
    assert preferences.placement is None
    preferences.save_placement(placement := Placement(x=-1900, y=30, width=1200, height=700))
    assert Preferences().placement == placement
    assert json.loads(path.read_bytes()) == before | {"window": placement.model_dump()}


def test_two_copies_keep_each_others_changes():
    one, other = Preferences(), Preferences()
    one.save_settings(Settings(volume=0.1))
    other.save_setup("gizmos", SETUP)
    assert Preferences().settings == Settings(volume=0.1)
    assert Preferences().last_setup("gizmos") == SETUP


def test_missing_fields_take_defaults_and_unknown_ones_are_kept(path):
    path.write_text(stored(settings={"language": "en", "glow": 3}, novelty=[1]))
    preferences = Preferences()
    assert preferences.settings == Settings()
    preferences.save_settings(Settings(aids=False))
    data = json.loads(path.read_text())
    assert (data["settings"]["glow"], data["settings"]["aids"], data["novelty"]) == (3, False, [1])


@pytest.mark.parametrize("text", ["", "{", "[]", stored(settings={"volume": 9})])
def test_a_damaged_file_is_kept_aside(path, text):
    path.write_text(text)
    preferences = Preferences()
    notice = preferences.take_notice()
    assert (notice.kind, notice.kept_at.read_text()) == ("damaged", text)
    assert preferences.settings.volume == Settings().volume


def test_a_newer_file_is_never_overwritten(path):
    path.write_text(stored(version=2))
    preferences = Preferences()
    preferences.save_settings(Settings())
    assert path.read_text() == stored(version=2)
    assert preferences.take_notice().kind == "newer"


def test_a_full_disk_is_told_once(fill_disk):
    preferences = Preferences()
    fill_disk()
    preferences.save_settings(Settings())
    assert preferences.take_notice().kind == "unwritable"
    preferences.save_setup("gizmos", SETUP)
    assert preferences.take_notice() is None
