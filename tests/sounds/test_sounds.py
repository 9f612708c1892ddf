import math
from array import array
from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from sounds import player
from sounds.player import FOLDER, NAMES, TAKES, Sounds, take_path
from sounds.recipes import RECIPES
from sounds.signals import RATE, loudness, peak
from sounds.synthesis import render

EVERY_TAKE = [(name, take) for name in NAMES for take in range(TAKES[name])]


@pytest.fixture(autouse=True)
def closed_mixer(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr(player, "monotonic", lambda: clock.now)
    return clock


@pytest.fixture
def heard(monkeypatch):
    """Everything played, in order."""
    heard = []

    class NotedSound(pygame.mixer.Sound):
        def __init__(self, file):
            super().__init__(file)
            self.name = Path(file.name).stem

        def play(self):
            heard.append(self)

    monkeypatch.setattr(pygame.mixer, "Sound", NotedSound)
    return heard


def decoded(name, take):
    pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
    return [sample / 32768 for sample in array("h", pygame.mixer.Sound(take_path(name, take)).get_raw())]


def test_names_files_and_recipes_agree():
    assert set(FOLDER.glob("*.ogg")) == {take_path(name, take) for name, take in EVERY_TAKE}
    assert {name: len(recipes) for name, (_, recipes) in RECIPES.items()} == TAKES


@pytest.mark.parametrize(("name", "take"), EVERY_TAKE)
def test_a_file_is_clean_and_leaves_room_for_three_more(name, take):
    signal = decoded(name, take)
    assert peak(signal) < 1 / 4
    assert loudness(signal) == pytest.approx(RECIPES[name][0], abs=1.5)
    assert peak(signal[:8] + signal[-8:]) < 0.002
    assert abs(sum(signal) / len(signal)) < 0.0005


@pytest.mark.parametrize("name", ["tile", "wood", "pawn", "marble", "card"])
def test_takes_are_different_recordings(name):
    assert len({tuple(decoded(name, take)) for take in range(TAKES[name])}) == 3


def test_the_script_reproduces_a_file():
    rendered = render("tile", 1)
    assert math.dist(rendered, decoded("tile", 1)) < 0.15 * math.hypot(*rendered)


def test_each_spark_is_higher_than_the_last():
    def zero_crossings(signal):
        return sum((first < 0) != (second < 0) for first, second in pairwise(signal))

    pitches = [zero_crossings(decoded("spark", step)[RATE // 20 : RATE // 8]) for step in range(8)]
    assert all(lower < higher for lower, higher in pairwise(pitches))


def test_no_audio_device_means_silence_but_an_unknown_name_still_raises(monkeypatch, heard):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    sounds = Sounds()
    for name in NAMES:
        sounds.play(name)
    assert not heard
    with pytest.raises(ValueError, match="trumpet"):
        sounds.play("trumpet")


def test_a_missing_or_damaged_file_means_silence(monkeypatch, tmp_path, heard):
    monkeypatch.setattr(player, "FOLDER", tmp_path)
    (tmp_path / "click.ogg").write_bytes(b"not a sound")
    sounds = Sounds()
    sounds.play("click")
    sounds.play("win")
    assert not heard


def test_a_take_is_never_played_twice_running(clock, heard):
    sounds = Sounds()
    for _ in range(100):
        clock.now += 1
        sounds.play("tile")
    assert {sound.name for sound in heard} == {"tile_1", "tile_2", "tile_3"}
    assert all(first.name != second.name for first, second in pairwise(heard))


def test_the_step_picks_the_spark_and_is_clamped(clock, heard):
    sounds = Sounds()
    for step in (-1, 0, 1, 7, 30):
        clock.now += 1
        sounds.play("spark", step)
    assert [sound.name for sound in heard] == ["spark_1", "spark_1", "spark_2", "spark_8", "spark_8"]


def test_an_instant_repeat_plays_once(clock, heard):
    sounds = Sounds()
    for moment, name in ((0, "click"), (0.02, "click"), (0.02, "lift"), (0.04, "click")):
        clock.now = moment
        sounds.play(name)
    assert [sound.name for sound in heard] == ["click", "lift", "click"]


def test_volume_applies_and_zero_is_silent(heard):
    sounds = Sounds()
    sounds.play("click")
    sounds.volume = 0.25
    sounds.play("lift")
    sounds.volume = 0
    sounds.play("turn")
    assert [sound.get_volume() for sound in heard] == pytest.approx([0.8, 0.25], abs=0.01)
