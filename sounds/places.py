"""The ambiences. Each runs past `LOOP_SECONDS`, and what is left over is laid on its beginning."""

import math
from random import Random

from sounds.pieces import knock
from sounds.signals import Curve, Signal, decay, faded, glide, in_a_hall, mix, noise, shaped, swell, tone
from sounds.tunes import pitch_of

LOOP_SECONDS = 40
OVERLAP_SECONDS = 2
BED_SECONDS = LOOP_SECONDS + OVERLAP_SECONDS

Layer = tuple[float, float, Signal]


def wander(random: Random, low: float, high: float, turns: int) -> Curve:
    """A value that drifts smoothly between chance points."""
    points = [random.uniform(low, high) for _ in range(turns + 2)]

    def curve(progress: float) -> float:
        index, share = divmod(progress * turns, 1)
        here, there = points[int(index)], points[int(index) + 1]
        return here + (there - here) * share * share * (3 - 2 * share)

    return curve


def bed(signal: Signal) -> Signal:
    """Steady noise whose two ends, laid over each other, are as loud as its middle."""
    share = OVERLAP_SECONDS / BED_SECONDS
    return shaped(signal, lambda progress: math.sqrt(min(1, progress / share, (1 - progress) / share)))


def scattered(random: Random, count: int) -> list[float]:
    """Moments with no rhythm, and no long gap or crowd to know the loop by."""
    return [(slot + random.uniform(0, 0.8)) * LOOP_SECONDS / count for slot in range(count)]


def bubble(random: Random) -> Signal:
    """Air trapped in water rings, and rises in pitch as it nears the surface. Small ones die sooner."""
    pitch = 450 * 5 ** random.random()
    ring = tone((1,), glide(pitch, pitch * random.uniform(1.15, 1.6)), 0.02 + 28 / pitch)
    return faded(shaped(ring, decay), 0.002, 0.005)


def birdsong(random: Random) -> Signal:
    """A few slurred whistles. No two phrases are alike."""
    pitch, slur, length = random.uniform(2400, 3900), random.uniform(0.75, 1.3), random.uniform(0.05, 0.16)
    notes = []
    for order in range(random.randint(2, 6)):
        start = pitch * random.uniform(0.92, 1.08)
        whistle = shaped(tone((1, 0.05), glide(start, start * slur), length), swell)
        notes.append((order * (length + 0.05) + random.uniform(0, 0.03), random.uniform(0.5, 1), whistle))
    return in_a_hall(mix(*notes), 0.9)


def valley(random: Random) -> Signal:
    wind = shaped(noise(random, wander(random, 220, 520, 11), BED_SECONDS, 1.2), wander(random, 0.45, 1, 13))
    water = shaped(noise(random, wander(random, 900, 2200, 500), BED_SECONDS), wander(random, 0.6, 1, 700))
    bubbles = [bubble(random) for _ in range(150)]
    stream = [(at, 0.13 * random.random() ** 2, random.choice(bubbles)) for at in scattered(random, 2400)]
    birds = [(at, random.uniform(0.035, 0.065), birdsong(random)) for at in scattered(random, 11)]
    return mix((0, 0.3, bed(wind)), (0, 0.075, bed(water)), *stream, *birds)


def clockwork(random: Random, beats: int, pitch: float, gain: float) -> list[Layer]:
    """An escapement's tick and tock, coming nearer and going away once in each loop."""
    nearest = random.random()
    return [
        (
            LOOP_SECONDS * (beat + nearest) / beats,
            gain * random.uniform(0.8, 1) * (1 + 0.3 * math.cos(math.tau * (beat / beats - nearest))),
            faded(knock(random, pitch * (0.82 if beat % 2 else 1), 0.07), 0.003, 0),
        )
        for beat in range(beats)
    ]


def workshop(random: Random) -> Signal:
    air = shaped(noise(random, wander(random, 190, 300, 9), BED_SECONDS, 0.6), wander(random, 0.8, 1, 15))
    belt = shaped(noise(random, wander(random, 700, 1100, 14), BED_SECONDS, 2), wander(random, 0.2, 1, 17))
    pitch = round(pitch_of("C2") * LOOP_SECONDS) / LOOP_SECONDS  # whole cycles, so that its ends meet
    hum = tone((0.5, 1, 0.45, 0.25, 0, 0.08), glide(pitch, pitch), LOOP_SECONDS)
    clocks = in_a_hall(mix(*clockwork(random, 44, 620, 0.12), *clockwork(random, 126, 1500, 0.04)), 0.7)
    return mix((0, 0.11, bed(air)), (0, 0.025, bed(belt)), (0, 0.025, hum), (0, 1, clocks))


def room(random: Random) -> Signal:
    """Slow chords, each melting into the next.

    They rest at the seam, where the encoder's small error would tick in a held note.
    """
    chords = ("C3 G3 E4 B4", "A2 G3 C4 E4", "F3 A3 E4 G4", "G3 C4 D4 A4")
    melt, overlap = 4, 5.5
    step = (LOOP_SECONDS - overlap) / len(chords)
    voices = []
    for order, chord in enumerate(chords):
        for note in chord.split():
            pitch = pitch_of(note)
            held = tone((1, 0.3, 0.1), wander(random, pitch * 0.998, pitch * 1.002, 9), step + overlap)
            voices.append((order * step, 1, faded(shaped(held, wander(random, 0.65, 1, 5)), melt, melt)))
    return mix(*voices, (0, 0.35, bed(noise(random, glide(400, 400), BED_SECONDS, 0.5))))
