"""Eletrika: lay terrain, build one shared power grid on it, and score your part of it."""
