"""Which recipe makes each sound, and how loud it is."""

from collections.abc import Callable
from functools import partial
from random import Random

from sounds import pieces, places, tunes
from sounds.signals import Signal

Recipe = Callable[[Random], Signal]


def in_three_sizes(recipe: Callable[[Random, float], Signal]) -> list[Recipe]:
    def of_size(size: float) -> Recipe:
        return lambda random: recipe(random, size)

    return [of_size(size) for size in (1.0, 0.94, 1.07)]


# For each name, its loudness in decibels and a recipe for each take.
# Handling is quietest, pieces come next, and only events stand out.
RECIPES: dict[str, tuple[float, list[Recipe]]] = {
    "scene": (-38, [pieces.scene]),
    "click": (-33.5, in_three_sizes(pieces.click)),
    "lift": (-33, in_three_sizes(pieces.lift)),
    "turn": (-33.5, in_three_sizes(pieces.turn)),
    "undo": (-32, [pieces.undo]),
    "tile": (-30, in_three_sizes(pieces.tile)),
    "wood": (-30, in_three_sizes(pieces.wood)),
    "pawn": (-31.5, in_three_sizes(pieces.pawn)),
    "marker": (-31, in_three_sizes(pieces.marker)),
    "card": (-31.5, in_three_sizes(pieces.card)),
    "flip": (-32, in_three_sizes(pieces.flip)),
    "marble": (-31, in_three_sizes(pieces.marble)),
    "roll": (-31, in_three_sizes(pieces.roll)),
    "short_circuit": (-31, [pieces.short_circuit]),
    "build": (-29, in_three_sizes(tunes.build)),
    "token": (-29, in_three_sizes(tunes.token)),
    "spark": (-28.5, [partial(tunes.spark, note=note) for note in tunes.SPARK_NOTES]),
    "refuse": (-29, [tunes.refuse]),
    "your_turn": (-28, [tunes.your_turn]),
    "score": (-27, [tunes.score]),
    "last_round": (-26, [tunes.last_round]),
    "chain": (-25, [tunes.chain]),
    "line": (-24.5, [tunes.line]),
    "win": (-24, [tunes.win]),
}

# Even at its loudest, an ambience stays under the softest effect.
AMBIENCE_DECIBELS = -41
AMBIENCE_RECIPES: dict[str, Recipe] = {
    "valley": places.valley,
    "workshop": places.workshop,
    "room": places.room,
}
