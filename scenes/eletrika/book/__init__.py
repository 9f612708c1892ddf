"""Eletrika's rule book."""

from functools import partial

from game.core.setup import Setup
from game.core.words import Phrase
from scenes.book.pages import Book, Page, about, counted, galleries, topics
from scenes.eletrika.book import pieces, power, turns
from scenes.eletrika.book.examples import Examples
from sprites.eletrika.emblem import logo


def rule_book(setup: Setup) -> Book:
    examples = Examples(setup)

    markers = [turns.markers] if examples.rules.markers else []
    chapters: dict[str, list[Page]] = {
        "goal": topics(examples, pieces.goal),
        "setup": topics(examples, pieces.box, pieces.setup),
        "turn": topics(examples, turns.turn),
        "tiles": topics(examples, turns.tiles, turns.bonus, *markers),
        "building": topics(examples, turns.build, turns.abandon),
        "power": topics(examples, power.lines, power.order, power.networks),
        "scoring": topics(examples, power.sets, power.forests, power.demand, power.worked_score),
        "end": topics(examples, pieces.end),
        "house_rules": topics(examples, pieces.house_rules),
        "gallery": galleries("gallery", pieces.exhibits(examples)),
        "about": about(logo()),
    }
    return Book(chapters, _numbers(examples))


def _numbers(examples: Examples) -> dict[str, object]:
    rules = examples.rules

    count = partial(counted, "eletrika")
    return {
        "tiles": count("tiles", len(examples.box.tiles)),
        "open_tiles": count("tiles", rules.open_tiles),
        "reserve_tiles": count("tiles", rules.reserve_tiles),
        "short_game_tiles": count("tiles", rules.short_game_tiles),
        "pawns": count("pawns", rules.pawns),
        "build_pawns": count("pawns", rules.build_pawns),
        "bonus_pawns": count("pawns", rules.bonus_build_pawns),
        "markers": count("markers", len(rules.markers)),
        "reserved": count("structures", rules.reserved_structures),
        "sets": count("sets", rules.sets_per_turn),
        "final_rounds": count("rounds", rules.final_rounds),
        "forest": rules.forest_value,
        "demand": rules.demand_value,
        "start": Phrase(f"eletrika.a_structure.{rules.line.starts}"),
        "finish": Phrase(f"eletrika.a_structure.{rules.line.ends}"),
        "shortest": len(examples.line),
    }
