"""What the coach says about Gizmos: the reasons for a move, and the first-time tips."""

from collections.abc import Iterator, Sequence

from game.coach.coaching import Advice, Coaching, Comparison, Tip
from game.core.words import Phrase
from game.events import Event
from game.gizmos.actions import Action, Build, End, File, Pick, Research, Return, Use
from game.gizmos.bots import expected_scores
from game.gizmos.cards import Card, GainPoints
from game.gizmos.events import (
    CardBuilt,
    CardFiled,
    GizmoFired,
    NothingTaken,
    Paid,
    PointsGained,
    ResearchBegun,
    SphereDrawn,
    SpherePicked,
)
from game.gizmos.teaching import deeds
from game.gizmos.view import GizmosView

NEAR_THE_END = 3  # gizmos to go
# For a badge, where the top left corner would mislead.
SPOTS = {"card": (0.14, 0.56), "gizmo": (0.04, 0.5), "ring": (0.15, 0.15), "score": (1, 0)}


def _said(key: str, /, **values: object) -> Phrase:
    return Phrase(f"gizmos_coach.{key}", **values)


def _named(card: Card) -> Phrase:
    return deeds.named(card, "a")


# Reasons.


def explain(view: GizmosView, plan: Sequence[Action]) -> Advice:
    """The plan in words. What it turns up is only a guess, so no reason names such a card or colour."""
    actions: Sequence[Action] = [action for action in plan if not isinstance(action, End)]
    outcome = view.what_if(*actions)
    after, events = outcome.view, outcome.events
    reasons = [*_gains(view, after, events)]
    if after.last_round != view.last_round:
        reasons.append(_said("reason.ends_game"))
    for event in events:
        reasons += _promise(view, after, event)
    clauses = dict.fromkeys(_deed(view, action, actions) for action in actions or plan)
    return Advice(tuple(plan), tuple(clauses), tuple(reasons or [_why_quiet(view, plan[0])]))


def _deed(view: GizmosView, action: Action, actions: Sequence[Action]) -> Phrase:
    match action:
        case Pick(energy):
            colour = Phrase(f"gizmos_cards.sphere.first.{energy}")
            return _said("deed.pick", sphere=Phrase("gizmos_cards.sphere.whole", colours=colour))
        case File(card):
            return _said("deed.file", gizmo=_named(view.cards[card]))
        case Build(card):
            return _said("deed.build", gizmo=_named(view.cards[card]))
        case Research(level):
            return _said("deed.research", level=level)
        case Use():
            return _said("deed.use", count=sum(isinstance(other, Use) for other in actions))
        case Return():
            return _said("deed.return")
        case End():
            return _said("deed.end")
    return _said("deed.take_none" if view.turn.stage == "choose" else "deed.skip")


def _gains(view: GizmosView, after: GizmosView, events: Sequence[Event]) -> Iterator[Phrase]:
    fired = [view.cards[event.gizmo] for event in events if isinstance(event, GizmoFired)]
    points = sum(event.points for event in events if isinstance(event, PointsGained))
    if any(isinstance(event, CardBuilt) for event in events):
        points = after.scores[view.current_player] - view.scores[view.current_player]
    if points > 0:
        yield _said("reason.earns", count=points)
    if fired:
        yield _said("reason.fires", count=len(fired))
    if more := sum(
        effect.points for card in fired for effect in card.effects if isinstance(effect, GainPoints)
    ):
        yield _said("reason.chain_points", count=more)
    if drawn := sum(isinstance(event, SphereDrawn) for event in events):
        yield _said("reason.draws", count=drawn)


def _promise(view: GizmosView, after: GizmosView, event: Event) -> Iterator[Phrase]:
    has_a_future = after.last_round is None
    match event:
        case Paid() if event.converters:
            yield _said("reason.converts", count=len(event.converters))
        case CardBuilt() if has_a_future:
            yield _said(f"reason.works.{view.cards[event.card].kind}")
        case CardFiled() if has_a_future:
            yield _said("reason.keeps")
            lacking = _shortfall(after, event.card)
            yield _said("reason.lacking", count=lacking) if lacking else _said("reason.affordable")
        case SpherePicked() if has_a_future:
            yield _use_of_sphere(view, after)
        case ResearchBegun():
            yield _said("reason.research", count=event.count)
        case NothingTaken():
            yield _said("reason.take_none")


