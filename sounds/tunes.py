"""Signals and celebrations. Every note is in C major, so that sounds which overlap agree."""

import math
from random import Random

from sounds.pieces import TABLE, knock
from sounds.signals import (
    Signal,
    burst,
    decay,
    faded,
    glide,
    in_a_hall,
    mix,
    noise,
    shaped,
    struck,
    swell,
    tone,
)

MARIMBA = ((1, 1, 1), (3.98, 0.22, 0.3), (9.9, 0.04, 0.1))
CHIME = ((1, 1, 1), (1.003, 0.25, 0.9), (2, 0.22, 0.6), (3, 0.08, 0.4), (5.4, 0.05, 0.15))
BELL = (
    (0.5, 0.4, 1),
    (1, 1, 0.9),
    (1.008, 0.3, 0.9),
    (1.19, 0.5, 0.7),
    (1.5, 0.25, 0.55),
    (2, 0.7, 0.6),
    (3, 0.3, 0.35),
    (4.2, 0.14, 0.2),
    (5.4, 0.06, 0.12),
)

SPARK_NOTES = ("C5", "D5", "E5", "G5", "A5", "C6", "D6", "E6")


def pitch_of(note: str) -> float:
    """The frequency of a note written like "A4"."""
    semitones_above_a4 = "C.D.EF.G.A.B".index(note[0]) - 9 + 12 * (int(note[1]) - 4)
    return 440 * math.pow(2, semitones_above_a4 / 12)


def chime(note: str, seconds: float) -> Signal:
    return struck(CHIME, pitch_of(note), seconds, 0.003)


def marimba(note: str, seconds: float) -> Signal:
    return struck(MARIMBA, pitch_of(note), seconds, 0.003)


def horn(note: str, seconds: float) -> Signal:
    """Soft brass: two players slightly apart, whose brightness fades before the note does."""
    pitch = pitch_of(note)
    body = tone((1, 0.5, 0.25, 0.1), glide(pitch, pitch), seconds)
    edge = tone((0.2, 0.3, 0.35, 0.3, 0.2, 0.12, 0.06), glide(pitch * 0.997, pitch * 1.006), seconds)
    both = mix((0, 1, body), (0, 0.8, shaped(edge, lambda progress: decay(progress / 3))))
    return faded(both, 0.025, seconds * 0.7)


def drum(random: Random, note: str) -> Signal:
    return mix((0, 1, struck(TABLE, pitch_of(note), 0.8, 0.004)), (0, 0.4, burst(random, 400, 0.08)))


def cymbal(random: Random, rise: float, fall: float) -> Signal:
    """Rolled with soft sticks for `rise` seconds, then left to ring."""
    shimmer = noise(random, glide(5000, 7500), rise + fall)
    top = rise / (rise + fall)
    return shaped(shimmer, lambda at: (at / top) ** 2 if at < top else decay((at - top) / (1 - top)))


def run(notes: str, gap: float, seconds: float) -> Signal:
    """Chimes, one after another."""
    return mix(*((gap * order, 1, chime(note, seconds)) for order, note in enumerate(notes.split())))


def brass(notes: str, seconds: float) -> Signal:
    """A chord, only a little louder for having more notes."""
    chord = notes.split()
    return mix(*((0, math.pow(len(chord), -0.35), horn(note, seconds)) for note in chord))


def refuse(_: Random) -> Signal:
    return mix((0, 1, marimba("D4", 0.2)), (0.11, 1, marimba("A3", 0.3)))


def your_turn(_: Random) -> Signal:
    return mix((0, 0.8, marimba("G4", 0.5)), (0.13, 1, marimba("C5", 0.7)), (0.13, 0.2, chime("C6", 0.6)))


def score(_: Random) -> Signal:
    return mix((0, 0.8, chime("G5", 0.55)), (0.08, 1, chime("C6", 0.7)))


def last_round(random: Random) -> Signal:
    return mix((0, 1, struck(BELL, pitch_of("A3"), 2.2, 0.003)), (0, 0.4, burst(random, 1200, 0.04)))


