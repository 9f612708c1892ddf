"""The tiles of the valley."""
