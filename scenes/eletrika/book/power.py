"""Illustrations of lines, and of what they score."""

from pygame import FRect

from game.eletrika.actions import Score
from game.eletrika.board.order import kinds_fed
from game.eletrika.components import KINDS, SetRule
from game.eletrika.grid import Cell, neighbours, opposite
from game.eletrika.view import EletrikaView
from scenes.book.plate import Plate
from scenes.eletrika.book.diorama import Diorama
from scenes.eletrika.book.examples import MEADOW, ROW, YOU, Examples, grove, in_a_row, owned
from scenes.eletrika.book.pieces import draw_bonus_row
from scenes.eletrika.text.rules import set_name
from scenes.ui.boxes import around, columns, part
from sprites.eletrika.pieces.structures import structure_icon
from sprites.ui import theme

MOST_SETS_SHOWN = 12
MOST_OF_A_SET_SHOWN = 5
FOREST_RING = "yellow", "field", "pink", "yellow", "yellow", "green"


def lines(examples: Examples, plate: Plate) -> None:
    whole = examples.line
    middle = len(whole) // 2
    for kinds, box in zip((whole, whole[:middle] + whole[middle + 1 :]), plate.grid(1, 2), strict=True):
        view = examples.view(in_a_row(kinds, range(0, len(kinds), 2)))
        is_live = bool(view.energized)
        room = plate.figure(box, plate.say("live" if is_live else "dark"), is_live)
        diorama = Diorama(plate, view, part(room, 0, 0, 0, -34)).draw()
        for cell, built in view.structures.items():
            name = plate.app.words(f"eletrika.structure.{built.kind}")
            plate.label(name, around(diorama.at(cell, below=124), (min(170, room.width / len(kinds)), 34)))


def order(examples: Examples, plate: Plate) -> None:
    rules, words = examples.rules, plate.app.words
    for step, strip in zip(rules.line.steps, plate.strips(len(rules.line.steps)), strict=True):
        name = words(f"eletrika.structure.{step.structure}")
        if step.fed_by:
            feeder = words(f"eletrika.a_structure.{step.fed_by}")
            name = words("eletrika_table.card.fed_by", structure=name, feeder=feeder)
        _draw_structures(plate, [step.structure], part(strip, 10, 0, 120, 0))
        plate.note(name, part(strip, 136, 2, 200, -2))
        plate.arrow((strip.left + 372, strip.centery))
        fed = [kind for kind in step.feeds if kind in kinds_fed(rules, step.structure)]
        for kind, cell in zip(fed, columns(part(strip, 410, 4, -10, -4), max(3, len(fed))), strict=False):
            share = cell.height * 0.74
            _draw_structures(plate, [kind], part(cell, 0, 0, 0, share))
            plate.label(words(f"eletrika.structure.{kind}"), part(cell, 0, share, 0, 0), theme.BODY)


def networks(examples: Examples, plate: Plate) -> None:
    """The same branch twice: stopping short, and carried on to the line's end."""
    line = examples.line
    fork = len(line) - 1
    for length, box in zip((1, 2), plate.grid(1, 2), strict=True):
        branch = {(fork + step, ROW + 1): owned(kind, YOU) for step, kind in enumerate(line[-2:][:length])}
        view = examples.view(in_a_row(line, ()) | branch)
        is_live = view.energized.issuperset(branch)
        room = plate.figure(box, plate.say("live" if is_live else "dark"), is_live)
        Diorama(plate, view, room).draw(theme.MINT if is_live else theme.REFUSAL, branch)


