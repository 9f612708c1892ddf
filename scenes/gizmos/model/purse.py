"""Putting a payment together, part by part."""

from collections import Counter
from collections.abc import Callable, Sequence

from game.core.words import Phrase
from game.gizmos.actions import Build
from game.gizmos.cards import ENERGIES


def _parts(payment: Build) -> Counter[str]:
    return Counter((*payment.spheres, *payment.converters))


class Purse:
    """A payment in the making, steered towards those that the rules have listed.

    A part is an energy or a converter's id, and a payment is how many it takes of each.
    """

    def __init__(self, payments: Sequence[Build]) -> None:
        """The first payment is the one proposed."""
        self._payments = {build: _parts(build) for build in payments}
        self._most: Counter[str] = Counter()
        for parts in self._payments.values():
            self._most |= parts
        self.payment: Build | None = None
        self.propose()

    def propose(self) -> None:
        """The way after the one chosen, going round; or else the first."""
        ways = list(self._payments)
        after = ways.index(self.payment) + 1 if self.payment and self.payment in ways else 0
        self._choose(self._payments[ways[after % len(ways)]])

    def clear(self) -> None:
        self._choose(Counter())

    @property
    def fault(self) -> Phrase | None:
        """Why what is chosen is no payment."""
        return None if self.payment else Phrase("gizmos_table.pay.short")

    def can_use(self, part: str, count: int) -> bool:
        return count <= self._most[part]

    def would_add(self, part: str, count: int) -> bool:
        """Whether that many lead on from what is chosen, with nothing swapped out."""
        return self.chosen[part] < count <= self._reachable[part]

    def lacking(self, payment: Build) -> tuple[str, int] | None:
        """A part that is still to be put in for this payment, and how many it takes."""
        parts = _parts(payment)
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


class FreePurse(Purse):
    """The purse of a crowded lab, whose payments are not listed: any part goes in, and the rules judge."""

    def __init__(
        self, proposals: Sequence[Build], spent: Sequence[str], why_not: Callable[[Build], Phrase | None]
    ) -> None:
        self._card, self._spent, self._why_not = proposals[0].card, spent, why_not
        super().__init__(proposals)

    @property
    def fault(self) -> Phrase | None:
        return self._why_not(self._offer)

    def can_use(self, part: str, count: int) -> bool:
        return part not in self._spent

    def toggle(self, part: str, count: int) -> None:
        wanted = self.chosen.copy()
        wanted[part] = count - 1 if count <= self.chosen[part] else count
        self._choose(+wanted)

    def _choose(self, chosen: Counter[str]) -> None:
        super()._choose(chosen)
        self.payment = None if self.fault else self._offer

    @property
    def _offer(self) -> Build:
        spheres = tuple(energy for energy in ENERGIES for _ in range(self.chosen[energy]))
        return Build(self._card, spheres, tuple(sorted(self.chosen.keys() - set(ENERGIES))))
