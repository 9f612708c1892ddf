"""Megawatt."""
