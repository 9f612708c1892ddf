"""The rule book of Gizmos."""

from collections.abc import Callable
from functools import partial

from game.base import Setup
from game.gizmos.cards import LEVELS
from game.gizmos.components import Components
from game.words import Phrase
from scenes.book.pages import Book, Page, Topic, galleries
from scenes.book.plate import Plate, draw_credits
from scenes.gizmos.book import pieces, turns
from sprites.gizmos.emblem import logo


def rule_book(setup: Setup) -> Book:
    box: Components = setup.components

    def topics(*illustrations: Callable[[Components, Plate], None]) -> list[Page]:
        """A page's words go by the name of its illustration."""
        return [Topic(draw.__name__, partial(draw, box)) for draw in illustrations]

    chapters: dict[str, list[Page]] = {
        "goal": topics(pieces.goal),
        "setup": topics(pieces.setup, pieces.lab),
        "cards": topics(pieces.anatomy, pieces.kinds),
        "turn": topics(turns.turn, turns.pick, turns.build, turns.file, turns.research),
        "chains": topics(turns.chain, pieces.triggers, pieces.effects),
        "converters": topics(turns.converters, turns.payment),
        "upgrades": topics(pieces.upgrades),
        "end": topics(pieces.end, turns.score),
        "gallery": galleries("gallery", pieces.exhibits(box)),
        "about": [Topic("about", partial(draw_credits, logo=logo()))],
    }
    if all(card.kind != "upgrade" for card in box.cards.values()):
        del chapters["upgrades"]
    return Book(chapters, _numbers(box))


def _numbers(box: Components) -> dict[str, object]:
    def counted(noun: str, count: int) -> Phrase:
        return Phrase(f"gizmos_book.counted.{noun}", count=count)

    return {
        **{f"display{level}": box.levels[level].display for level in LEVELS},
        **{f"deck{level}": box.in_play(level) for level in LEVELS},
        "cards": counted("cards", len(box.cards)),
        "row": counted("spheres", box.row),
        "storage": counted("spheres", box.limits.storage),
        "archive": counted("cards", box.limits.archive),
        "research": counted("cards", box.limits.research),
        "gizmos": counted("gizmos", box.ending.gizmos),
        "level3": counted("gizmos", box.ending.level3),
        "rounds": box.ending.rounds,
    }
