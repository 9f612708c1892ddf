"""Setting up a position of Gizmos."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Vector2

from game.core.problems import Problem, Trail
from game.core.words import Phrase
from game.editing.editing import Data
from game.editing.edits import found_at, put, without
from game.gizmos.cards import ENERGIES, LEVELS
from game.gizmos.components import Components
from scenes.editing.dials import Dial, Form
from scenes.editing.pieces import Stocked
from scenes.editing.tools import Bench
from scenes.gizmos.editor.power import energy_options
from scenes.gizmos.model.model import GizmosModel
from scenes.ui.boxes import around, columns, part, rows
from scenes.ui.widgets import Option, Widget, pager
from sprites.gizmos.cards.faces import CARD_SIZE, card_face
from sprites.gizmos.cards.sentences import sentence
from sprites.gizmos.pieces.spheres import sphere
from sprites.render.canvas import Canvas
from sprites.ui import theme
from sprites.ui.panels import draw_outline

ACROSS = 3
A_PAGE = ACROSS**2


@dataclass(frozen=True)
class CardPiece:
    card: str
    is_laid: bool = False

    def __str__(self) -> str:
        return self.card


@dataclass(frozen=True)
class Sphere:
    energy: str
    place: str = ""  # none while it is in the stock
    number: int = 0  # among its like there

    def __str__(self) -> str:
        return f"{self.place}:{self.energy}:{self.number}"


class GizmosBench(Bench):
    """The large lab is that of the seat whose pieces are being put down."""

    model: GizmosModel
    box: Components

    def __init__(self, form: Form, box: Components) -> None:
        super().__init__(form, box)
        self.level, self.energy, self.page = LEVELS[0], str(ENERGIES[0]), 0

    def in_plain_words(self, problem: Problem) -> Phrase:
        match problem.path:
            case ("seats", int(seat), "spheres" | "archive" as place, *_):
                return Phrase(f"gizmos_editing.where.{place}", number=seat + 1, said=problem.phrase)
            case ("seats", int(seat), *_):
                return Phrase("gizmos_editing.where.lab", number=seat + 1, said=problem.phrase)
            case ("display" | "row" as place, *_):
                return Phrase(f"gizmos_editing.where.{place}", said=problem.phrase)
            case ("decks" | "deck_sizes", *_):
                return Phrase("gizmos_editing.where.decks", said=problem.phrase)
        return problem.phrase

    def shown(self, position: Data) -> Data:
        return {**position, "current_player": self.seat, "passes": 0}

    # The stock.

    def _turn_to(self, level: int, energy: str) -> None:
        self.level, self.energy, self.page = level, energy, 0

    def stock(self, room: FRect, take: Callable[[Hashable, FRect], None]) -> list[Widget]:
        form, cards = self.form, self.box.cards
        names = [name for name in self.box.ids(self.level) if cards[name].energy == self.energy]
        spheres, levels, energies = (
            part(room, 0, 0, 0, 76),
            part(room, 0, 92, 0, 50),
            part(room, 0, 148, 0, 54),
        )
        pages = -(-len(names) // A_PAGE)
        grid = rows(part(room, 0, 212, 0, -60 if pages > 1 else 0), ACROSS, 6)
        cells, laid = (cell for row in grid for cell in columns(row, ACROSS, 6)), self.model.places.slots
        scale = round(min(1, (grid[0].height - 6) / CARD_SIZE[1]), 2)
        return [
            *(
                Stocked(
                    f"stock:{energy}",
                    place,
                    partial(take, Sphere(energy), place),
                    picture=sphere(energy),
                    tip=form.ui.words(f"gizmos.energy.{energy}"),
                )
                for energy, place in zip(ENERGIES, columns(spheres, len(ENERGIES), 6), strict=True)
            ),
            *(
                Option(
                    f"level:{level}",
                    place,
                    partial(self._turn_to, level, self.energy),
                    label=form.say("level_number", level=level),
                    size=24,
                    chosen=level == self.level,
                )
                for level, place in zip(LEVELS, columns(levels, len(LEVELS), 4), strict=True)
            ),
            *energy_options(
                form,
                "energy",
                energies,
                [*ENERGIES, "any"],
                [self.energy],
                partial(self._turn_to, self.level),
            ),
            *(
                Stocked(
                    f"stock:{name}",
                    cell,
                    partial(take, CardPiece(name), cell),
                    picture=card_face(cards[name]),
                    scale=scale,
                    is_used=name in laid and self._is_named(name),
                    tip=sentence(cards[name], form.ui.words).replace("**", ""),
                )
                for name, cell in zip(names[self.page * A_PAGE :], cells, strict=False)
            ),
            *pager(
                part(room, 90, -54, -90, 0),
                self.page,
                pages,
                partial(setattr, self, "page"),
                form.ui.words,
                theme.INK,
            ),
        ]

    def _lists(self) -> Iterator[tuple[str | int, ...]]:
        """The trails of all the position's lists of cards."""
        for number in range(len(self.position.get("seats", ()))):
            yield from (("seats", number, "gizmos"), ("seats", number, "archive"))
        yield from ((field, f"level{level}") for field in ("display", "decks") for level in LEVELS)

    def _is_named(self, card: str) -> bool:
        return any(card in (found_at(self.position, trail) or ()) for trail in self._lists())

    # The table.

    def pieces(self) -> Mapping[Hashable, FRect]:
        places, view = self.model.places, self.model.view
        found: dict[Hashable, FRect] = {
            CardPiece(card, True): slot.rect for card, slot in places.slots.items() if slot.card.level
        }
        found |= {
            Sphere(energy, f"row:{index}"): places.in_row(index) for index, energy in enumerate(view.row)
        }
        for energy, poses in places.lab.spheres(places.lab.player.spheres).items():
            found |= {
                Sphere(energy, f"ring:{self.seat}", number): around(at, Vector2(52) * scale)
                for number, (at, scale) in enumerate(poses)
            }
        return found

    def places(self, piece: Hashable = None) -> Mapping[str, FRect]:
        places, layout, seat = self.model.places, self.model.layout, self.seat
        row = {f"row:{index}": places.in_row(index) for index in range(len(self.model.view.row))}
        if isinstance(piece, Sphere):
            return (
                row
                | {f"ring:{seat}": places.lab.rect}
                | {f"ring:{rival.seat}": rival.rect for rival in places.rivals}
            )
        if isinstance(piece, CardPiece):
            level = self.box.cards[piece.card].level
            shelf = {
                f"display:{slot}": around(at, Vector2(CARD_SIZE) * scale)
                for slot, (at, scale) in enumerate(layout.display[level])
            }
            own = {f"archive:{seat}": places.lab.drawer, f"gizmos:{seat}": places.lab.bench}
            return shelf | own | {f"gizmos:{rival.seat}": rival.rect for rival in places.rivals}
        cards = {
            str(self.place_of(CardPiece(card, True))): slot.rect
            for card, slot in reversed(places.slots.items())
        }
        lab = {
            "ring": places.lab.ring,
            "archive": places.lab.drawer,
            "limits": places.lab.limits,
            "lab": places.lab.rect,
        }
        fixtures = {f"deck:{level}": places.deck(level) for level in LEVELS} | {
            "race": layout.race,
            "chain": layout.meter,
        }
        return cards | row | lab | fixtures | {f"rival:{rival.seat}": rival.rect for rival in places.rivals}

    def place_of(self, piece: Hashable) -> str | None:
        if isinstance(piece, CardPiece):
            is_built = any(piece.card in seat.gizmos for seat in self.model.view.seats)
            return f"{'gizmo' if is_built else 'card'}:{piece.card}"
        return (
            (piece.place if piece.place.startswith("row") else "ring") if isinstance(piece, Sphere) else None
        )

    def put(self, piece: Hashable, place: str) -> tuple[Data, Hashable]:
        field, _, digits = place.partition(":")
        number = int(digits)
        if isinstance(piece, Sphere):
            if field == "row":  # one that comes from the row stays there too, or the others would shift
                position = self.position if piece.place.startswith("row") else self.without(piece)
                row = put([*self.model.view.row], (number,), piece.energy)
                return {**position, "row": row}, Sphere(piece.energy, place)
            position, trail = self.without(piece), ("seats", number, "spheres", piece.energy)
            held = found_at(position, trail, 0)
            return put(position, trail, held + 1), Sphere(piece.energy, place, held)
        assert isinstance(piece, CardPiece)
        position, card = self.without(piece), piece.card
        if field == "display":
            level = self.box.cards[card].level
            shelf = [*self.model.view.display[level]]
            shelf = put([shelf[number] if each == card else each for each in shelf], (number,), card)
            return put(position, ("display", f"level{level}"), shelf), CardPiece(card, True)
        cards = found_at(position, ("seats", number, field), [])
        return put(position, ("seats", number, field), [*cards, card]), CardPiece(card, True)

    def without(self, piece: Hashable) -> Data:
        """The deal fills a gap in the display or the row."""
        position = self.position
        if isinstance(piece, CardPiece):
            for trail in self._lists():
                if piece.card in (cards := found_at(position, trail) or ()):
                    position = put(position, trail, [card for card in cards if card != piece.card])
            return dict(without(position, ("deck_sizes", f"level{self.box.cards[piece.card].level}")))
        assert isinstance(piece, Sphere)
        field, _, number = piece.place.partition(":")
        if field != "ring":
            return dict(without(position, ("row", int(number)))) if field else position
        trail = "seats", int(number), "spheres", piece.energy
        held = found_at(position, trail, 0)
        return dict(put(position, trail, held - 1) if held > 1 else without(position, trail))

    # The numbers.

    def dials(self, players: int) -> Sequence[Dial]:
        form = self.form
        tokens = (
            form.number(form.say("tokens", number=seat + 1), ("seats", seat, "tokens"), 0, 999, usual=0)
            for seat in range(players)
        )
        return [form.number(form.say("round"), ("round",), 1, 999, usual=1), *tokens]

    def for_fewer(self, players: int) -> Data:
        position = self.position
        changes = {
            "seats": position.get("seats", [])[:players],
            "current_player": position.get("current_player", 0) % players,
            "passes": 0,
        }
        return {key: changes.get(key, value) for key, value in position.items()}

    # Drawing.

    def draw_piece(self, canvas: Canvas, piece: Hashable, at: Vector2) -> None:
        if isinstance(piece, CardPiece):
            canvas.show(card_face(self.box.cards[piece.card]), at, opacity=0.9)
        elif isinstance(piece, Sphere):
            canvas.show(sphere(piece.energy), at, 1.2)

    def draw_faults(self, canvas: Canvas) -> None:
        for problem in self.form.problems:
            if rect := self._rect_of(problem.path):
                draw_outline(canvas, rect, theme.REFUSAL)

    def _rect_of(self, trail: Trail) -> FRect | None:
        match trail:
            case ("seats", int(number), *_) if seat := self.model.places.seats.get(number):
                return {"spheres": seat.ring, "archive": seat.drawer}.get(str(trail[-1]), seat.rect)
            case ("display" | "decks" | "deck_sizes", *_):
                return self.model.layout.shelves
        return None
