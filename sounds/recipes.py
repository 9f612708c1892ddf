"""How each sound is made. Every note is in C major, so that sounds which overlap agree."""

import math
from collections.abc import Callable
from functools import partial
from random import Random

from sounds.signals import Signal, burst, decay, faded, glide, mix, noise, shaped, struck, swell, tone

# A material is its modes. Cardboard's are crowded and die at once, wood's are spread out and brief,
# and those of glass are few and high.
CARDBOARD = ((1, 1, 1), (1.47, 0.8, 0.8), (2.09, 0.7, 0.6), (2.9, 0.5, 0.45), (4.3, 0.3, 0.3))
WOOD = ((1, 1, 1), (1.58, 0.55, 0.75), (2.57, 0.5, 0.55), (3.9, 0.25, 0.35), (5.4, 0.12, 0.25))
GLASS = ((1, 1, 1), (1.51, 0.55, 0.7), (2.32, 0.35, 0.45), (3.1, 0.15, 0.3))
TABLE = ((1, 1, 1), (1.7, 0.6, 0.7), (2.6, 0.4, 0.5))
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


def knock(random: Random, pitch: float, seconds: float) -> Signal:
    """Wood, never struck twice in quite the same place."""
    modes = [(ratio * random.uniform(0.97, 1.03), strength, share) for ratio, strength, share in WOOD]
    return mix((0, 1, struck(modes, pitch, seconds)), (0, 0.7, burst(random, pitch * 3, 0.025)))


def slide(random: Random, start: float, end: float, seconds: float) -> Signal:
    """Paper rubbing, made uneven by its fibres."""
    fibres = noise(random, glide(70, 70), seconds)
    rubbing = noise(random, glide(start, end), seconds, 0.6)
    return shaped([rub * (1 + 0.6 * fibre) for rub, fibre in zip(rubbing, fibres, strict=True)], swell)


def clink(random: Random, pitch: float) -> Signal:
    return mix((0, 1, struck(GLASS, pitch, 0.13, 0.0002)), (0, 0.6, burst(random, 6000, 0.008)))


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


def click(random: Random) -> Signal:
    return knock(random, 1250, 0.05)


def lift(random: Random) -> Signal:
    pluck = faded(shaped(tone((1, 0.15), glide(420, 900), 0.12), decay), 0.006, 0.02)
    return mix((0, 0.5, slide(random, 900, 2200, 0.09)), (0.01, 1, pluck))


def turn(random: Random) -> Signal:
    return mix((0, 0.7, slide(random, 900, 1600, 0.08)), (0.055, 0.5, struck(CARDBOARD, 520, 0.05)))


def refuse(_: Random) -> Signal:
    return mix((0, 1, marimba("D4", 0.2)), (0.11, 1, marimba("A3", 0.3)))


def undo(random: Random) -> Signal:
    rewind = shaped(tone((1, 0.2), glide(700, 390), 0.16), swell)
    return mix((0, 1, slide(random, 2400, 800, 0.17)), (0, 0.4, rewind))


def your_turn(_: Random) -> Signal:
    return mix((0, 0.8, marimba("G4", 0.5)), (0.13, 1, marimba("C5", 0.7)), (0.13, 0.2, chime("C6", 0.6)))


def tile(random: Random, size: float) -> Signal:
    """One edge touches, then the face falls flat and squeezes the air out."""
    landing = random.uniform(0.018, 0.032)
    slap = mix(
        (0, 0.5, burst(random, 1500 / size, 0.03)),
        (landing, 0.6, struck(CARDBOARD, 250 / size, 0.08, 0.002)),
        (landing, 1.6, burst(random, 950 / size, 0.1)),
        (landing, 0.35, struck(TABLE, 130, 0.13, 0.003)),
    )
    # Rounding off the noise's chance spikes lets every take be equally loud within the headroom.
    return [math.tanh(0.8 * sample) for sample in slap]


