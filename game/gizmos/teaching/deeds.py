"""A plan of Gizmos in words, and what a player would make of it at a glance."""

from collections.abc import Hashable, Sequence

from game.core.words import Phrase
from game.gizmos.actions import END, SKIP, Action, Build, End, File, Pick, Research, Return, Use
from game.gizmos.cards import Card, Energy
from game.gizmos.view import GizmosView

Plan = Sequence[Action]


def said(key: str, /, **values: object) -> Phrase:
    return Phrase(f"gizmos_coach.{key}", **values)


def named(card: Card, article: str = "the") -> Phrase:
    """A card by its level and colour. The article is `a`, `the` or `another`."""
    return said(f"gizmo.{article}", level=card.level, colour=said(f"colour.{card.energy}"))


def sphere(energy: Energy) -> Phrase:
    return Phrase("gizmos_cards.sphere.whole", colours=Phrase(f"gizmos_cards.sphere.first.{energy}"))


def deeds(view: GizmosView, plan: Plan) -> tuple[Phrase, ...]:
    actions: Plan = [action for action in plan if not isinstance(action, End)]
    actions = actions or [END]
    return tuple(dict.fromkeys(_clause("deed", view, action, actions) for action in actions))


def doing(view: GizmosView, plan: Plan, beside: Plan) -> Phrase:
    """A name for a plan, by the first thing that it does otherwise than the one beside it."""
    plan, beside = _without_returns(plan), _without_returns(beside)
    action, instead = next(
        (pair for pair in zip(plan, beside, strict=False) if pair[0] != pair[1]), (plan[-1], END)
    )
    match action, instead:
        case Build(card), Build(other) if card == other:
            return said("doing.pay")
        case (Build(card), Build(other)) | (File(card), File(other)):
            if named(view.cards[card]) == named(view.cards[other]):
                verb = "build" if isinstance(action, Build) else "file"
                return said(f"doing.{verb}", gizmo=named(view.cards[card], "another"))
        case Use(), Use():
            return said("doing.use_another")
    return _clause("doing", view, action, [action])


def _clause(form: str, view: GizmosView, action: Action, actions: Plan) -> Phrase:
    match action:
        case Pick(energy):
            return said(f"{form}.pick", sphere=sphere(energy))
        case File(card):
            return said(f"{form}.file", gizmo=named(view.cards[card], "a"))
        case Build(card):
            return said(f"{form}.build", gizmo=named(view.cards[card], "a"))
        case Research(level):
            return said(f"{form}.research", level=level)
        case Use():
            return said(f"{form}.use", count=sum(isinstance(other, Use) for other in actions))
        case Return():
            return said(f"{form}.return")
        case End():
            return said(f"{form}.end")
    return said(
        f"{form}.take_none" if view.turn.stage == "choose" and action is actions[0] else f"{form}.skip"
    )


def _without_returns(plan: Plan) -> Plan:
    return [action for action in plan if not isinstance(action, Return)] or plan


def gist(view: GizmosView, plan: Plan) -> Hashable:
    """What a plan takes, however it pays and in whatever order it uses its gizmos."""
    taken = [action for action in plan if isinstance(action, Pick | File | Build | Research)]
    if not taken:
        return any(isinstance(action, Use) for action in plan) and SKIP not in plan
    return frozenset(action.card if isinstance(action, Build) else action for action in taken)


def is_routine(view: GizmosView, plan: Plan) -> bool:
    """Whether a plan only does what is forced, puts cards back, or uses gizmos that can do no harm."""
    for action in plan:
        is_harmless = isinstance(action, Use) and view.is_harmless(action.card)
        if view.has_choice() and not is_harmless and not isinstance(action, Return):
            return False
        view = view.what_if(action).view
    return True


def in_sight(view: GizmosView) -> list[str]:
    """The cards that the mover can see, and nobody has built."""
    return [*view.displayed, *[card for seat in view.seats for card in seat.archive], *view.researched]


def is_in_sight(view: GizmosView, action: Action) -> bool:
    """Whether an action could be foreseen as the turn opens. A chain rests on what is drawn."""
    match action:
        case Build(card) | File(card):
            return card in in_sight(view) and card not in view.researched
        case Pick(energy):
            return energy in view.row
    return isinstance(action, Research)


def obvious(view: GizmosView) -> list[tuple[Action, ...]]:
    """The builds with most points, then more of a colour that is held. In a chain, it is to stop."""
    actions, held = view.shortlist(), view.seats[view.current_player].spheres
    builds = [action for action in actions if isinstance(action, Build)]
    picks = [action for action in actions if isinstance(action, Pick)]
    builds.sort(key=lambda build: (-view.cards[build.card].points, len(build.spheres)))
    picks.sort(key=lambda pick: -held[pick.energy])
    tempting: Plan = [*builds, *picks, END]
    return [(action,) for action in tempting if action in actions]


def holds_secrets(view: GizmosView) -> bool:
    return view.turn.research is not None
