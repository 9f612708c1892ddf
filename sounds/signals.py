"""The raw materials of synthesis: ringing modes, filtered noise, and ways to combine them."""

import math
from collections.abc import Callable, Iterable
from itertools import accumulate
from random import Random

RATE = 44100

Signal = list[float]
# A value that changes over a sound, as a function of progress from 0 to 1.
Curve = Callable[[float], float]
# One way an object vibrates: frequency over the fundamental, strength, and share of the ringing time.
Mode = tuple[float, float, float]

SIXTY_DECIBELS = math.log(1000)


def sample_count(seconds: float) -> int:
    return round(seconds * RATE)


def mix(*layers: tuple[float, float, Signal]) -> Signal:
    """Add up layers, each given as (start in seconds, gain, signal)."""
    mixed = [0.0] * max(sample_count(start) + len(signal) for start, _, signal in layers)
    for start, gain, signal in layers:
        for index, sample in enumerate(signal, sample_count(start)):
            mixed[index] += gain * sample
    return mixed


def shaped(signal: Signal, envelope: Curve) -> Signal:
    return [sample * envelope(index / len(signal)) for index, sample in enumerate(signal)]


def faded(signal: Signal, attack: float, release: float) -> Signal:
    """Ease in and out over the given seconds, because a sudden edge is heard as a click."""
    result = list(signal)
    for seconds, first, direction in ((attack, 0, 1), (release, -1, -1)):
        length = min(sample_count(seconds), len(result))
        for index in range(length):
            result[first + direction * index] *= math.sin(math.pi / 2 * index / length) ** 2
    return result


def decay(progress: float) -> float:
    return math.exp(-SIXTY_DECIBELS * progress)


def swell(progress: float) -> float:
    """Rises quickly and falls slowly, like the speed of a hand."""
    return math.sin(math.pi * progress**0.7) ** 2


def glide(start: float, end: float) -> Curve:
    """A frequency that moves evenly in pitch."""
    return lambda progress: start * math.pow(end / start, progress)


def struck(modes: Iterable[Mode], pitch: float, seconds: float, attack: float = 0.0006) -> Signal:
    """An object ringing after a blow. A longer attack is a softer mallet."""
    signal = [0.0] * sample_count(seconds)
    for ratio, strength, share in modes:
        if pitch * ratio > 16000:
            continue  # Hardly audible, and it could fold back as a false note.
        angle = math.tau * pitch * ratio / RATE
        length = len(signal) * share
        for index in range(len(signal)):
            signal[index] += strength * decay(index / length) * math.sin(angle * index)
    return faded(signal, attack, seconds / 10)


def tone(harmonics: Iterable[float], pitch: Curve, seconds: float) -> Signal:
    """A held note, from the strength of each harmonic."""
    length = sample_count(seconds)
    phases = accumulate(math.tau * pitch(index / length) / RATE for index in range(length))
    numbered = list(enumerate(harmonics, 1))
    return [sum(strength * math.sin(number * phase) for number, strength in numbered) for phase in phases]


def band_passed(signal: Signal, centre: Curve, sharpness: float) -> Signal:
    """A state-variable filter, which stays stable while its centre moves."""
    filtered = []
    band_state = low_state = 0.0
    for index, sample in enumerate(signal):
        gain = math.tan(math.pi * centre(index / len(signal)) / RATE)
        band = (band_state + gain * (sample - low_state)) / (1 + gain * (gain + 1 / sharpness))
        band_state = 2 * band - band_state
        low_state += 2 * gain * band
        filtered.append(band)
    return filtered


def high_passed(signal: Signal, cutoff: float) -> Signal:
    filtered = []
    low = 0.0
    for sample in signal:
        low += (sample - low) * (1 - math.exp(-math.tau * cutoff / RATE))
        filtered.append(sample - low)
    return filtered


def noise(random: Random, centre: Curve, seconds: float, sharpness: float = 0.8) -> Signal:
    """A band of noise peaking at 1. Filtered twice, since once leaves a hiss."""
    white = [random.uniform(-1, 1) for _ in range(sample_count(seconds))]
    band = band_passed(band_passed(white, centre, sharpness), centre, sharpness)
    highest = peak(band)
    return [sample / highest for sample in band]


def burst(random: Random, centre: float, seconds: float) -> Signal:
    """The noise of two surfaces meeting."""
    return faded(shaped(noise(random, glide(centre, centre * 0.7), seconds), decay), 0.0004, seconds / 10)


def in_a_hall(signal: Signal, seconds: float) -> Signal:
    """Adds echoes that take this long to die: walls at unrelated distances, each dulling the sound."""
    dry = signal + [0.0] * sample_count(seconds / 2)
    walls = []
    for delay in (0.0233, 0.0297, 0.0371, 0.0411, 0.0437, 0.0533):
        lag, kept, dulled = sample_count(delay), decay(delay / seconds), 0.0
        echo = [0.0] * lag
        for index, sample in enumerate(dry):
            dulled += 0.6 * (sample + echo[index] - dulled)
            echo.append(kept * dulled)
        walls.append((0, 0.13, echo))
    return faded(mix((0, 1, dry), *walls), 0, seconds / 4)


def looped(signal: Signal, seconds: float) -> Signal:
    """Lays whatever runs past the end over the beginning, so that the end leads into it."""
    length = sample_count(seconds)
    return mix((0, 1, signal[:length]), (0, 1, signal[length:]))


def peak(signal: Signal) -> float:
    return max(map(abs, signal))


def loudness(signal: Signal, seconds: float = 0.1) -> float:
    """Decibels of the loudest stretch of that length, discounting the bass as the ear does."""
    window = sample_count(seconds)
    energy = [0.0, *accumulate(sample**2 for sample in high_passed(signal, 200) + [0.0] * window)]
    loudest = max(end - start for start, end in zip(energy, energy[window:], strict=False))
    return 10 * math.log10(loudest / window)
