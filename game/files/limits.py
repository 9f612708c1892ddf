"""How large a file may be. Each limit is far above real use, and keeps a refusal quick."""

from game.core.errors import BadInput
from game.core.problems import Problem, fault, grouped
from game.files.documents import Place

LARGEST_FILE = 2_000_000  # bytes
DEEPEST_NESTING = 32
MOST_VALUES = 100_000  # keys count too
MOST_YAML_VALUES = 30_000  # YAML is slower to read
MOST_ALIASES = 1_000
MOST_FILES = 100  # in one set of components

# A record holds a whole set of components, and the longest game that a set can ask for.
LARGEST_RECORD = 20_000_000  # bytes
MOST_ACTIONS = 250_000
MOST_RECORD_VALUES = MOST_VALUES + MOST_ACTIONS


def past_limit(of: str, limit: int, place: Place) -> BadInput:
    """`of` is a key under `limit` in `problems.yaml`."""
    return BadInput(Problem(fault(f"limit.{of}", limit=grouped(limit)), *place))


class Tally:
    """Counts a file's values as they are read, so that reading stops at the first one too many."""

    def __init__(self, most_values: int = MOST_VALUES) -> None:
        self._most_values = most_values
        self._values = self._letters = 0

    def count(self, place: Place, depth: int, letters: int) -> None:
        self._values += 1
        self._letters += letters
        if depth > DEEPEST_NESTING:
            raise past_limit("nesting", DEEPEST_NESTING, place)
        if self._values > self._most_values:
            raise past_limit("values", self._most_values, place)
        if self._letters > LARGEST_FILE:
            raise past_limit("letters", LARGEST_FILE, place)