def sets(examples: Examples, plate: Plate) -> None:
    shown = [SetRule.named(*entry) for entry in examples.rules.sets.items()][:MOST_SETS_SHOWN]
    for rule, strip in zip(shown, plate.strips(len(shown)), strict=True):
        count = min(rule.size, MOST_OF_A_SET_SHOWN)
        kinds = ["pole"] * count if rule.identical else list(KINDS[:count])
        _draw_structures(plate, kinds, part(strip, 16, 0, min(460, 112 * count), 0))
        name = around((strip.left + 574, strip.centery), (200, min(48, strip.height)))
        plate.label(set_name(rule.size, rule.identical, plate.app.words), name, 30)
        plate.tag(f"{rule.value} MW", (strip.right - 90, strip.centery), 140)


def forests(examples: Examples, plate: Plate) -> None:
    centre = 0, ROW
    ring = {
        cell: grove(colour, opposite(edge))
        for edge, (cell, colour) in enumerate(zip(neighbours(centre), FOREST_RING, strict=True))
    }
    view = examples.view({centre: owned("pole", YOU)}, {centre: MEADOW, **ring})
    value, edges = view.forest_at(centre)
    room = plate.figure(plate.rect, plate.say("counted", edges=len(edges), value=value))
    counted = [(neighbours(centre)[edge], opposite(edge)) for edge in edges]
    diorama = Diorama(plate, view, room).draw(theme.CREAM, edges=counted)
    for cell, _ in counted:
        plate.tag(f"+{examples.rules.forest_value}", diorama.at(cell), 84)


def demand(examples: Examples, plate: Plate) -> None:
    first, *rest = KINDS[::-1]
    rows = {"before": (first, *rest), "after": (*rest, first)}
    for (name, kinds), box in zip(rows.items(), plate.grid(1, 2), strict=True):
        wanted = plate.app.words(f"eletrika.a_structure.{kinds[0]}")
        room = plate.figure(box, plate.say(name, structure=wanted))
        draw_bonus_row(plate, kinds, room)
        plate.tag(f"+{examples.rules.demand_value} MW", (room.left + 80, room.top + 44), 140)


def worked_score(examples: Examples, plate: Plate) -> None:
    view, choice = _ready_to_score(examples)
    if choice is None:
        Diorama(plate, view, plate.rect).draw()
        return
    value, words = view.value_of(choice), plate.app.words
    room = plate.figure(part(plate.rect, 0, 0, 0, -210), plate.say("scored"))
    diorama = Diorama(plate, view.preview(Score(choice))[0], room).draw(theme.GOLD, choice)
    for cell, edge in value.forest_edges:
        wood = neighbours(cell)[edge]
        plate.tag(f"+{examples.rules.forest_value}", diorama.at(wood, 135 if wood[1] > ROW else -125), 70)
    terms = [
        (value.base, set_name(value.size, value.identical, words)),
        (value.forest, words("eletrika.part.forests")),
        (value.demand, words("eletrika.part.demand")),
    ]
    plate.addition(terms, (value.total, "MW"), part(plate.rect, 0, -186, 0, -6))


def _ready_to_score(examples: Examples) -> tuple[EletrikaView, tuple[Cell, ...] | None]:
    """A line whose two ends are yours or, if those are no set in this box, all of it. And its best set."""
    line = examples.line
    first, last = neighbours((0, ROW)), neighbours((len(line) - 1, ROW))
    woods = {first[4]: grove("yellow", 1), first[2]: grove("yellow", 5), last[5]: grove("pink", 2)}
    bonus = sorted(KINDS, key=lambda kind: kind != line[-1])
    for yours in ((0, len(line) - 1), range(len(line))):
        row = in_a_row(line, yours)
        view = examples.view(row, dict.fromkeys(row, MEADOW) | woods, bonus=bonus)
        if choices := [action.cells for action in view.legal_actions() if isinstance(action, Score)]:
            return view, max(choices, key=lambda cells: view.value_of(cells).total)
    return view, None


def _draw_structures(plate: Plate, kinds: list[str], room: FRect) -> None:
    for kind, cell in zip(kinds, columns(room, len(kinds), 0), strict=True):
        plate.canvas.show(structure_icon(kind), cell.center, round(min(cell.size) / 112, 2))
