"""How things move: each curve takes and gives a share from 0 to 1."""

import math


def out(share: float) -> float:
    return 1 - (1 - share) ** 3


def in_out(share: float) -> float:
    return share * share * (3 - 2 * share)


def overshoot(share: float) -> float:
    return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2


def there_and_back(share: float) -> float:
    return math.sin(math.pi * share)


def held(share: float, fade: float = 0.18) -> float:
    """A curve that rises, stays at 1, and falls."""
    return max(0, min(1, share / fade, (1 - share) / fade))


def catch_up(seconds: float, speed: float) -> float:
    """The share of the way to its goal that a following value covers in a frame."""
    return 1 - math.exp(-11 * seconds * speed) if speed else 1


def between(share: float, start: float, end: float) -> float:
    """The share of one part of an animation, given the share of the whole."""
    return min(1, max(0, (share - start) / (end - start)))