def build(random: Random, size: float) -> Signal:
    """A ratchet is wound, the part drops home, and its bell rings."""
    teeth = [
        (0.045 * size * tooth, 0.6 + 0.06 * tooth, knock(random, (1400 + 90 * tooth) / size, 0.035))
        for tooth in range(5)
    ]
    return mix(*teeth, (0.25, 0.6, knock(random, 480 / size, 0.07)), (0.27, 0.55, chime("E6", 0.55)))


def spark(random: Random, note: str) -> Signal:
    pitch = pitch_of(note)
    zap = shaped(tone((1, 0.5, 0.3), glide(pitch / 2, pitch), 0.03), swell)
    return mix((0, 0.6, burst(random, 4500, 0.04)), (0, 0.35, zap), (0.018, 1, chime(note, 0.5)))


def token(random: Random, size: float) -> Signal:
    landing = knock(random, 1100 / size, 0.05)
    return mix((0, 0.7, landing), (0.005, 0.4, chime("E6", 0.15)), (0.06 * size, 0.55, chime("A6", 0.26)))


def line(random: Random) -> Signal:
    """The current climbs, the chord resolves, and the city's windows light one by one."""
    arrival = 0.5
    hum = tone((1, 0.8, 0.6, 0.4, 0.3, 0.2, 0.12, 0.08), glide(pitch_of("G2"), pitch_of("G3")), 0.36)
    rise = shaped(mix((0, 1, hum), (0, 0.7, noise(random, glide(500, 4500), 0.36, 2))), math.sqrt)
    music = mix(
        (0, 0.7, faded(rise, 0.02, 0.07)),
        (arrival - 0.17, 0.5, brass("G3 D4 B4", 0.17)),
        (arrival, 0.6, brass("C3 G3 E4 C5", 1.1)),
        (arrival, 0.8, drum(random, "C3")),
        (0.1, 0.35, cymbal(random, arrival - 0.1, 1.4)),
        (arrival, 0.6, run("C5 E5 G5 C6 E6 G6 C7", 0.075, 1.1)),
    )
    return in_a_hall(music, 1.3)


def chain(random: Random) -> Signal:
    """The sparks' scale once more in a rush, ending above its top."""
    gap = 0.045
    arrival = gap * len(SPARK_NOTES)
    music = mix(
        (0, 0.7, run(" ".join(SPARK_NOTES), gap, 0.35)),
        (0, 0.25, cymbal(random, arrival, 1.0)),
        (arrival, 0.6, run("C6 G6 C7", 0.012, 1.3)),
        *((arrival, 0.5, marimba(note, 0.9)) for note in ("C4", "G4", "E5")),
        (arrival + 0.22, 0.25, run("G6 C7 E7", 0.09, 0.8)),
    )
    return in_a_hall(music, 1.2)


def win(random: Random) -> Signal:
    """A fanfare over a drum roll, then a peal of bells."""
    arrival = 1.5
    call = (
        (0.0, 0.17, "G4"),
        (0.14, 0.17, "C5"),
        (0.28, 0.17, "E5"),
        (0.42, 0.42, "C4 E4 G5"),
        (0.84, 0.32, "F3 F4 C5 A5"),
        (1.16, 0.32, "G3 G4 D5 B5"),
        (arrival, 1.9, "C3 G3 C4 G4 E5 C6"),
    )
    roll = [(1.0 + 0.055 * beat, 0.25 + 0.05 * beat, drum(random, "G2")) for beat in range(8)]
    music = mix(
        *((start, 1, brass(notes, seconds)) for start, seconds, notes in call),
        *roll,
        (0.42, 0.9, drum(random, "C3")),
        (arrival, 1.4, drum(random, "C3")),
        (0.8, 0.7, cymbal(random, arrival - 0.8, 2.2)),
        (arrival + 0.1, 0.9, run("C7 G6 E6 C6 G5 C6 E6 G6 C7 E7", 0.12, 1.3)),
    )
    return in_a_hall(music, 1.6)