def wood(random: Random, size: float) -> Signal:
    return mix(
        (0, 1, knock(random, 520 / size, 0.13)),
        (0, 0.45, struck(TABLE, 165, 0.14, 0.002)),
        (random.uniform(0.04, 0.055), 0.3, knock(random, 545 / size, 0.09)),
    )


def pawn(random: Random, size: float) -> Signal:
    """Lighter than a structure, so it is higher and rocks before it settles."""
    rocking = random.uniform(0.035, 0.048)
    return mix(
        (0, 1, knock(random, 980 / size, 0.08)),
        (0, 0.2, struck(TABLE, 220, 0.08, 0.002)),
        (rocking, 0.4, knock(random, 1010 / size, 0.06)),
        (rocking * 1.65, 0.15, knock(random, 1010 / size, 0.05)),
    )


def marker(random: Random) -> Signal:
    return mix((0, 1, knock(random, 740, 0.08)), (0.003, 0.6, struck(CARDBOARD, 340, 0.07)))


def flip(random: Random) -> Signal:
    return mix(
        (0, 0.7, burst(random, 3000, 0.025)),
        (0.01, 0.45, slide(random, 800, 2600, 0.13)),
        (0.125, 1, burst(random, 1500, 0.07)),
        (0.125, 0.25, struck(CARDBOARD, 330, 0.06)),
    )


def short_circuit(random: Random) -> Signal:
    buzz = tone([1 / number for number in range(1, 16)], glide(125, 85), 0.38)
    hiss = noise(random, glide(4500, 2200), 0.38)
    # An arc strikes only at the crests of the current, which is what makes it sound electric.
    arc = [sample * current**2 + 0.1 * current for sample, current in zip(hiss, buzz, strict=True)]
    crackles = [
        (random.uniform(0, 0.3), random.uniform(0.4, 1), burst(random, 3200, 0.012)) for _ in range(9)
    ]
    return mix((0, 0.7, faded(arc, 0.004, 0.34)), *crackles)


def line(random: Random) -> Signal:
    arrival = 0.45
    hum = tone(
        (1, 0.8, 0.6, 0.4, 0.3, 0.2, 0.12, 0.08), glide(pitch_of("C2"), pitch_of("C4")), arrival + 0.05
    )
    current = noise(random, glide(500, 4500), arrival + 0.05, 2)
    rise = shaped(mix((0, 1, hum), (0, 0.6, current)), lambda progress: 0.2 + 0.8 * progress)
    chord = [(arrival, 0.28, horn(note, 0.75)) for note in ("C4", "G4", "E5")]
    lights = [
        (arrival + 0.035 * order, 0.6, chime(note, 0.75))
        for order, note in enumerate(("C5", "G5", "C6", "E6", "G6"))
    ]
    return mix((0, 0.55, faded(rise, 0.04, 0.07)), *chord, *lights)


def score(_: Random) -> Signal:
    return mix((0, 0.8, chime("G5", 0.55)), (0.08, 1, chime("C6", 0.7)))


def last_round(random: Random) -> Signal:
    return mix((0, 1, struck(BELL, pitch_of("A3"), 2.2, 0.003)), (0, 0.4, burst(random, 1200, 0.04)))


def win(_: Random) -> Signal:
    arrival = 1.15
    call = (
        (0.0, 0.17, ("G4",)),
        (0.14, 0.17, ("C5",)),
        (0.28, 0.17, ("E5",)),
        (0.42, 0.34, ("C4", "E4", "G5")),
        (0.76, 0.2, ("F4", "C5", "A5")),
        (0.95, 0.21, ("G4", "D5", "B5")),
        (arrival, 1.35, ("C3", "C4", "G4", "E5", "C6")),
    )
    horns = [
        (start, math.pow(len(notes), -0.35), horn(note, seconds))
        for start, seconds, notes in call
        for note in notes
    ]
    glitter = [
        (arrival + 0.09 * order, 0.55, chime(note, 1.0))
        for order, note in enumerate(("G5", "C6", "E6", "G6", "C7"))
    ]
    return mix(*horns, *glitter, (arrival, 0.8, struck(TABLE, pitch_of("C3"), 0.6, 0.004)))


