"""A move in words, and a hint: the best move, with what tells it from the most tempting other one."""

from collections.abc import Sequence
from typing import Any

from game import catalog
from game.bots.lines import Line
from game.coach.coaching import Advice, Coaching, Comparison
from game.coach.facts import Fact, Voice, weightiest
from game.coach.grades import are_close
from game.core.view import View
from game.core.words import Phrase
from game.events import Plan

HINT_EFFORT = 0.4  # of an analysis
MOST_RIVALS = 2  # moves that a hint is compared with, until one differs in a way that can be told


def coaching_of(view: View[Any]) -> Coaching:
    return catalog.find(view.game).coaching


def deeds(view: View[Any], plan: Plan) -> tuple[Phrase, ...]:
    return coaching_of(view).deeds(view, plan)


def in_words(clauses: Sequence[Phrase]) -> Phrase:
    first, *rest = clauses
    if not rest:
        return first
    return Phrase("verdict.comma" if rest[1:] else "coach.then", first=first, rest=in_words(rest))


def amount(game: str, lead: float) -> Phrase:
    return Phrase(f"{game}_coach.points", count=round(abs(lead)))


def advice_for(view: View[Any], plan: Plan, names: Sequence[str], reasons: Sequence[Phrase] = ()) -> Advice:
    return Advice(plan, deeds(view, plan), tuple(reasons), coaching_of(view).price(view, plan, names))


def search(view: View[Any], plans: Sequence[Plan], effort: float) -> tuple[Line, ...]:
    """The final lines of an analysis, which include those plans."""
    *_, lines = catalog.find(view.game).analyse(view, None, plans, effort)
    return lines


def advise(view: View[Any], names: Sequence[str], effort: float = 1) -> Advice:
    lines = search(view, (), effort * HINT_EFFORT)
    return advice_for(view, lines[0].plan, names, reasons_for(view, lines[0].plan, lines, names, effort))


def alternatives(view: View[Any], plan: Plan, others: Sequence[Plan]) -> list[Plan]:
    """The plans that a player would call other moves, one for each such move."""
    gist = coaching_of(view).gist
    distinct = {gist(view, plan): plan}
    for other in others:
        distinct.setdefault(gist(view, other), other)
    return [*distinct.values()][1:]


def reasons_for(
    view: View[Any], plan: Plan, lines: Sequence[Line], names: Sequence[str], effort: float
) -> tuple[Phrase, ...]:
    """Why that plan, rather than the most tempting other one."""
    coaching, said = coaching_of(view), list[tuple[Phrase, ...]]()
    others = alternatives(view, plan, [*coaching.obvious(view), *[line.plan for line in lines]])
    for other in others[:MOST_RIVALS]:
        comparison = coaching.compare(view, plan, other, effort)
        voice = Voice(names, coaching.doing(view, other, plan))
        facts = facts_of(view, comparison, voice)
        reasons = [fact.words for fact in facts]
        if are_close(*comparison.lines):
            said.append((*reasons[:1], Phrase("verdict.both_good", other=voice.other)))
        else:
            said.append(tuple(reasons))
        if any(fact.weight for fact in facts):  # the bare estimate has none
            return said[-1]
    return next(filter(None, said), (Phrase("verdict.no_other"),))


def facts_of(view: View[Any], comparison: Comparison, voice: Voice) -> list[Fact]:
    """The weightiest facts for the first plan. If nothing can be pointed at, there is still the estimate."""
    first, second = comparison.lines
    if (facts := weightiest(comparison.facts(voice))) or are_close(first, second):
        return facts
    merit = Phrase("verdict.slowly", amount=amount(view.game, max(1, first.lead - second.lead)))
    return [Fact("lead", 0, merit, Phrase("verdict.nothing_amiss", other=voice.other))]
