import math
from array import array
from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from sounds import player
from sounds.background import AMBIENCES, loop_path
from sounds.player import FOLDER, TAKES, Sounds, take_path
from sounds.recipes import AMBIENCE_RECIPES, RECIPES
from sounds.signals import RATE, loudness, peak
from sounds.synthesis import render

EVERY_TAKE = [(name, take) for name in TAKES for take in range(TAKES[name])]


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


def zero_crossings(signal):
    return sum((first < 0) != (second < 0) for first, second in pairwise(signal))


def test_names_files_and_recipes_agree():
    effects = {take_path(name, take) for name, take in EVERY_TAKE}
    assert set(FOLDER.glob("*.ogg")) == effects | set(map(loop_path, AMBIENCES))
    assert tuple(AMBIENCE_RECIPES) == AMBIENCES
    assert {name: len(recipes) for name, (_, recipes) in RECIPES.items()} == TAKES


@pytest.mark.parametrize(("name", "take"), EVERY_TAKE)
def test_a_file_is_clean_and_leaves_room_for_three_more(name, take):
    signal = decoded(name, take)
    assert peak(signal) < 1 / 4
    assert loudness(signal) == pytest.approx(RECIPES[name][0], abs=1.5)
    assert peak(signal[:8] + signal[-8:]) < 0.002
    assert abs(sum(signal) / len(signal)) < 0.0005


@pytest.mark.parametrize(
    "name", ["tile", "wood", "pawn", "marker", "marble", "roll", "card", "flip", "click"]
)
def test_takes_are_different_recordings(name):
    assert len({tuple(decoded(name, take)) for take in range(TAKES[name])}) == 3


def test_no_effect_is_twice_as_loud_as_another_and_celebrations_lead():
    levels = {name: decibels for name, (decibels, _) in RECIPES.items() if name != "scene"}
    assert max(levels.values()) - min(levels.values()) < 10
    assert sorted(levels, key=levels.get)[-3:] == ["chain", "line", "win"]


def test_glass_is_higher_than_wood_and_rings_longer():
    def crossings_and_ringing(name):
        signal = decoded(name, 0)
        ringing = max(index for index, sample in enumerate(signal) if abs(sample) > 0.002)
        return zero_crossings(signal[: RATE // 10]), ringing

    glass, wood = crossings_and_ringing("marble"), crossings_and_ringing("wood")
    assert glass[0] > 3 * wood[0]
    assert glass[1] > 1.8 * wood[1]


def test_the_script_reproduces_a_file():
    rendered = render("tile", 1)
    assert math.dist(rendered, decoded("tile", 1)) < 0.15 * math.hypot(*rendered)


def test_each_spark_is_higher_than_the_last():
    pitches = [zero_crossings(decoded("spark", step)[RATE // 20 : RATE // 8]) for step in range(8)]
    assert all(lower < higher for lower, higher in pairwise(pitches))


def test_no_audio_device_means_silence_but_an_unknown_name_still_raises(monkeypatch, heard):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    sounds = Sounds()
    for name in TAKES:
        sounds.play(name)
    sounds.surround("valley")
    assert not heard
    with pytest.raises(ValueError, match="beach"):
        sounds.surround("beach")
    with pytest.raises(ValueError, match="trumpet"):
        sounds.play("trumpet")


def test_a_missing_or_damaged_file_means_silence(monkeypatch, tmp_path, heard):
    monkeypatch.setattr(player, "FOLDER", tmp_path)
    (tmp_path / "undo.ogg").write_bytes(b"not a sound")
    sounds = Sounds()
    sounds.play("undo")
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
    for moment, name in ((0, "undo"), (0.02, "undo"), (0.02, "refuse"), (0.04, "undo")):
        clock.now = moment
        sounds.play(name)
    assert [sound.name for sound in heard] == ["undo", "refuse", "undo"]


def test_volume_applies_and_zero_is_silent(heard):
    sounds = Sounds()
    sounds.play("click")
    sounds.volume = 0.25
    sounds.play("lift")
    sounds.volume = 0
    sounds.play("turn")
    assert [sound.get_volume() for sound in heard] == pytest.approx([0.8, 0.25], abs=0.01)


def test_a_sound_that_was_loaded_ahead_reads_no_file_when_it_plays(heard, monkeypatch):
    sounds = Sounds()
    sounds.load("click")
    monkeypatch.setattr(Path, "open", None)
    sounds.play("click")
    assert [sound.name.partition("_")[0] for sound in heard] == ["click"]
