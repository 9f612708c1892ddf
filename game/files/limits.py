"""How large a file may be. Each limit is far above real use, and keeps a refusal quick."""

from game.core.errors import BadInput

LARGEST_FILE = 2_000_000  # bytes
DEEPEST_NESTING = 32
MOST_VALUES = 100_000  # keys count too
MOST_YAML_VALUES = 30_000  # YAML is slower to read
MOST_ALIASES = 1_000
MOST_FILES = 100  # in one set of components
MOST_ACTIONS = 20_000

TOO_DEEP = f"this is nested too deeply; the limit is {DEEPEST_NESTING} levels"


class Tally:
    """Counts a file's values as they are read, so that reading stops at the first one too many."""

    def __init__(self, most_values: int = MOST_VALUES) -> None:
        self._most_values = most_values
        self._values = self._letters = 0

    def count(self, place: str, depth: int, letters: int) -> None:
        self._values += 1
        self._letters += letters
        if depth > DEEPEST_NESTING:
            raise BadInput(f"{place}: {TOO_DEEP}")
        if self._values > self._most_values:
            raise BadInput(f"{place}: there are too many values; the limit is {self._most_values:,}")
        if self._letters > LARGEST_FILE:
            raise BadInput(f"{place}: there is too much text; the limit is {LARGEST_FILE:,} letters")
