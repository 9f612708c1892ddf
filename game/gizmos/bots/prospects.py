"""What players hold and could soon build, as inputs of the network that name no card and no colour."""

import numpy as np

from game.gizmos.bots.afterstates import Sides
from game.gizmos.bots.catalogue import Catalogue, Ints, Layout
from game.gizmos.bots.traits import ANY, POINT, Offer

Inputs = dict[str, Ints]  # each has a row, or several

LONGEST_WAY = 16  # in gizmos; an ending further off makes a card no more promising
FAR = 5  # a card that lacks more spheres looks the same
SHARES, SURE, MOST_LOOKS = 72, 32, 12
# In SURE-ths, the odds of a find; by the cards looked at, and how many SHARES of the deck would be one.
ODDS = np.array(
    [
        [SURE - SURE * (SHARES - share) ** looks // SHARES**looks for share in range(SHARES + 1)]
        for looks in range(MOST_LOOKS + 1)
    ],
    np.int32,
)
_OFFER = Layout(Offer())


class Prospects:
    """Works out, for every column of `Sides` at once, what is due to it and what it could then buy."""

    def __init__(self, catalogue: Catalogue, sides: Sides, time_left: Ints) -> None:
        self._catalogue, self._sides, self._engine = catalogue, sides, sides.engine
        self._time_left = np.minimum(time_left, LONGEST_WAY)
        self._columns = np.arange(len(time_left))
        engine, held = sides.engine, _sum(sides.ring)
        draws, picks, gains = sides.due[:3]
        self._storage = engine.limits[0]
        self._picks = np.minimum(picks, self._storage - held)
        self._draws = np.minimum(draws, self._storage - held - self._picks)
        self.spheres = held + self._picks + self._draws
        self._room, self._tokens = self._storage - self.spheres, sides.tokens + gains
        bonus = engine.points_a_sphere * self.spheres + engine.points_a_token * self._tokens
        self.score = sides.head_start + engine.points + self._tokens + bonus
        self.power_now = buying_power(sides.ring, engine.converts, engine.doubles)
        self.power = self.power_now.copy()
        self.power[:ANY] += np.minimum(self._picks, sides.row)
        self.power[ANY] += self._picks + self._draws

    def holdings(self) -> Inputs:
        sides, engine, power = self._sides, self._engine, self.power[:ANY]
        archived = _sum(sides.archived.kinds)
        return {
            "spheres": self.spheres,
            "room": np.minimum(self._room, np.array([[1], [3]], np.int32)),
            "tokens": self._tokens,
            "best_power": power.max(0),
            "wild_power": self.power[ANY],
            "power_on_triggers": _sum(np.minimum(power, 4) * engine.on_build[:ANY]),
            "best_pick_in_row": (engine.on_pick * (sides.row > 0)).max(0),
            "archived": sides.archived.kinds,
            "archived_points": sides.archived.points,
            "can_file": (archived < engine.limits[1]) & (engine.closed[0] == 0),
            "effects": engine.effects,
            "on_file": engine.on_file,
            "on_archive_build": engine.on_archive_build,
            "on_level_build": _sum(engine.on_level_build),
            "on_best_pick": engine.on_pick.max(0),
            "on_best_build": engine.on_build[:ANY].max(0),
            "colours_on_pick": _sum(engine.on_pick > 0),
            "colours_on_build": _sum(engine.on_build[:ANY] > 0),
            "conversions": _sum(engine.converts),
            "colours_converted": _sum(engine.converts > 0),
            "wild_conversions": engine.converts[ANY],
            "doublings": _sum(engine.doubles),
            "limits": engine.limits,
            "storage_up_to_7": np.minimum(self._storage, 7),
            "closed": engine.closed > 0,
            "discounts_from": engine.discounts_from,
            "discounts_by_level": _sum(engine.discounts_by_level),
            "points_a_sphere": engine.points_a_sphere,
            "points_a_token": engine.points_a_token,
        }

    def due(self) -> Inputs:
        return {"draws_due": self._draws, "picks_due": self._picks, "deeds_due": self._sides.due[3:]}

    def offers(self) -> Inputs:
        """The best cards of the display and the archive: affordable, one pick away, and lacking 1 or 2."""
        sides, engine, shown = self._sides, self._engine, len(self._sides.display)
        offer = _OFFER.named(self._catalogue.offers.take(np.concatenate([sides.display, sides.archive]), 1))
        by_colour, by_level = (
            kind * len(self._columns) + self._columns for kind in (offer.colour, offer.level)
        )
        can_pick = np.concatenate([sides.row > 0, [sides.row.any(0)]]) & (self._room > 0)

        cost = offer.cost - engine.discounts_by_level.take(by_level)
        cost[shown:] -= engine.discounts_from[0]
        lack = np.maximum(cost - self.power.take(by_colour), 0)
        points = (
            offer.points + offer.points_a_token * self._tokens + offer.points_a_sphere * (self._storage >> 1)
        )
        appeal = POINT * points + offer.promise * self._time_left // LONGEST_WAY
        appeal += engine.on_build.take(by_colour) + engine.on_level_build.take(by_level)
        appeal[shown:] += engine.on_archive_build
        points += engine.gains_on_build.take(by_colour)
        points[shown:] += engine.gains_on_archive_build

        within = np.array([lack == 0, lack <= can_pick.take(by_colour), lack <= 1, lack <= 2])
        appeals, is_archived = appeal * within, sides.archive > 0
        level3_lack = np.where(offer.level == 3, lack, FAR).min(0, initial=FAR)
        return {
            "displayed_appeal": appeals[:, :shown].max(1, initial=0),
            "archived_appeal": appeals[:, shown:].max(1, initial=0),
            "best_appeal": (best := appeals[:2].max(1, initial=0)),
            "runner_up": (appeals[0] * (appeals[0] < best[0])).max(0, initial=0),
            "most_points": (points * within).max(1),
            "within_reach": within[:2].sum(1, np.int32),
            "least_lack": lack.min(0, initial=FAR),
            "level3_lack": level3_lack,
            "level3_in_reach": level3_lack == 0,
            "archive_appeal": _sum(appeal[shown:] * is_archived),
            "archive_lack": _sum(lack[shown:] * is_archived),
            "archive_too_dear": _sum((cost[shown:] > self._storage + _sum(engine.doubles)) & is_archived),
        }

    def hopes(self) -> Inputs:
        """By level, the odds that a research shows an affordable card, and what that would be worth."""
        engine, finds = self._engine, self._catalogue.finds
        _, levels, colours, costs = finds.shape
        discounts = engine.discounts_by_level[1:] + engine.discounts_from[1]
        afforded = np.minimum(self.power + discounts[:, None], costs - 1)
        found = finds.reshape(4, -1).take(
            afforded + costs * np.arange(levels * colours).reshape(levels, -1, 1), 1
        )
        _, _, points, promise = sums = found.sum(2, np.int32)
        looks = np.minimum(engine.limits[2], MOST_LOOKS) * (engine.closed[1] == 0)
        odds, bargain_odds = ODDS.take(looks * (SHARES + 1) + sums[:2] * SHARES // self._catalogue.deck_sizes)
        appeal = POINT * points + promise * self._time_left // LONGEST_WAY
        appeal += (found[0] * engine.on_build).sum(1, np.int32)
        appeal = appeal // np.maximum(sums[0], 1) + engine.on_level_build[1:]
        return {"odds": odds, "hope": odds * appeal // SURE, "bargain_odds": bargain_odds.max(0)}


def buying_power(ring: Ints, converts: Ints, doubles: Ints) -> Ints:
    """About the most that a ring can pay in each colour, and in ANY. Long chains are overlooked."""
    units = ring + doubles * (ring > 0)
    movable, in_all = np.minimum(units, converts[:ANY]), _sum(units)
    gathered = np.minimum(in_all, units - movable + (_sum(movable) + converts[ANY]))
    power = gathered + doubles * ((gathered > 0) & (ring == 0))
    return np.concatenate([power, [np.maximum(in_all, power.max(0))]])


def _sum(rows: Ints) -> Ints:
    sums: Ints = np.add.reduce(rows, 0, np.int32)
    return sums
