"""A game of Gizmos: what each action does, and how turns follow one another."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Self

from game.core.chance import Chance
from game.core.state import State
from game.core.tuples import without
from game.events import EndTriggered, Event, GameEnded, Passed, TurnStarted
from game.gizmos import actions, cards, events
from game.gizmos.actions import Action
from game.gizmos.board.board import Pieces
from game.gizmos.board.conversions import Converter
from game.gizmos.board.lab import Lab
from game.gizmos.board.stages import Stage
from game.gizmos.cards import Card, Source
from game.gizmos.rules import legal, reasons
from game.gizmos.view import GizmosView


class GizmosState(State[Action]):
    game = "gizmos"

    def __init__(self, pieces: Pieces, current_player: int = 0, round: int = 1, passes: int = 0) -> None:
        self.pieces = pieces
        self.cards = pieces.components.cards
        self.players = len(pieces.labs)
        self.current_player = current_player
        self.round = round
        self.passes = passes  # in this round
        self.is_over = False
        is_last = round == pieces.components.ending.rounds or any(map(self.ends_the_game, pieces.labs))
        self.last_round = round if is_last else None
        self._clear_turn()

    def _clear_turn(self) -> None:
        self.stage: Stage = "action"
        self.fired: tuple[str, ...] = ()  # waiting to be used
        self.used: tuple[str, ...] = ()
        self.spent: tuple[str, ...] = ()  # converters
        self.in_use: str | None = None  # the gizmo whose effect is under way
        self.picks_left = 0

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin.pieces = self.pieces.copy()
        return twin

    def view(self, seat: int | None) -> GizmosView:
        masked = self.copy()
        masked.pieces.hide(seat, self.current_player)
        return GizmosView(masked, seat)

    def deal_unseen(self, chance: Chance) -> None:
        self.pieces.deal_unseen(chance)

    def census(self) -> Mapping[str, int]:
        return dict(self.pieces.census())

    def parse(self, notation: str) -> Action:
        return actions.parse(notation, self.cards)

    legal_actions = legal.actions
    why_not = reasons.why_not

    # Scores.

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple([sum(self.score_parts(seat).values()) for seat in range(self.players)])

    def score_parts(self, seat: int) -> Mapping[str, int]:
        lab, tokens = self.pieces.labs[seat], self.pieces.tokens[seat]
        bonus = lab.points_a_sphere * sum(self.pieces.rings[seat]) + lab.points_a_token * tokens
        return {"gizmos": lab.points, "tokens": tokens, "bonus": bonus}

    def standing(self, seat: int) -> Mapping[str, int]:
        return {
            "score": sum(self.score_parts(seat).values()),
            "gizmos": len(self.pieces.labs[seat].gizmos),
            "spheres": sum(self.pieces.rings[seat]),
            "seat": seat,
        }

    # What the current player has to work with.

    @property
    def lab(self) -> Lab:
        return self.pieces.labs[self.current_player]

    def ready_converters(self) -> tuple[Converter, ...]:
        converters = self.lab.converters
        return tuple([c for c in converters if c.id not in self.spent]) if self.spent else converters

    def cost_of(self, card: Card, source: Source) -> int:
        return 0 if card.level == self.free_level() else self.lab.cost_of(card, source)

    def free_level(self) -> int | None:
        """The level that the gizmo in use builds for nothing."""
        effect = self.cards[self.in_use].effects[0] if self.in_use else None
        return effect.level if isinstance(effect, cards.FreeBuild) else None

    def yet_to_fire(self, gizmos: Iterable[Card]) -> list[str]:
        return [gizmo.id for gizmo in gizmos if gizmo.id not in self.fired and gizmo.id not in self.used]

    # Actions.

    def perform(self, action: Action) -> list[Event]:
        log: list[Event] = []
        _PERFORMERS[type(action)](self, action, log)
        return log

    def _pick(self, pick: actions.Pick, log: list[Event]) -> None:
        pieces, seat, energy = self.pieces, self.current_player, pick.energy
        pieces.pick(seat, energy, log)
        if (lab := pieces.labs[seat]).on_pick:
            self._fire(lab.met_by_pick(energy), log)
        if self.picks_left > 1 and pieces.room(seat) and pieces.row:
            self.picks_left -= 1
        else:
            self._move_on(log)

    def _file(self, file: actions.File, log: list[Event]) -> None:
        pieces, seat, card = self.pieces, self.current_player, self.cards[file.card]
        source, slot = pieces.take(seat, card)
        pieces.archives[seat] += (card.id,)
        log.append(events.CardFiled(seat, card.id, source, slot))
        if source == "display":
            pieces.refill_slot(seat, card.level, slot, log)
        self._fire(self.lab.on_file, log)
        self._move_on(log)

    def _build(self, build: actions.Build, log: list[Event]) -> None:
        pieces, seat, card = self.pieces, self.current_player, self.cards[build.card]
        source, slot = pieces.take(seat, card)
        if build.spheres:
            pieces.spend(seat, build.spheres)
            self.spent += build.converters
            cost = self.cost_of(card, source)
            log.append(events.Paid(seat, card.id, cost, build.spheres, build.converters))
            pieces.refill_row(seat, log)  # it is short only if the dispenser had run dry
        met = self.lab.met_by_build(card, source)  # before the card joins, as it does not fire on itself
        pieces.labs[seat] = self.lab.with_gizmo(card)
        log.append(events.CardBuilt(seat, card.id, source, slot))
        if source == "display":
            pieces.refill_slot(seat, card.level, slot, log)
        self._fire(met, log)
        if self.ends_the_game(self.lab):
            self._call_last_round(log)
        self._move_on(log)

    def _research(self, research: actions.Research, log: list[Event]) -> None:
        level = research.level
        self.pieces.research(self.current_player, level)
        researched = self.pieces.researched
        log.append(events.ResearchBegun(self.current_player, level, len(researched), researched))
        self.stage = "choose"

    def _return(self, returning: actions.Return, log: list[Event]) -> None:
        for card in (returning.card,) if returning.card else self.pieces.researched:
            self.pieces.put_under(self.current_player, card, log)
        self._move_on(log)

    def _skip(self, _: actions.Skip, log: list[Event]) -> None:
        if self.stage == "choose":
            log.append(events.NothingTaken(self.current_player))
        elif self.in_use:
            log.append(events.EffectSkipped(self.current_player, self.in_use))
        self._move_on(log)

    # Chain reactions.

    def _fire(self, met: Sequence[Card], log: list[Event]) -> None:
        for gizmo in self.yet_to_fire(met) if met else ():
            self.fired += (gizmo,)
            log.append(events.GizmoFired(self.current_player, gizmo, self.in_use))

    def _use(self, use: actions.Use, log: list[Event]) -> None:
        seat, gizmo = self.current_player, use.card
        self.fired = without(self.fired, gizmo)
        self.used += (gizmo,)
        log.append(events.GizmoUsed(seat, gizmo))
        match self.cards[gizmo].effects[0]:
            case cards.DrawSpheres(count):
                self.pieces.draw(seat, count, gizmo, log)
            case cards.GainPoints(points):
                self.pieces.tokens[seat] += points
                log.append(events.PointsGained(seat, points, gizmo))
            case cards.PickSpheres(count):
                self.in_use, self.stage, self.picks_left = gizmo, "pick", count
            case cards.FileCard():
                self.in_use, self.stage = gizmo, "file"
            case cards.ResearchDeck():
                self.in_use, self.stage = gizmo, "research"
            case cards.FreeBuild():
                self.in_use, self.stage = gizmo, "free_build"

    def _move_on(self, log: list[Event]) -> None:
        """Completes the action or effect, unless researched cards have still to be put in order."""
        pieces = self.pieces
        if len(pieces.researched) > 1:
            self.stage = "return"
            return
        if pieces.research_level:
            for last in pieces.researched:
                pieces.put_under(self.current_player, last, log)
            log.append(events.ResearchEnded(self.current_player, pieces.research_level))
            pieces.research_level = 0
        self.stage, self.in_use, self.picks_left = "chain", None, 0

    # Turns and the end.

    def _end_turn(self, _: actions.End, log: list[Event]) -> None:
        if self.stage == "action":
            self.passes += 1
            log.append(Passed(self.current_player))
        self._clear_turn()
        if self.current_player + 1 < self.players:
            self.current_player += 1
        elif self.round == self.last_round or self.passes == self.players:
            self.is_over, self.last_round = True, self.round
            log.append(GameEnded(self.current_player, self.winners))
            return
        else:
            self.current_player, self.round, self.passes = 0, self.round + 1, 0
            if self.round == self.pieces.components.ending.rounds:
                self._call_last_round(log)
        log.append(TurnStarted(self.current_player, self.round))

    def ends_the_game(self, lab: Lab) -> bool:
        ending = self.pieces.components.ending
        return len(lab.gizmos) >= ending.gizmos or lab.level3 >= ending.level3

    def _call_last_round(self, log: list[Event]) -> None:
        if self.last_round is None:
            self.last_round = self.round
            log.append(EndTriggered(self.current_player, self.round))


_PERFORMERS: dict[type, Callable[[GizmosState, Any, list[Event]], None]] = {
    actions.Pick: GizmosState._pick,
    actions.File: GizmosState._file,
    actions.Build: GizmosState._build,
    actions.Research: GizmosState._research,
    actions.Return: GizmosState._return,
    actions.Use: GizmosState._use,
    actions.Skip: GizmosState._skip,
    actions.End: GizmosState._end_turn,
}