def _use_of_sphere(view: GizmosView, after: GizmosView) -> Phrase:
    known = [card for row in view.display.values() for card in row if card]
    player = after.seats[view.current_player]
    room = player.limits.storage - sum(player.spheres.values())
    gaps = {card: _shortfall(after, card) for card in (*known, *player.archive)}
    gaps = {card: gap for card, gap in gaps.items() if gap <= room and gap < _shortfall(view, card)}
    if not gaps:
        return _said("reason.stocks")
    nearest = min(gaps, key=lambda card: (gaps[card], -view.cards[card].points))
    key = "reason.nearer" if gaps[nearest] else "reason.within_reach"
    return _said(key, gizmo=_named(view.cards[nearest]), place=f"card:{nearest}")


def _shortfall(view: GizmosView, card: str) -> int:
    """How many more spheres would pay for it."""
    missing = view.missing(card)
    count = missing.values["count"] if missing else 0
    assert isinstance(count, int)
    return count


def _why_quiet(view: GizmosView, action: Action) -> Phrase:
    if isinstance(action, Return):
        return _said("reason.return")
    if isinstance(action, Pick):
        return _said("reason.tie_break")
    if not view.has_choice():
        return _said("reason.done")
    return _said("reason.no_better" if view.turn.stage == "action" else "reason.optional")


# Tips.


def tips(view: GizmosView) -> Iterator[Tip]:
    turn, player, actions = view.turn, view.seats[view.current_player], view.shortlist()
    ending, limits = view.components.ending, player.limits

    def tip(key: str, place: str, **values: object) -> Tip:
        return Tip(_said(f"tip.{key}", **values), place, SPOTS.get(place.partition(":")[0], (0, 0)))

    if turn.stage == "choose":
        yield tip("research", "tray")
    if turn.stage == "return":
        yield tip("return", "tray")
    if usable := [action.card for action in actions if isinstance(action, Use)]:
        yield tip("fired", f"gizmo:{usable[0]}")
        if turn.used:
            yield tip("chain", f"gizmo:{usable[0]}")
    if turn.stage != "action":
        return
    if view.round == 1:
        yield tip("goal", "score")
    if view.last_round is not None:
        yield tip("last_round", "race")
    elif any(
        len(seat.gizmos) >= ending.gizmos - NEAR_THE_END or seat.level3 == ending.level3 - 1
        for seat in view.seats
    ):
        yield tip("end_near", "race", gizmos=ending.gizmos, level3=ending.level3)
    if sum(player.spheres.values()) >= limits.storage:
        yield tip("full_ring", "ring", count=limits.storage)
    for build in (action for action in actions if isinstance(action, Build)):
        yield tip("build", f"card:{build.card}")
        if build.converters:
            yield tip("converter", f"gizmo:{build.converters[0]}")
    if player.archive:
        yield tip("archive", "archive", count=limits.archive)


REMARKS = {_said(f"reason.{key}").key for key in ("lacking", "converts", "return", "no_better", "done")}


def compare(
    view: GizmosView, plan: tuple[Action, ...], other: tuple[Action, ...], effort: float
) -> Comparison:
    from game.gizmos.teaching import comparison  # it loads NumPy

    return comparison.Comparison(view, plan, other, effort)


COACHING = Coaching(
    deeds=deeds.deeds,
    doing=deeds.doing,
    gist=deeds.gist,
    is_routine=deeds.is_routine,
    is_in_sight=deeds.is_in_sight,
    obvious=deeds.obvious,
    compare=compare,
    tips=tips,
    holds_secrets=deeds.holds_secrets,
    outlook=expected_scores,
    explain=explain,
    remarks=REMARKS,
)
