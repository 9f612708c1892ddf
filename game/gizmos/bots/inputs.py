"""The network's inputs for afterstates. They use only public information, and name no card and no colour."""

from functools import cache
from typing import NamedTuple

import numpy as np

from game.gizmos.bots.afterstates import FURTHER_RIVALS, Afterstates, Rival
from game.gizmos.bots.catalogue import Catalogue, Ints
from game.gizmos.bots.prospects import Inputs, Prospects
from game.gizmos.bots.traits import ANY
from game.gizmos.cards import LEVELS
from game.gizmos.components import Ending

FURTHEST = 20  # in gizmos; an ending further off looks the same
GIZMOS_A_LEVEL3 = 4  # how they compare as steps towards the end


class Description(NamedTuple):
    inputs: Inputs
    scores: Ints  # in the order of the afterstates' seats, once what is due has come

    def matrix(self) -> Ints:
        """A row of inputs for each afterstate."""
        rows = [rows if rows.ndim > 1 else rows[None] for rows in self.inputs.values()]
        return np.concatenate(rows, dtype=np.int32).T

    def names(self) -> list[str]:
        return [
            f"{name}.{row}" for name, rows in self.inputs.items() for row in range(len(np.atleast_2d(rows)))
        ]


def describe(catalogue: Catalogue, after: Afterstates) -> Description:
    count, ending, engine = len(after.rounds_left), catalogue.components.ending, after.sides.engine
    gizmos_to_go, level3_to_go, turns = _to_go(ending, engine.gizmos, engine.level3)
    time_left = np.minimum(after.rounds_left, np.minimum(turns[:count], turns[count:]))
    for rival in after.further:
        time_left = np.minimum(time_left, _to_go(ending, rival.gizmos, rival.level3)[2])

    prospects = Prospects(catalogue, after.sides, np.concatenate([time_left, time_left]))
    both = prospects.holdings() | prospects.offers() | prospects.hopes()
    both["gizmos_to_go"] = np.minimum(gizmos_to_go, _steps(1, 2, 3, 6, FURTHEST))
    both["level3_to_go"] = np.minimum(level3_to_go, _steps(1, 2, 3, 5))
    can_build, can_build_level3 = both["least_lack"] == 0, both["level3_in_reach"]
    both["can_end"] = (gizmos_to_go <= 1) & can_build | (level3_to_go <= 1) & can_build_level3
    own = {name: rows[..., :count] for name, rows in (both | prospects.due()).items()}
    its = {name: rows[..., count:] for name, rows in both.items()}
    scores = np.array([*prospects.score.reshape(2, count), *[rival.score for rival in after.further]])

    inputs = own | {f"rival_{name}": rows for name, rows in its.items()}
    inputs |= _race(after, own, its, scores, time_left) | _research(after, own)
    inputs |= {"displayed": after.displayed.kinds, "colours": _colours(after, prospects)}
    inputs["further"] = _further(after, ending, scores[0], time_left)
    return Description(inputs, scores)


def _to_go(ending: Ending, gizmos: Ints, level3: Ints) -> tuple[Ints, Ints, Ints]:
    """How many more gizmos would end the game, how many of level 3, and the nearer of the two in gizmos."""
    gizmos, level3 = np.maximum(ending.gizmos - gizmos, 0), np.maximum(ending.level3 - level3, 0)
    return gizmos, level3, np.minimum(np.minimum(gizmos, FURTHEST), GIZMOS_A_LEVEL3 * level3)


