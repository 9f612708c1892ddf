"""Trains Eletrika's networks for three or four players: `python -m training.eletrika_group`."""

from dataclasses import replace

from training import eletrika
from training.trainer import main

RECIPE = replace(eletrika.RECIPE, game="eletrika-group", games_a_generation=50, uses=10)


class GroupTrainer(eletrika.PairTrainer):
    players = 3, 4, 4
    trace, steps_traced = 0.8, 24  # a seat waits longer for its next turn


if __name__ == "__main__":
    main(RECIPE, GroupTrainer)
