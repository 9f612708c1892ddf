"""Makes every sound file afresh, or those named: `python -m sounds.synthesis [NAME...]`. Needs sox."""

import shutil
import subprocess
import sys
from array import array
from pathlib import Path
from random import Random

from sounds.background import loop_path
from sounds.places import LOOP_SECONDS
from sounds.player import TAKES, take_path
from sounds.recipes import AMBIENCE_DECIBELS, AMBIENCE_RECIPES, RECIPES
from sounds.signals import RATE, Signal, faded, high_passed, looped, loudness, mix, peak

# Four sounds at once must not clip, which allows each a quarter; encoding overshoots a little.
PEAK_LIMIT = 0.23
# The encoder smears a sharp attack, so it needs some silence at each end to start and finish at zero.
MARGIN_SECONDS = 0.006
# Vorbis's scale, up to 10. The ambiences are long and faint, so they get fewer bits.
EFFECT_QUALITY, AMBIENCE_QUALITY = 5, 0


def render(name: str, take: int) -> Signal:
    """One finished take. Each has its own seed, so changing one recipe leaves the others as they were."""
    decibels, recipes = RECIPES[name]
    raw = recipes[take](Random(f"{name} {take}"))
    signal = faded(high_passed(raw, 40), 0, 0.01)
    gain = min(10 ** ((decibels - loudness(signal)) / 20), PEAK_LIMIT / peak(signal))
    return mix((MARGIN_SECONDS, gain, signal), (len(signal) / RATE + 2 * MARGIN_SECONDS, 1, [0.0]))


def render_ambience(name: str) -> Signal:
    signal = looped(AMBIENCE_RECIPES[name](Random(name)), LOOP_SECONDS)
    return mix((0, 10 ** ((AMBIENCE_DECIBELS - loudness(signal)) / 20), signal))


def encode(signal: Signal, path: Path, quality: int) -> None:
    # -R fixes the stream's serial number, so that the same signal gives the same bytes.
    source = ["-R", "-t", "f32", "-r", str(RATE), "-c", "1", "-"]
    target = ["-C", str(quality), "--comment", "", str(path)]
    subprocess.run(["sox", *source, *target], input=array("f", signal).tobytes(), check=True)
    print(f"{path.name:18} {loudness(signal):.1f} dB  peak {peak(signal):.2f}")


def main() -> None:
    if shutil.which("sox") is None:
        sys.exit("Install sox first: it encodes the sounds as OGG.")
    for name in sys.argv[1:] or [*RECIPES, *AMBIENCE_RECIPES]:
        if name in RECIPES:
            for take in range(TAKES[name]):
                encode(render(name, take), take_path(name, take), EFFECT_QUALITY)
        elif name in AMBIENCE_RECIPES:
            encode(render_ambience(name), loop_path(name), AMBIENCE_QUALITY)
        else:
            sys.exit(f"There is no sound called {name!r}.")


if __name__ == "__main__":
    main()
