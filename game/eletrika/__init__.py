"""Eletrika: lay terrain, build one shared power grid on it, and score your part of it."""

from game.base import Game
from game.eletrika.components import Components
from game.eletrika.easy import EasyBot
from game.eletrika.start import shuffle, start

GAME = Game(Components, shuffle, start, bots={"easy": EasyBot})
