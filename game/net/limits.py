"""How much a peer may ask for. `docs/protocol.md` states each of these."""

from collections.abc import Callable
from datetime import timedelta
from time import monotonic

# In bytes.
LARGEST_GREETING = 1_000_000  # it may bring a set of components
LARGEST_REQUEST = 4_096
LARGEST_ANSWER = 8_000_000  # a host's message, which may be a whole game

LONGEST_LINE = 200  # letters of chat
MOST_LINES = 50  # that a table remembers
MOST_INCIDENTS = 200  # in a journal, after which players can no longer rename or hand over
MOST_STEPS = 10_000  # in a game: two people could play Eletrika for ever, and a sync holds every step
MOST_RECALLED = 40  # steps at a time
MOST_ADDRESSES = 8  # in an invitation
MOST_FOUND = 50  # tables in the list of those nearby

MOST_TABLES = 200
MOST_MEMBERS = 20  # computers at a table, onlookers included
MOST_KNOCKING = 8
MOST_CONNECTIONS = 900
MOST_STRANGERS = 32  # connections from one address that have not yet said who they are
MOST_UNREAD = 2_000  # messages that wait for a peer to take them
MOST_THINKING = 8  # processes for bots

# Each is a rate, in messages a second, and the most that may come at once.
REQUESTS = 20, 100  # a legal action is not counted
CHAT = 1, 5
ANSWERS = 1_000, 5_000
RECALL_COST = 20  # requests

# In seconds.
GREETING_TIME = 10.0
DELIVERY_TIME = 30.0  # for a guest to take one message
PING_INTERVAL, PING_TIME = 10.0, 15.0
LEND_WHEN_AWAY, LEND_WHEN_IDLE = 30.0, 120.0  # for which a turn must have stood still

IDLE_LIFE = timedelta(days=30)


class RateLimit:
    """A token bucket: it limits a rate, and lets a burst through."""

    def __init__(self, rate: float, burst: float, clock: Callable[[], float] = monotonic) -> None:
        self._rate, self._burst, self._clock = rate, burst, clock
        self._left, self._at = burst, clock()

    def spend(self, cost: float = 1) -> bool:
        now = self._clock()
        self._left, self._at = min(self._burst, self._left + (now - self._at) * self._rate), now
        if self._left < cost:
            return False
        self._left -= cost
        return True