def _race(after: Afterstates, own: Inputs, its: Inputs, scores: Ints, time_left: Ints) -> Inputs:
    (seat, rival), gizmos = after.seats[:2], after.sides.engine.gizmos.reshape(2, -1)
    to_move, is_last = len(after.seats) - 1 - seat, time_left == 0
    rival_is_done, lead = is_last & (rival < seat), scores[0] - scores[1]
    tie_break = np.sign(
        1024 * (gizmos[0] - gizmos[1]) + 2 * (own["spheres"] - its["spheres"]) + np.sign(seat - rival)
    )
    # In half points, so that the tie-break counts.
    edge = 2 * lead + tie_break
    answered = edge - 2 * its["most_points"][0] * ~rival_is_done
    return {
        "rivals": np.full_like(seat, len(after.seats) - 1),
        "rivals_to_move": to_move,
        "rival_to_move": rival > seat,
        "rival_wait": (rival - seat) % len(after.seats),
        "rounds_left": np.minimum(after.rounds_left, _steps(2, 5, FURTHEST)),
        "time_left": np.minimum(time_left, _steps(1, 2, 3, 4, 6, 9, FURTHEST)),
        "rival_is_done": rival_is_done,
        "last_turn_of_all": is_last & (to_move == 0),
        "lead": _within(lead, _steps(3, 8, 40)),
        "lead_over_all": _within(scores[0] - scores[1:].max(0), _steps(12)),
        "tie_break": tie_break,
        "final_lead": _within(answered, _steps(1, 5, 16)) * is_last,
        "lead_if_rival_ends": _within(answered, _steps(1, 8)) * its["can_end"],
        "lead_if_it_ends": _within(answered + 2 * own["most_points"][0], _steps(1, 8)) * own["can_end"],
        "lead_after_builds": _within(answered + 2 * own["most_points"][0] * ~is_last, _steps(24)),
    }


def _research(after: Afterstates, own: Inputs) -> Inputs:
    is_level = after.researching == _steps(*LEVELS)
    return {
        "researching": is_level,
        "researching_to_file": is_level & own["can_file"],
        "odds_in_hand": own["odds"] * is_level,
        "hope_in_hand": own["hope"] * is_level,
        "bargain_in_hand": own["bargain_odds"] * is_level[-1],
    }


def _colours(after: Afterstates, prospects: Prospects) -> Ints:
    """All that goes by colour, with the colours sorted by the mover's buying power."""
    sides, displayed, count = after.sides, after.displayed, len(after.rounds_left)
    engine, archived = sides.engine, sides.archived
    of_both = [prospects.power, sides.ring, engine.on_pick, engine.on_build, engine.converts, engine.doubles]
    of_mover = [prospects.power_now, engine.gains_on_build, engine.picks_on_build, sides.row]
    of_mover += [archived.level3, archived.cost, archived.promise]
    of_mover += [archived.on_pick, archived.on_build, archived.converts]
    of_mover += [displayed.level1, displayed.level2, displayed.level3, displayed.promise]
    block = np.array(
        [rows[:ANY, :count] for rows in of_both + of_mover] + [rows[:ANY, count:] for rows in of_both]
    )
    power, held, on_pick, on_build = block[:4]
    order = np.argsort(-256 * power - 32 * held - on_pick - on_build, 0, kind="stable")
    return block.reshape(len(block), -1).take(order * count + np.arange(count), 1).reshape(-1, count)


def _further(after: Afterstates, ending: Ending, score: Ints, time_left: Ints) -> Ints:
    """A few rows for each of the other rivals, which are 0 where there is none."""
    block = np.zeros((FURTHER_RIVALS, 8 + len(Rival().holdings), len(score)), np.int32)
    for rows, rival in zip(block, after.further, strict=False):
        to_move, lead = rival.seat > after.seats[0], score - rival.score
        gizmos, level3, _ = _to_go(ending, rival.gizmos, rival.level3)
        rows[:] = (
            rival.plays,
            to_move,
            *_within(lead, _steps(5, 40)),
            _within(lead, _steps(2))[0] * (time_left == 0),
            (time_left == 0) & ~to_move,
            np.minimum(gizmos, FURTHEST),
            np.minimum(level3, 5),
            *rival.holdings,
        )
    return block.reshape(-1, len(score))


def _within(numbers: Ints, limits: Ints) -> Ints:
    """A row for each limit, either way from 0."""
    clipped: Ints = np.minimum(np.maximum(numbers, -limits), limits)
    return clipped


@cache
def _steps(*numbers: int) -> Ints:
    """A column, against which a row spreads into one for each number."""
    return np.array(numbers, np.int32)[:, None]
