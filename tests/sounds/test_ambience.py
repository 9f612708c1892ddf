import math
import os
from array import array
from pathlib import Path

import pygame
import pytest
from pygame.mixer import music

from sounds import background
from sounds.background import AMBIENCES, loop_path
from sounds.player import Sounds
from sounds.recipes import RECIPES
from sounds.signals import RATE, loudness, peak


@pytest.fixture
def loaded(monkeypatch):
    """The name of every stream opened, in order."""
    loaded, load = [], music.load

    def noted(path):
        loaded.append(Path(os.fsdecode(path)).stem)
        load(path)

    monkeypatch.setattr(music, "load", noted)
    return loaded


def decoded(name):
    pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
    return array("h", pygame.mixer.Sound(loop_path(name)).get_raw())


@pytest.mark.parametrize("name", AMBIENCES)
def test_a_loop_is_small_and_softer_than_any_effect(name):
    samples = decoded(name)
    loudest = samples.index(max(samples))
    around = [sample / 32768 for sample in samples[max(0, loudest - RATE) : loudest + RATE]]
    assert loop_path(name).stat().st_size < 250_000
    assert peak(samples) / 32768 < 0.08
    assert -50 < loudness(around) < min(decibels for decibels, _ in RECIPES.values())


@pytest.mark.parametrize("name", AMBIENCES)
def test_a_loop_has_no_click_gap_or_step_at_its_seam(name):
    samples = decoded(name)
    end, beginning = samples[-RATE // 4 :], samples[: RATE // 4]
    joined = end + beginning
    bends = [abs(a - 2 * b + c) for a, b, c in zip(joined, joined[1:], joined[2:], strict=False)]
    seam = len(end) - 2
    assert max(bends[seam : seam + 2]) <= max(bends[:seam] + bends[seam + 2 :])
    parts = (end, end[-RATE // 50 :], beginning[: RATE // 50], beginning)
    strengths = [math.hypot(*part) / math.sqrt(len(part)) for part in parts]
    assert max(strengths) < 2 * min(strengths)


def test_a_new_ambience_waits_for_the_old_to_fade(loaded):
    sounds = Sounds()
    for name in ("room", "room", "valley", "workshop"):
        sounds.surround(name)
    assert loaded == ["room"]
    music.stop()  # as the end of the fade does
    sounds.surround("workshop")
    sounds.surround("workshop")
    assert loaded == ["room", "workshop"]
    assert music.get_busy()


def test_none_fades_to_silence(monkeypatch):
    monkeypatch.setattr(background, "FADE_OUT_MILLISECONDS", 0)
    sounds = Sounds()
    sounds.surround("room")
    sounds.surround(None)
    sounds.surround(None)
    assert not music.get_busy()


def test_the_volume_applies_in_the_next_frame_and_at_zero_nothing_is_loaded(loaded):
    sounds = Sounds()
    sounds.ambience = 0
    sounds.surround("valley")
    assert not loaded
    sounds.ambience = 0.25
    sounds.surround("valley")
    assert (loaded, music.get_volume()) == (["valley"], 0.25)
    sounds.ambience = 0
    sounds.surround("valley")
    assert music.get_volume() == 0


@pytest.mark.parametrize("file", ["damaged.ogg", "missing.ogg"])
def test_a_bad_loop_is_silent_and_tried_only_once(monkeypatch, tmp_path, loaded, file):
    (tmp_path / "damaged.ogg").write_bytes(b"not a sound")
    monkeypatch.setattr(background, "loop_path", lambda _: tmp_path / file)
    sounds = Sounds()
    sounds.surround("room")
    sounds.surround("room")
    assert (len(loaded), music.get_busy()) == (1, False)
