"""What feeds what, under the rules in force."""

from collections import deque

from game.eletrika.components import Rules


def feeds(rules: Rules, kind: str, fed_by: str | None = None) -> list[str]:
    """What a structure feeds after that feeder, or after any."""
    steps = (
        [rules.line.step_for(kind, fed_by)]
        if fed_by
        else [s for s in rules.line.steps if s.structure == kind]
    )
    fed = dict.fromkeys(other for step in steps for other in step.feeds)
    return [other for other in fed if not (rules.substation_required and (kind, other) == ("tower", "pole"))]


def shortest_line(rules: Rules) -> list[str]:
    lines: deque[list[str]] = deque([[rules.line.starts]])
    while lines and lines[0][-1] != rules.line.ends and len(lines[0]) < 9:
        line = lines.popleft()
        lines += ([*line, kind] for kind in feeds(rules, line[-1], line[-2] if len(line) > 1 else None))
    return lines[0] if lines else []
