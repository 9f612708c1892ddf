"""Putting a payment together, part by part, out of those that the rules have listed."""

from collections import Counter
from collections.abc import Sequence

from game.gizmos.actions import Build


class Purse:
    """A part is an energy or a converter's id, and a payment is how many it takes of each."""

    def __init__(self, payments: Sequence[Build]) -> None:
        """The first payment is the one proposed."""
        self._payments = {build: Counter((*build.spheres, *build.converters)) for build in payments}
        self._most: Counter[str] = Counter()
        for parts in self._payments.values():
            self._most |= parts
        self.payment: Build | None = None
        self.propose()

    def propose(self) -> None:
        """The way after the one chosen, going round; or else the first."""
        ways = list(self._payments)
        after = ways.index(self.payment) + 1 if self.payment else 0
        self._choose(self._payments[ways[after % len(ways)]])

    def clear(self) -> None:
        self._choose(Counter())

    def can_use(self, part: str, count: int) -> bool:
        return count <= self._most[part]

    def would_add(self, part: str, count: int) -> bool:
        """Whether that many lead on from what is chosen, with nothing swapped out."""
        return self.chosen[part] < count <= self._reachable[part]

    def lacking(self, payment: Build) -> tuple[str, int] | None:
        """A part that is still to be put in for this payment, and how many it takes."""
        parts = self._payments[payment]
        return next(((part, parts[part]) for part in parts - self.chosen), None)

    def toggle(self, part: str, count: int) -> None:
        """Take the `count`th of a part in or out. If it does not go with the rest, the fewest give way."""
        wanted = self.chosen.copy()
        wanted[part] = count - 1 if count <= self.chosen[part] else count
        if wanted[part] > self._reachable[part]:
            having = [parts for parts in self._payments.values() if parts[part] >= count]
            wanted = min(having, key=lambda parts: (self.chosen - parts).total())
        self._choose(+wanted)

    def _choose(self, chosen: Counter[str]) -> None:
        self.chosen = chosen
        ahead = {build: parts for build, parts in self._payments.items() if chosen <= parts}
        self.payment = next((build for build, parts in ahead.items() if parts == chosen), None)
        self._reachable: Counter[str] = Counter()
        for parts in ahead.values():
            self._reachable |= parts
