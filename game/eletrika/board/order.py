"""The order of a line, worked out once from the rules."""

from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from game.core.frozen import FrozenDict
from game.core.graphs import reach
from game.eletrika.components import KINDS, Line, LineStep, Rules

Role = int  # a step of the order; a tower has two, since what it may feed depends on what fed it


@dataclass(frozen=True, eq=False, kw_only=True)
class Order:
    """What may feed what. Games with the same rules share one, so nothing in it can be changed."""

    starts: str
    ends: str
    first: Role = 0

    # By role.
    kind: tuple[str, ...]
    feeds: tuple[Mapping[str, Role], ...]  # the kinds that it feeds, and the role that each then takes
    fed_by: tuple[tuple[Role, ...], ...]
    stage: tuple[Role, ...]  # roles that lead back to each other are one, which a line leaves only once
    is_plain_after: tuple[bool, ...]

    # By kind, whatever the role.
    roles: Mapping[str, tuple[Role, ...]]
    outlets: Mapping[str, tuple[str, ...]]
    feeders: Mapping[str, tuple[str, ...]]


@lru_cache(maxsize=16)
def order_of(line: Line, substation_required: bool) -> Order:
    def allowed_after(step: LineStep) -> list[LineStep]:
        barred = _barred(step.structure, substation_required)
        return [fed for fed in line.steps_after(step) if fed.structure != barred]

    steps = list(reach([line.step_for(line.starts, None)], allowed_after))
    roles = range(len(steps))
    kinds = tuple(step.structure for step in steps)
    feeds: list[dict[str, Role]] = [
        {fed.structure: steps.index(fed) for fed in allowed_after(step)} for step in steps
    ]
    later = [set(reach(fed.values(), lambda role: feeds[role].values())) for fed in feeds]
    stage = [min((other for other in later[role] if role in later[other]), default=role) for role in roles]
    pairs = {(kinds[role], fed) for role in roles for fed in feeds[role]}
    return Order(
        starts=line.starts,
        ends=line.ends,
        kind=kinds,
        feeds=tuple(map(FrozenDict, feeds)),
        fed_by=tuple(tuple(other for other in roles if role in feeds[other].values()) for role in roles),
        stage=tuple(stage),
        is_plain_after=tuple(_is_plain(after, kinds, feeds, stage) for after in later),
        roles=FrozenDict({kind: tuple(role for role in roles if kinds[role] == kind) for kind in KINDS}),
        outlets=FrozenDict({kind: tuple(fed for fed in KINDS if (kind, fed) in pairs) for kind in KINDS}),
        feeders=FrozenDict({kind: tuple(by for by in KINDS if (by, kind) in pairs) for kind in KINDS}),
    )


def kinds_fed(rules: Rules, kind: str, fed_by: str | None = None) -> list[str]:
    """The kinds that a structure feeds after that feeder, or after any."""
    line = rules.line
    steps = (
        [line.step_for(kind, fed_by)] if fed_by else [each for each in line.steps if each.structure == kind]
    )
    fed = dict.fromkeys(other for step in steps for other in step.feeds)
    return [other for other in fed if other != _barred(kind, rules.substation_required)]


def shortest_line(rules: Rules) -> list[str]:
    """Its kinds, from the first to the last; or none, if no line can be made."""
    order = order_of(rules.line, rules.substation_required)
    lines = deque([[order.first]])
    while lines and order.kind[lines[0][-1]] != order.ends:
        line = lines.popleft()
        lines += ([*line, role] for role in order.feeds[line[-1]].values() if role not in line)
    return [order.kind[role] for role in lines[0]] if lines else []


def _barred(feeder: str, substation_required: bool) -> str | None:
    return "pole" if substation_required and feeder == "tower" else None


def _is_plain(
    roles: set[Role], kinds: Sequence[str], feeds: Sequence[Mapping[str, Role]], stage: Sequence[Role]
) -> bool:
    """Whether no kind has two of these roles, and power runs both ways within each of their stages."""
    return len({kinds[role] for role in roles}) == len(roles) and all(
        role in feeds[fed].values()
        for role in roles
        for fed in feeds[role].values()
        if stage[fed] == stage[role]
    )
