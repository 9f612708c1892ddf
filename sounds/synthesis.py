"""Makes every sound file afresh: `python -m sounds.synthesis`. Needs sox, to encode them."""

import shutil
import subprocess
import sys
from array import array
from pathlib import Path
from random import Random

from sounds.player import take_path
from sounds.recipes import RECIPES
from sounds.signals import RATE, Signal, faded, high_passed, loudness, mix, peak

# Four sounds at once must not clip, which allows each a quarter; encoding overshoots a little.
PEAK_LIMIT = 0.23
# The encoder smears a sharp attack, so it needs some silence at each end to start and finish at zero.
MARGIN_SECONDS = 0.006


def render(name: str, take: int) -> Signal:
    """One finished take. Each has its own seed, so changing one recipe leaves the others as they were."""
    decibels, recipes = RECIPES[name]
    raw = recipes[take](Random(f"{name} {take}"))
    signal = faded(high_passed(raw, 40), 0, 0.01)
    gain = min(10 ** ((decibels - loudness(signal)) / 20), PEAK_LIMIT / peak(signal))
    return mix((MARGIN_SECONDS, gain, signal), (len(signal) / RATE + 2 * MARGIN_SECONDS, 1, [0.0]))


def encode(signal: Signal, path: Path) -> None:
    # -R fixes the stream's serial number, so that the same signal gives the same bytes.
    source = ["-R", "-t", "f32", "-r", str(RATE), "-c", "1", "-"]
    target = ["-C", "5", "--comment", "", str(path)]
    subprocess.run(["sox", *source, *target], input=array("f", signal).tobytes(), check=True)


def main() -> None:
    if shutil.which("sox") is None:
        sys.exit("Install sox first: it encodes the sounds as OGG.")
    for name, (_, recipes) in RECIPES.items():
        for take in range(len(recipes)):
            signal = render(name, take)
            path = take_path(name, take)
            encode(signal, path)
            print(f"{path.name:18} {loudness(signal):.1f} dB  peak {peak(signal):.2f}")


if __name__ == "__main__":
    main()
