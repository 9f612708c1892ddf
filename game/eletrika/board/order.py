"""The order of a line, worked out once from the rules."""

from functools import lru_cache

from game.core.graphs import reach
from game.eletrika.components import KINDS, Line, LineStep

Role = int  # a step of the order; a tower has two, since what it may feed depends on what fed it


class Order:
    def __init__(self, line: Line, substation_required: bool) -> None:
        def allowed_after(step: LineStep) -> list[LineStep]:
            barred = "pole" if substation_required and step.structure == "tower" else None
            return [fed for fed in line.steps_after(step) if fed.structure != barred]

        steps = list(reach([line.step_for(line.starts, None)], allowed_after))
        roles = range(len(steps))

        self.starts: str = line.starts
        self.ends: str = line.ends
        self.first: Role = 0
        self.kind: list[str] = [step.structure for step in steps]
        self.roles = {kind: [role for role in roles if self.kind[role] == kind] for kind in KINDS}
        # For each role, the kinds that it feeds and the role that each then takes.
        self.feeds: list[dict[str, Role]] = [
            {fed.structure: steps.index(fed) for fed in allowed_after(step)} for step in steps
        ]
        self.fed_by = [[other for other in roles if role in self.feeds[other].values()] for role in roles]

        # The same by kind, whatever the role.
        self.outlets = {
            kind: [fed for fed in KINDS if any(fed in self.feeds[role] for role in self.roles[kind])]
            for kind in KINDS
        }
        self.feeders = {kind: [other for other in KINDS if kind in self.outlets[other]] for kind in KINDS}

        # Roles that lead back to each other are one stage, which a line never returns to once it has left.
        later = [set(reach(fed.values(), lambda role: self.feeds[role].values())) for fed in self.feeds]
        self.stage = [
            min((other for other in later[role] if role in later[other]), default=role) for role in roles
        ]
        self.is_plain_after = [self._is_plain(after) for after in later]

    def _is_plain(self, roles: set[Role]) -> bool:
        """Whether no kind has two of these roles, and power runs both ways within each of their stages."""
        return len({self.kind[role] for role in roles}) == len(roles) and all(
            role in self.feeds[fed].values()
            for role in roles
            for fed in self.feeds[role].values()
            if self.stage[fed] == self.stage[role]
        )


order_of = lru_cache(maxsize=16)(Order)
