"""Eletrika's rule book."""

from collections.abc import Callable
from functools import partial

from game.base import Setup
from game.words import Phrase
from scenes.book.pages import Book, Page, Topic, galleries
from scenes.book.plate import Plate, draw_credits
from scenes.eletrika.book import pieces, power, turns
from scenes.eletrika.book.examples import Examples
from sprites.eletrika.emblem import logo


def rule_book(setup: Setup) -> Book:
    examples = Examples(setup)

    def topics(*illustrations: Callable[[Examples, Plate], None]) -> list[Page]:
        """A page's words go by the name of its illustration."""
        return [Topic(draw.__name__, partial(draw, examples)) for draw in illustrations]

    markers = [turns.markers] if examples.rules.markers else []
    chapters: dict[str, list[Page]] = {
        "goal": topics(pieces.goal),
        "setup": topics(pieces.box, pieces.setup),
        "turn": topics(turns.turn),
        "tiles": topics(turns.tiles, turns.bonus, *markers),
        "building": topics(turns.build, turns.abandon),
        "power": topics(power.lines, power.order, power.networks),
        "scoring": topics(power.sets, power.forests, power.demand, power.worked_score),
        "end": topics(pieces.end),
        "house_rules": topics(pieces.house_rules),
        "gallery": galleries("gallery", pieces.exhibits(examples)),
        "about": [Topic("about", partial(draw_credits, logo=logo()))],
    }
    return Book(chapters, _numbers(examples))


def _numbers(examples: Examples) -> dict[str, object]:
    rules = examples.rules

    def counted(noun: str, count: int) -> Phrase:
        return Phrase(f"eletrika_book.counted.{noun}", count=count)

    return {
        "tiles": counted("tiles", len(examples.box.tiles)),
        "open_tiles": counted("tiles", rules.open_tiles),
        "reserve_tiles": counted("tiles", rules.reserve_tiles),
        "short_game_tiles": counted("tiles", rules.short_game_tiles),
        "pawns": counted("pawns", rules.pawns),
        "build_pawns": counted("pawns", rules.build_pawns),
        "bonus_pawns": counted("pawns", rules.bonus_build_pawns),
        "markers": counted("markers", len(rules.markers)),
        "reserved": counted("structures", rules.reserved_structures),
        "sets": counted("sets", rules.sets_per_turn),
        "final_rounds": counted("rounds", rules.final_rounds),
        "forest": rules.forest_value,
        "demand": rules.demand_value,
        "start": Phrase(f"eletrika.a_structure.{rules.line.starts}"),
        "finish": Phrase(f"eletrika.a_structure.{rules.line.ends}"),
        "shortest": len(examples.line),
    }
