"""Lays a position out, and refuses one that the rules or the box do not allow."""

from game.core.chance import stream
from game.core.problems import fault
from game.core.setup import Setup
from game.files.documents import Document
from game.gizmos.board.lab import Lab
from game.gizmos.board.spheres import Heap
from game.gizmos.cards import ENERGIES, LEVELS
from game.gizmos.components import Components
from game.gizmos.setup.deal import CardNames, Deal
from game.gizmos.setup.position import Position, Seat
from game.gizmos.state import GizmosState


class Arrangement:
    """Puts down what the position names, and fills in the rest from the deal."""

    def __init__(self, setup: Setup, deal: Deal) -> None:
        self._setup, self._deal = setup, deal
        self._components: Components = setup.components
        self._document = Document({} if setup.position is None else setup.position, root=("position",))
        self._position = self._document.validate_in_any_case(Position, self._components.spellings)
        self._names = CardNames(self._document, self._components)

    def state(self) -> GizmosState:
        position, players = self._position, self._setup.players
        self._at_most(len(position.seats), players, "seats")
        self._at_most(position.current_player, players - 1, "current_player")
        self._at_most(position.passes, position.current_player, "passes")
        self._at_most(position.round, self._components.ending.rounds, "round")
        self._at_most(len(position.row), self._components.row, "row")
        return self._pieces([*position.seats, *[Seat()] * players][:players])

    def _pieces(self, seats: list[Seat]) -> GizmosState:
        position, claimed = self._position, self._names.claimed
        labs = [self._lab(number, seat) for number, seat in enumerate(seats)]
        rings = [tuple(seat.spheres.get(energy, 0) for energy in ENERGIES) for seat in seats]
        state = GizmosState(
            components=self._components,
            labs=labs,
            rings=rings,
            archives=[tuple(seat.archive) for seat in seats],
            tokens=[seat.tokens for seat in seats],
            head_start=self._setup.head_start or (0,) * len(seats),
            display={},
            decks={},
            removed={},
            row=tuple(position.row),
            dispenser=self._dispenser(rings),
            draws=tuple(self._deal.draws if position.draws is None else position.draws),
            chance=stream(self._setup.seed, "dispenser"),
            round=position.round,
            passes=position.passes,
            current_player=position.current_player,
        )
        for level in LEVELS:
            state.display[level], state.decks[level] = self._display_and_deck(level)
        for level in (0, *LEVELS):
            state.removed[level] = tuple(card for card in self._components.ids(level) if card not in claimed)
        return state

    def _lab(self, number: int, seat: Seat) -> Lab:
        trail = ("seats", number, "gizmos")
        gizmos = self._names.claim(trail, seat.gizmos, (0, *LEVELS))
        if all(gizmo.level for gizmo in gizmos):
            gizmos[:0] = self._names.claim(trail, [self._components.ids(0)[number]], [0])
        lab = Lab.of(gizmos, self._components.limits)
        self._names.claim(("seats", number, "archive"), seat.archive, LEVELS)
        self._at_most(len(seat.archive), lab.archive, "seats", number, "archive")
        self._at_most(sum(seat.spheres.values()), lab.storage, "seats", number, "spheres")
        return lab

    def _dispenser(self, rings: list[Heap]) -> Heap:
        left = []
        for energy, *held in zip(ENERGIES, *rings, strict=True):
            out = sum(held) + self._position.row.count(energy)
            in_box = self._components.spheres.get(energy, 0)
            if out > in_box:
                self._document.report((), fault("gizmos.many_spheres", found=out, energy=energy, most=in_box))
            left.append(max(0, in_box - out))
        return tuple(left)

    def _display_and_deck(self, level: int) -> tuple[tuple[str | None, ...], tuple[str, ...]]:
        position, components, claimed = self._position, self._components, self._names.claimed
        key, slots = f"level{level}", components.levels[level].display
        display, top = position.display[level] or [], position.decks[level] or []
        self._names.claim(("display", key), filter(None, display), [level])
        self._names.claim(("decks", key), top, [level])
        self._at_most(len(display), slots, "display", key)

        # Cards that the deal left out come last, for a position that needs more than the deal has.
        order = dict.fromkeys((*self._deal[level], *components.ids(level)))
        spare = [card for card in order if card not in claimed]
        gaps = slots - len(display)
        display = [*display, *spare[:gaps], *[None] * gaps][:slots]
        spare = spare[gaps:]

        size = position.deck_sizes[level]
        if size is None:
            size = len(top) + max(0, len(spare) - components.levels[level].removed)
        elif size < len(top):
            self._document.report(("deck_sizes", key), fault("gizmos.small_deck", found=size, named=len(top)))
        self._at_most(size, len(top) + len(spare), "deck_sizes", key)
        if size and None in display:
            self._document.report(("display", key), fault("gizmos.empty_slot"))
        deck = (*top, *spare[: size - len(top)])
        claimed.update(filter(None, display), deck)
        return tuple(display), deck

    def _at_most(self, found: int, most: int, *trail: str | int) -> None:
        if found > most:
            self._document.report(trail, fault("gizmos.at_most", found=found, most=most))
