"""Trains Gizmos' evaluation for three or four players: `python -m training.gizmos_group`."""

from dataclasses import replace

from training import gizmos
from training.trainer import main

RECIPE = replace(
    gizmos.RECIPE,
    game="gizmos-group",
    games_a_generation=150,
    reference_after=1,
    games_a_duel=400,
    first_rate=6e-4,
    rate_halved_after=8_000,
)


class GroupTrainer(gizmos.GizmosTrainer):
    lots = (9, [3], False), (17, [4], False), (4, [3, 4], True)
    seats_in_a_duel = 4


if __name__ == "__main__":
    main(RECIPE, GroupTrainer)
