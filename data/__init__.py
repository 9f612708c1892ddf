"""The files that define the games: components, the rules' numbers, and words."""

from pathlib import Path

FOLDER = Path(__file__).parent
