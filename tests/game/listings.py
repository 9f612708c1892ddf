"""A guard for tests of positions with millions of payments or sets."""

from game.eletrika.rules import scoring
from game.gizmos.rules import payments


def forbid_long_listings(monkeypatch):
    """Fails as soon as a listing gets long, rather than hanging."""
    reach, combinations = payments.reach_for, scoring.combinations

    def small_reach(energy, cost, ring, parts):
        assert len(parts) <= 16 and sum(ring) <= 12, "every payment is being listed"
        return reach(energy, cost, ring, parts)

    def few_combinations(pool, size):
        for count, combination in enumerate(combinations(pool, size)):
            assert count < 200, "every set is being listed"
            yield combination

    monkeypatch.setattr(payments, "reach_for", small_reach)
    monkeypatch.setattr(scoring, "combinations", few_combinations)
