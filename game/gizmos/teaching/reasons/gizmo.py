"""What the gizmo that each of two plans of Gizmos builds, or files, will do for its owner."""

from collections.abc import Iterator

from game.coach.facts import Fact
from game.coach.pairs import LIKELY
from game.gizmos.actions import Build, File, Research
from game.gizmos.board.lab import lab_of
from game.gizmos.cards import Card
from game.gizmos.teaching.deeds import said
from game.gizmos.teaching.reasons.measures import TURNS_AHEAD, Ahead, Deal, Plans, builds, built, first, used
from game.gizmos.view import GizmosView


def _uses(deal: Deal) -> int:
    """In the mover's next turns, of what is built in this one."""
    return sum(gizmo in used(turn) for gizmo in built(deal.now) for turn in deal.later)


def _card(pair: Plans, future: Ahead, sort: type[Build] | type[File]) -> Card | None:
    action = first(future, sort)
    return pair.view.cards[action.card] if action else None


def engine(pair: Plans) -> Iterator[Fact]:
    """How often the gizmo that each plan builds is then of use."""
    own, other = _card(pair, pair.own, Build), _card(pair, pair.other, Build)
    research = first(pair.own, Research)
    if own == other or (not other and pair.other.mean(builds)):
        return
    uses, others = pair.own.mean(_uses), pair.other.mean(_uses)
    if uses - others < 0.5 or round(uses) <= round(others):
        return
    if own:
        key, place = "converts" if own.kind == "converter" else "fires", f"card:{own.id}"
    elif research:
        key, place = "find_works", f"deck:{research.level}"
    else:
        return
    merit = pair.merit(key, times=said("times", count=round(uses)), count=TURNS_AHEAD)
    if not other:
        flaw = pair.flaw("builds_nothing")
    elif other.kind == "upgrade":
        flaw = pair.flaw("builds_upgrade")
    else:
        flaw = pair.flaw("works" if round(others) else "idle_gizmo", times=said("times", count=round(others)))
    yield Fact("engine", 1.3 * (uses - others), merit, flaw, "idle_gizmo" if other else "missed_build", place)


def _sparks(view: GizmosView, gizmo: Card) -> int:
    """How many of the other cards on display would fire it, if they were built."""
    others = (view.cards[card] for card in view.displayed if card != gizmo.id)
    return sum(bool(lab_of(gizmo).met_by_build(card, "display")) for card in others)


def sparks(pair: Plans) -> Iterator[Fact]:
    """A gizmo that is taken for the builds to come, which a few turns do not show."""
    own, other = (_card(pair, each, Build) or _card(pair, each, File) for each in (pair.own, pair.other))
    if not own or own == other or (not other and pair.other.mean(builds) >= LIKELY):
        return
    count, others = _sparks(pair.view, own), _sparks(pair.view, other) if other else 0
    if count > max(1, others):
        merit = pair.merit("sparks.built" if first(pair.own, Build) else "sparks.filed", count=count)
        flaw = pair.flaw("takes_no_card" if not other else "sparks" if others else "no_sparks", count=others)
        yield Fact("engine", 0.2 * (count - others), merit, flaw, "missed_card", f"card:{own.id}")