def marble(random: Random, size: float) -> Signal:
    """Glass bounces well: each clink comes sooner and softer than the last."""
    gap = random.uniform(0.05, 0.07)
    bounces = ((0, 1), (gap, 0.45), (gap * 1.62, 0.2), (gap * 2, 0.08))
    struck_marble = [(start, gain, clink(random, 2900 / size)) for start, gain in bounces]
    return mix(*struck_marble, (0, 0.5, clink(random, 3650 / size)))


def roll(random: Random) -> Signal:
    """A rumble that gathers speed, wobbling once a revolution, until it meets the next marble."""
    seconds = 0.5
    rumble = mix(
        (0, 1, noise(random, glide(330, 720), seconds, 2.5)),
        (0, 0.3, noise(random, glide(1900, 3000), seconds, 4)),
    )
    rolling = shaped(rumble, lambda progress: (0.3 + 0.7 * progress) * (1 + 0.4 * math.sin(55 * progress**2)))
    return mix(
        (0, 1, faded(rolling, 0.04, 0.03)),
        (seconds - 0.02, 0.6, clink(random, 3000)),
        (seconds + 0.03, 0.22, clink(random, 3400)),
    )


def card(random: Random, size: float) -> Signal:
    seconds = 0.18 * size
    rubbing = slide(random, 3400 / size, 1900 / size, seconds)
    return mix((0, 1, rubbing), (seconds * 0.8, 0.6, burst(random, 1700, 0.035)))


def build(random: Random) -> Signal:
    teeth = [
        (0.045 * tooth, 0.6 + 0.06 * tooth, knock(random, 1400 + 90 * tooth, 0.035)) for tooth in range(5)
    ]
    return mix(*teeth, (0.25, 0.6, knock(random, 480, 0.07)), (0.27, 0.55, chime("E6", 0.55)))


def spark(random: Random, note: str) -> Signal:
    pitch = pitch_of(note)
    zap = shaped(tone((1, 0.5, 0.3), glide(pitch / 2, pitch), 0.03), swell)
    return mix((0, 0.6, burst(random, 4500, 0.04)), (0, 0.35, zap), (0.018, 1, chime(note, 0.3)))


def token(random: Random) -> Signal:
    return mix(
        (0, 0.7, knock(random, 1100, 0.05)), (0.005, 0.4, chime("E6", 0.15)), (0.06, 0.55, chime("A6", 0.26))
    )


Recipe = Callable[[Random], Signal]


def in_three_sizes(recipe: Callable[[Random, float], Signal]) -> list[Recipe]:
    def of_size(size: float) -> Recipe:
        return lambda random: recipe(random, size)

    return [of_size(size) for size in (1.0, 0.94, 1.07)]


# For each name, its loudness in decibels and a recipe for each take.
# Handling is quietest, pieces come next, and only events stand out.
RECIPES: dict[str, tuple[float, list[Recipe]]] = {
    "click": (-35, [click]),
    "lift": (-34, [lift]),
    "turn": (-35, [turn]),
    "refuse": (-28, [refuse]),
    "undo": (-32, [undo]),
    "your_turn": (-26, [your_turn]),
    "tile": (-30, in_three_sizes(tile)),
    "wood": (-30, in_three_sizes(wood)),
    "pawn": (-32, in_three_sizes(pawn)),
    "marker": (-31, [marker]),
    "flip": (-33, [flip]),
    "short_circuit": (-31, [short_circuit]),
    "line": (-23.5, [line]),
    "score": (-26, [score]),
    "last_round": (-25, [last_round]),
    "win": (-24, [win]),
    "marble": (-32, in_three_sizes(marble)),
    "roll": (-31, [roll]),
    "card": (-33, in_three_sizes(card)),
    "build": (-28.5, [build]),
    "spark": (-28, [partial(spark, note=note) for note in SPARK_NOTES]),
    "token": (-29, [token]),
}
