"""Wood, card and glass being handled. A larger `size` is a slightly lower take."""

import math
from random import Random

from sounds.signals import Signal, burst, decay, faded, glide, mix, noise, shaped, struck, swell, tone

# A material is its modes. Cardboard's are crowded and die at once, wood's are spread out and brief,
# and those of glass are few and high.
CARDBOARD = ((1, 1, 1), (1.47, 0.8, 0.8), (2.09, 0.7, 0.6), (2.9, 0.5, 0.45), (4.3, 0.3, 0.3))
WOOD = ((1, 1, 1), (1.58, 0.55, 0.75), (2.57, 0.5, 0.55), (3.9, 0.25, 0.35), (5.4, 0.12, 0.25))
GLASS = ((1, 1, 1), (1.51, 0.55, 0.7), (2.32, 0.35, 0.45), (3.1, 0.15, 0.3))
TABLE = ((1, 1, 1), (1.7, 0.6, 0.7), (2.6, 0.4, 0.5))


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
    """No marble is quite round, so each mode has a twin that shimmers against it."""
    twins = [(ratio * random.uniform(1.003, 1.007), strength / 3, share) for ratio, strength, share in GLASS]
    return mix((0, 1, struck([*GLASS, *twins], pitch, 0.3, 0.0002)), (0, 0.8, burst(random, 6000, 0.008)))


def rounded(signal: Signal) -> Signal:
    """Without its chance spikes, every take can be equally loud within the headroom."""
    return [math.tanh(0.8 * sample) for sample in signal]


def click(random: Random, size: float) -> Signal:
    return rounded(knock(random, 1250 / size, 0.065))


def lift(random: Random, size: float) -> Signal:
    pluck = faded(shaped(tone((1, 0.15), glide(420 / size, 900 / size), 0.12), decay), 0.006, 0.02)
    return mix((0, 0.5, slide(random, 900, 2200, 0.09)), (0.01, 1, pluck))


def turn(random: Random, size: float) -> Signal:
    return mix((0, 0.7, slide(random, 900, 1600, 0.08)), (0.055, 0.5, struck(CARDBOARD, 520 / size, 0.05)))


def undo(random: Random) -> Signal:
    rewind = shaped(tone((1, 0.2), glide(700, 390), 0.16), swell)
    return mix((0, 1, slide(random, 2400, 800, 0.17)), (0, 0.4, rewind))


def scene(random: Random) -> Signal:
    """A large sheet drawn aside: lower and slower than a card, and it never lands."""
    return mix((0, 1, slide(random, 600, 1500, 0.36)), (0.05, 0.2, slide(random, 2200, 3200, 0.28)))


def tile(random: Random, size: float) -> Signal:
    """One edge touches, then the face falls flat and squeezes the air out."""
    landing = random.uniform(0.018, 0.032)
    slap = mix(
        (0, 0.5, burst(random, 1500 / size, 0.03)),
        (landing, 0.6, struck(CARDBOARD, 250 / size, 0.08, 0.002)),
        (landing, 1.6, burst(random, 950 / size, 0.1)),
        (landing, 0.35, struck(TABLE, 130, 0.13, 0.003)),
    )
    return rounded(slap)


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


def marker(random: Random, size: float) -> Signal:
    disc = struck(CARDBOARD, 340 / size, 0.07)
    return rounded(mix((0, 1, knock(random, 740 / size, 0.09)), (0.003, 0.6, disc)))


def slap(random: Random, size: float) -> Signal:
    """Paper falling flat: a crack of air, and hardly any note."""
    return mix(
        (0, 1.5, burst(random, 1500 / size, 0.07)),
        (0, 0.25, struck(CARDBOARD, 330 / size, 0.05)),
        (0, 0.2, struck(TABLE, 150, 0.08, 0.002)),
    )


def card(random: Random, size: float) -> Signal:
    seconds = 0.13 * size
    swish = slide(random, 3400 / size, 1900 / size, seconds)
    return rounded(mix((0, 0.5, swish), (seconds * 0.85, 1, slap(random, size))))


def flip(random: Random, size: float) -> Signal:
    """A corner snaps off the thumb, and the card turns in the air."""
    seconds = 0.13 * size
    snap, swish = burst(random, 3000 / size, 0.025), slide(random, 800, 2600, seconds)
    return rounded(mix((0, 0.8, snap), (0.01, 0.45, swish), (seconds, 0.8, slap(random, size))))


def marble(random: Random, size: float) -> Signal:
    """Glass bounces well: each clink comes sooner and softer than the last."""
    gap = random.uniform(0.05, 0.07)
    bounces = ((0, 1), (gap, 0.45), (gap * 1.62, 0.2), (gap * 2, 0.08))
    struck_marble = [(start, gain, clink(random, 2900 / size)) for start, gain in bounces]
    return mix(*struck_marble, (0, 0.5, clink(random, 3650 / size)))


def roll(random: Random, size: float) -> Signal:
    """A rumble that gathers speed, wobbling once a revolution, until it meets the next marble."""
    seconds = 0.5
    rumble = mix(
        (0, 1, noise(random, glide(330 / size, 720 / size), seconds, 2.5)),
        (0, 0.3, noise(random, glide(1900, 3000), seconds, 4)),
    )
    rolling = shaped(rumble, lambda progress: (0.3 + 0.7 * progress) * (1 + 0.4 * math.sin(55 * progress**2)))
    return mix(
        (0, 1, faded(rolling, 0.04, 0.03)),
        (seconds - 0.02, 0.45, clink(random, 3000 / size)),
        (seconds + 0.03, 0.18, clink(random, 3400 / size)),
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
